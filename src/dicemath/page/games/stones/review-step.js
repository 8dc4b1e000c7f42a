// One roll of Stepping Stones in review: who kept which dice, and the way that keeps the most.

import { h } from "../../lib/dom.js";
import { t, tIn } from "../../lib/words.js";
import { wayList } from "../../ui/coach.js";
import { marker } from "../../ui/marker.js";
import { maths } from "../../ui/maths.js";
import { scoringDice, target } from "../../ui/target.js";

/** @import {RollReview} from "../../generated/coach.js" */

/** @type {import("../../ui/coach.js").StepWords} */
export const words = {
  unit: tIn("the dice as they fell", "Roll"),
  previous: t("Previous roll"),
  next: t("Next roll"),
  place: (number, total) => t("Roll {number} of {total}", { number, total }),
};

/** @param {RollReview} roll */
export const teaches = ({ missed }) => missed;

/** @param {RollReview} roll */
export const picture = (roll) =>
  h(".felt.point", null, target("die", null, roll.target), scoringDice(roll.dice));

/**
 * @param {RollReview} roll
 * @param {Record<string, string>} names
 */
export function story({ target, hits, longest, missed }, names) {
  return [
    hits.map(({ seat, typeset }) =>
      h("p.row", null, h("span.who", null, marker(seat), names[seat]), maths(typeset, target)),
    ),
    missed && [h("h2", null, t("The most hops")), wayList([longest])],
  ];
}
