// One point of Powers in review: each call beside the best possible.

import { h } from "../../lib/dom.js";
import { rich, t, tIn } from "../../lib/words.js";
import { correction, howFar, putRight, wayList, worked } from "../../ui/coach.js";
import { icon } from "../../ui/icon.js";
import { marker } from "../../ui/marker.js";
import { maths } from "../../ui/maths.js";
import { scoringDice, target } from "../../ui/target.js";

/** @import {StepWords} from "../../ui/coach.js" */
/** @import {CallReview, PointReview} from "../../generated/coach.js" */

/** @type {StepWords} */
export const words = {
  unit: tIn("a step of a review", "Point"),
  previous: t("Previous point"),
  next: t("Next point"),
  place: (number, total) => t("Point {number} of {total}", { number, total }),
};

/**
 * A point that could have been played better.
 * @param {PointReview} point
 * @param {number[]} bots their seats
 */
export const teaches = ({ calls, wrong }, bots) =>
  wrong.some(({ seat }) => !bots.includes(seat)) ||
  !calls.some((call) => call.beside_best === "best" && !call.failed);

/**
 * @param {PointReview} point
 * @param {Record<string, string>} names
 */
export function picture({ kind, target_dice, target: value, dice, scores }, names) {
  return h(
    ".felt.point",
    null,
    target(kind, target_dice, value),
    scoringDice(dice),
    h(
      "p.row",
      null,
      Object.entries(scores).map(([seat, score]) =>
        h("span.who", null, marker(+seat), t("{name}: {score}", { name: names[seat], score })),
      ),
    ),
  );
}

/**
 * @param {PointReview} point
 * @param {Record<string, string>} names
 */
export function story({ winner, calls, wrong, best, best_away }, names) {
  return [
    h(
      "h2",
      null,
      winner === null
        ? t("Nobody won this point")
        : t("{name} won the point", { name: names[winner] }),
    ),
    h(
      "ol.calls",
      null,
      calls.map((each) => call(each, names)),
      h(
        "li.ideal",
        null,
        h("span.who", null, icon("star"), t("Best possible")),
        worked(best[0]),
        h("small", null, howFar(best_away)),
      ),
    ),
    best.length > 1 && [h("p.muted", null, t("Just as good:")), wayList(best.slice(1))],
    wrong.map((each) =>
      h(
        ".stack.lesson",
        null,
        h(
          "h3",
          null,
          rich("{name}: {correction}", {
            name: names[each.seat],
            correction: putRight(each.tried, each.stated),
          }),
        ),
        correction(each),
      ),
    ),
  ];
}

/**
 * @param {CallReview} call
 * @param {Record<string, string>} names
 */
function call({ seat, text, away, beside_best, equation, failed }, names) {
  const note =
    beside_best === "impossible"
      ? t("These dice can't make it")
      : failed
        ? t("Not proved")
        : beside_best === "best" && t("The best possible!");
  return h(
    "li",
    null,
    h("span.who", null, marker(seat), names[seat]),
    equation ? maths(equation, text) : maths(text),
    h(
      "small",
      null,
      howFar(away),
      note && h("b", { class: beside_best === "best" && !failed ? "good" : "bad" }, note),
    ),
  );
}
