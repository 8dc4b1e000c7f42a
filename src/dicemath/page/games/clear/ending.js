// After the game: the count beside the most that the dice allow, and the way to each number missed.

import { afterGame } from "../../features/play/room/ending.js";
import { characterAt } from "../../features/play/room/seat-face.js";
import { victory } from "../../features/play/room/victory.js";
import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";
import { numberBoard, waysTo } from "../../ui/number-board.js";
import { scoringDice } from "../../ui/target.js";

/** @import {Client} from "./client.js" */
/** @import {Player} from "../../generated/clear.js" */

/** @param {Client} client */
export function ending(client) {
  const { settings, dice, easiest, winners } = client.game;
  const [ways, shown] = [easiest ?? {}, shownAtEnd(client)];
  const winner = winners.length === 1 ? winners[0] : null;
  // Those who shared the screen each missed some: the list has what any of them did.
  const own = client.game.players.filter(({ seat }) => client.holds(seat));
  const made = shown.crossed.filter((number) => own.every((go) => go.crossed.includes(number)));
  return h(
    ".clear-ending",
    null,
    h(
      "section.felt",
      null,
      h(
        ".clear-verdict",
        null,
        scoringDice(dice ?? []),
        h(
          "div",
          null,
          h("h2", null, verdict(client)),
          shown.count < shown.crossed.length && h("p", null, t("Answers from hints don't count.")),
          best(client, shown),
        ),
      ),
      numberBoard({
        numbers: settings.numbers,
        crossed: shown.crossed,
        looks: (number) => !(number in ways) && "out-of-reach",
      }),
    ),
    victory(client, winner, [verdict(client), best(client, shown)]),
    h(
      "section.card.missed",
      { tabindex: 0, "aria-label": t("The easiest way to each number missed") },
      made.length === Object.keys(ways).length
        ? h(
            ".none-missed",
            null,
            face(characterAt(client, shown.seat) ?? "pip", "cheering"),
            h("h2", null, t("These dice make nothing more.")),
          )
        : [h("h2", null, t("The easiest way to each number missed")), waysTo(ways, made)],
    ),
    afterGame(client, winner),
  );
}

/** The count of the board that is shown, beside the most. @param {Client} client */
export function verdict(client) {
  const { seat, count } = shownAtEnd(client);
  const figures = { count, most: client.game.most ?? 0 };
  return client.isYou(seat)
    ? t("You made {count} of a possible {most}", figures)
    : t("{name} made {count} of a possible {most}", { name: client.nameOf(seat), ...figures });
}

/** The best of this screen's boards, or for an onlooker the best of all. @param {Client} client */
function shownAtEnd(client) {
  const { players } = client.game;
  const own = players.filter(({ seat }) => client.holds(seat));
  return [...(own.length ? own : players)].sort((a, b) => b.count - a.count)[0];
}

/**
 * @param {Client} client
 * @param {Player} go
 */
function best(client, { seat, count }) {
  const { local, room } = client;
  if (!client.holds(seat)) return null;
  if (local.bests === undefined) {
    local.bests = null;
    ask("earlier_bests", { room_id: room.id }).then(
      (bests) => {
        local.bests = bests;
        client.redraw();
      },
      () => {}, // the count stands without it
    );
  }
  const earlier = local.bests?.[seat];
  if (earlier === undefined) return null;
  return count > earlier
    ? h("span.best.new", { role: "status" }, t("A personal best!"))
    : h("span.best", null, t("Personal best: {count}", { count: earlier }));
}
