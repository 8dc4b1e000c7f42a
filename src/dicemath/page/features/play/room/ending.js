import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { go, here, href } from "../../../lib/router.js";
import { announce } from "../../../lib/voice.js";
import { t, tIn, tn } from "../../../lib/words.js";
import { botName, face } from "../../../ui/characters/face.js";
import { icon } from "../../../ui/icon.js";

/** @import {LevelView} from "../../../generated/api.js" */
/** @import {AnyClient} from "./client.js" */

/** @type {WeakMap<AnyClient, LevelView | null>} */
const BOARDS = new WeakMap();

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
 * A game of the journey leads back to its map, which has a warm-up for one that was lost.
 * @param {AnyClient} client
 * @param {boolean} won
 */
function afterLevel(client, won) {
  const { level, seats } = client.room;
  const learner_id = seats[0].learner;
  const isMatch = !!client.rules?.stage;
  const board = !isMatch && !won && level && learner_id && boardLevel(client, learner_id, level);
  const isPassed = won || (!!board && board.status === "finished");
  const again =
    isMatch &&
    !won &&
    level &&
    learner_id &&
    (async () => go(`room/${(await ask("begin_level", { learner_id, level })).id}`));
  const map = { key: "map", href: href("journey"), autofocus: true };
  return h(
    ".after-game",
    null,
    board && !isPassed && h("p.needed", null, icon("flag"), needed(board)),
    h("a.button.primary.big", map, icon("map"), isPassed ? t("On we go") : t("Back to the map")),
    !!again && h("button", { onclick: again }, icon("undo"), t("Play again")),
  );
}

/**
 * A board is passed by its numbers too, so the game's own verdict does not tell.
 * @param {AnyClient} client
 * @param {string} learner_id
 * @param {string} level
 */
function boardLevel(client, learner_id, level) {
  if (!BOARDS.has(client)) {
    BOARDS.set(client, null);
    ask("after_level", { learner_id, level }).then(
      (after) => {
        BOARDS.set(client, after.level);
        if (after.level.status !== "finished") announce(needed(after.level));
        client.redraw();
      },
      () => {}, // the map says it too
    );
  }
  return BOARDS.get(client);
}

/** @param {LevelView} level */
const needed = ({ needs }) =>
  tn("Make {count} number to go on.", "Make {count} numbers to go on.", needs);
