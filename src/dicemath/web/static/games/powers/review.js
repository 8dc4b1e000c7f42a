// After a point: who won it, the best possible answer, and the ways that nobody found.

import { h } from "../../lib/dom.js";
import { icon } from "../../parts/icon.js";
import { marker } from "../../parts/marker.js";
import { maths } from "../../parts/maths.js";
import { afterGame } from "../../room/ending.js";

/** @import {Table} from "../../room/table.js" */
/** @import {Failure, Review, View, Worked} from "./types.js" */

const NO_POINT = /** @type {Record<string, string>} */ ({
  all_passed: "Everyone passed. Roll again!",
  all_failed: "Nobody wins this point.",
  no_equation: "Those dice make nothing. Roll again!",
});

/**
 * @param {Table} table
 * @param {View} game
 * @param {Review} review
 */
export function verdict(table, game, { winner, reason }) {
  if (winner === null) return NO_POINT[reason];
  return `${table.does(winner, "win")} the ${game.winner === null ? "point" : "game"}!`;
}

/**
 * @param {Table} table
 * @param {View} game
 * @param {Review} review
 */
export function result(table, game, review) {
  const { winner, equation } = review;
  if (winner === null) return h("p", { key: "none" }, verdict(table, game, review));
  return h(
    "p.shout.verdict",
    { key: "won" },
    h("span.who", null, marker(winner), verdict(table, game, review)),
    equation && worked(equation),
  );
}

/**
 * @param {Table} table
 * @param {View} game
 * @param {Review} review
 */
export function review(table, game, { best, best_away, best_was_found, unfound, failures }) {
  const { mine } = table.room;
  const how = best_away === "0" ? "right on the target" : [maths(best_away ?? ""), " away"];
  const next = h(
    "button.primary.big",
    { autofocus: true, onclick: () => table.act("NextPoint", {}, mine[0]) },
    "Next point",
    icon("next"),
  );
  return [
    h(
      ".point-review.card",
      { tabindex: 0, role: "group", "aria-label": "The best answers" },
      failures.map((failure) =>
        h("p.failure", null, marker(failure.seat), h("span", null, failed(table, failure))),
      ),
      best &&
        h(
          "h2",
          null,
          best_was_found ? [icon("star"), "That was the best possible!"] : ["Best possible: ", how],
        ),
      unfound.length > 0 && [
        best_was_found &&
          h(
            "p.muted",
            null,
            unfound.length > 1 ? "Nobody found these ways:" : "Nobody found this way:",
          ),
        h(
          "ul.ways",
          null,
          unfound.map((way) => h("li", null, worked(way))),
        ),
      ],
      best_was_found && !unfound.length && h("p.muted", null, "And there's no other way to do it."),
      game.settings.code && h("p.muted", null, `Round code: ${game.settings.code}`),
    ),
    game.winner !== null ? afterGame(table, game.winner) : mine.length > 0 && next,
  ];
}

/** @param {Worked} way */
const worked = ({ typeset, makes }) => maths(typeset, makes);

/**
 * @param {Table} table
 * @param {Failure} failure
 */
function failed(table, { seat, reason, tried, message }) {
  const name = table.name(seat);
  if (reason !== "wrong") return `${name} ${reason === "time" ? "ran out of time" : "gave up"}.`;
  return tried ? [`${table.whose(seat)} equation: `, worked(tried)] : `${name}: ${message}`;
}
