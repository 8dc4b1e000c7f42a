// What each badge and personal best is called, and how a badge looks.

import { h } from "../../../lib/dom.js";
import { t, tn } from "../../../lib/words.js";
import { seatClass } from "../../../ui/marker.js";
import { maths } from "../../../ui/maths.js";

/** @import {Badge, Best} from "../../../generated/api.js" */

/** `how` is said before it is won, and `why` after. @type {Record<Badge["name"], {sign: string, title: string, how: string, why: string}>} */
export const BADGES = {
  bullseye: {
    sign: "=",
    title: t("Bullseye"),
    how: t("Hit a target exactly."),
    why: t("You hit the target exactly."),
  },
  brackets: {
    sign: "( )",
    title: t("Bracket builder"),
    how: t("Use brackets to add or take away first."),
    why: t("Brackets say what to work out first."),
  },
  power: {
    sign: "3^{2}",
    title: t("First power"),
    how: t("Use a square, a cube or a higher power."),
    why: t("A power multiplies a number by itself."),
  },
  five_ways: {
    sign: "5",
    title: t("Five ways"),
    how: t("Find five ways to one target, with one roll."),
    why: t("The same dice, five different ideas."),
  },
  below_zero: {
    sign: "−1",
    title: t("Below zero"),
    how: t("Go through a negative number on your way."),
    why: t("The number line goes on below zero."),
  },
  fraction: {
    sign: "½",
    title: t("First fraction"),
    how: t("Make a number that isn't whole."),
    why: t("There are numbers between the whole numbers."),
  },
  thousand: {
    sign: "10^{3}",
    title: t("Thousand club"),
    how: t("Hit a target of 1000 or more."),
    why: t("Powers grow fast!"),
  },
  zero_power: {
    sign: "5^{0}",
    title: t("Power of zero"),
    how: t("Raise a number to the power 0."),
    why: t("Any number but 0, to the power 0, is 1."),
  },
  law: {
    sign: "2^{2}×2",
    title: t("Law of powers"),
    how: t("Raise a power again, or multiply or divide powers of one number."),
    why: t("The exponents alone tell you the answer."),
  },
};

/** @type {Record<Best["name"], {title: string, news: (value: number) => string}>} */
export const BESTS = {
  biggest: {
    title: t("Biggest target hit"),
    news: (target) => t("{target} is the biggest target you have hit.", { target }),
  },
  ways: {
    title: t("Most ways with one roll"),
    news: (ways) => tn("{count} way with one roll.", "{count} ways with one roll.", ways),
  },
  run: {
    title: t("Three-star puzzles in a row"),
    news: (run) =>
      tn("{count} three-star puzzle in a row.", "{count} three-star puzzles in a row.", run),
  },
};

/** @param {Badge["name"]} name */
export function medal(name) {
  const { sign } = BADGES[name];
  const colour = seatClass(Object.keys(BADGES).indexOf(name));
  return h(
    "span.medal",
    { class: [colour, sign.length > 6 && "wordy"], "aria-hidden": true },
    maths(sign),
  );
}

export const cup = () =>
  h(
    "svg.cup",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    h("path.handles", { d: "M26 20H10c0 18 6 26 20 29M74 20h16c0 18-6 26-20 29" }),
    h("path", { d: "M43 62h14v20H43zM24 8h52v26c0 20-12 31-26 31S24 54 24 34z" }),
    h("path.plinth", { d: "M31 80h38l4 14H27z" }),
    h("path.shine", {
      d: "M50 19l4.5 9.5 10 1.3-7.3 7 1.9 10L50 42l-9.1 4.8 1.9-10-7.3-7 10-1.3z",
    }),
  );
