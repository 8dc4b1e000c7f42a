// One player's go at Clear the Board in review: what they made and missed, and their slips.

import { h } from "../../lib/dom.js";
import { t, tIn } from "../../lib/words.js";
import { correction, putRight } from "../../ui/coach.js";
import { marker } from "../../ui/marker.js";
import { numberBoard, waysTo } from "../../ui/number-board.js";
import { scoringDice } from "../../ui/target.js";

/** @import {StepWords} from "../../ui/coach.js" */
/** @import {GoReview} from "../../generated/coach.js" */

/** @type {StepWords} */
export const words = {
  unit: tIn("a step of a review", "Turn"),
  previous: t("Previous turn"),
  next: t("Next turn"),
  place: (number, total) => t("Turn {number} of {total}", { number, total }),
};

/** A go is one step, which shows all that it missed. */
export const teaches = () => false;

/** @param {GoReview} go */
export function picture({ numbers, crossed, easiest }) {
  return h(
    ".felt.position.numbers",
    null,
    numberBoard({
      numbers,
      crossed: Object.keys(crossed).map(Number),
      looks: (number) => !(number in easiest) && "out-of-reach",
    }),
  );
}

/**
 * @param {GoReview} go
 * @param {Record<string, string>} names
 */
export function story({ seat, dice, crossed, easiest, wrong }, names) {
  const made = Object.keys(crossed).map(Number);
  const figures = { name: names[seat], count: made.length, most: Object.keys(easiest).length };
  return [
    h(
      ".row.spread",
      null,
      h("h2.who", null, marker(seat), t("{name} made {count} of a possible {most}", figures)),
      scoringDice(dice),
    ),
    made.length > 0 && waysTo(crossed),
    wrong.map((each) =>
      h(".stack.lesson", null, h("p", null, putRight(each.tried, each.stated)), correction(each)),
    ),
    figures.count < figures.most &&
      h(
        ".stack.lesson",
        null,
        h("h3", null, t("The easiest way to each number missed")),
        waysTo(easiest, made),
      ),
  ];
}
