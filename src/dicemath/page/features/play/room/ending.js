import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { go, here, href } from "../../../lib/router.js";
import { t, tIn } from "../../../lib/words.js";
import { botName, face } from "../../../ui/characters/face.js";
import { icon } from "../../../ui/icon.js";

/** @import {AnyClient} from "./client.js" */

/**
 * What to do once a game is over. Everybody follows a rematch by themselves.
 * @param {AnyClient} client
 * @param {number | null} winner
 */
export function afterGame(client, winner) {
  const { room, info } = client;
  const rematch = async (/** @type {number | null} */ bot) => {
    const { id } = await ask("rematch", { room_id: room.id, bot });
    // A projector that shows this table from the lesson stays in the lesson.
    if (here().path === `room/${room.id}`) go(`room/${id}`);
  };
  const plays = !!room.host || room.mine.length > 0;
  const beaten = client.holds(winner) ? Math.max(...room.seats.map(({ bot }) => bot ?? 0)) : 0;
  const stronger = beaten > 0 && info.bots[beaten];
  if (plays && (room.level || client.rules?.stage)) return afterLevel(client, beaten > 0);
  return h(
    ".after-game",
    null,
    plays &&
      h("button.primary.big", { onclick: () => rematch(null), autofocus: true }, t("Play again")),
    stronger &&
      h(
        "button",
        { onclick: () => rematch(beaten + 1), style: { "--face-size": "1.5em" } },
        face(botName(stronger)),
        t("Take on {name}", { name: stronger.name }),
      ),
    h(
      "a.button",
      { href: href(`review/${room.id}`) },
      !stronger && icon("search"),
      tIn("a button: look back at the game", "Review"),
    ),
  );
}

/**
 * A game of the journey leads back to its map, which has a warm-up for a match that was lost.
 * @param {AnyClient} client
 * @param {boolean} won
 */
function afterLevel({ room: { level, seats }, rules }, won) {
  const learner_id = seats[0].learner;
  const again =
    rules?.stage &&
    !won &&
    level &&
    learner_id &&
    (async () => go(`room/${(await ask("begin_level", { learner_id, level })).id}`));
  const map = { href: href("journey"), autofocus: true };
  const onward = rules?.stage && won ? t("On we go") : t("Back to the map");
  return h(
    ".after-game",
    null,
    h("a.button.primary.big", map, icon("map"), onward),
    !!again && h("button", { onclick: again }, icon("undo"), t("Play again")),
  );
}
