// What the coach says: sentences with maths in them, hints and corrections.

import { h } from "../lib/dom.js";
import { rich, t } from "../lib/words.js";
import { icon } from "./icon.js";
import { maths, withMaths } from "./maths.js";

/** @import {CorrectionView} from "../generated/practice.js" */
/** @typedef {Pick<CorrectionView, "advice" | "working">} Correction */
/** @typedef {CorrectionView["tried"]} Worked */
/**
 * @typedef {object} StepWords what a game's `review-step.js` calls one step
 * @property {string} unit
 * @property {string} previous
 * @property {string} next
 * @property {(number: number, total: number) => string} place
 */

/** @param {Worked} way */
export const worked = ({ typeset, makes }) => maths(typeset, makes);

/** What an equation makes, beside what was said. @param {Worked} way @param {string} stated */
export const putRight = (way, stated) =>
  rich("{equation}, not {stated}", { equation: worked(way), stated: maths(stated) });

/** @param {Worked[]} ways */
export const wayList = (ways) =>
  h(
    "ul.ways",
    null,
    ways.map((way) => h("li", { key: way.typeset }, worked(way))),
  );

/** A short sum, which a child who cannot read can follow. @param {string} hint */
export const isBare = (hint) => /^\P{L}{1,16}$/u.test(hint);

/**
 * The hints so far. Each takes in the ones before it, so the latest stands out.
 * @param {string[]} hints typeset
 */
export function hintList(hints) {
  return h(
    "ol.hints",
    { "aria-label": t("Hints") },
    hints.map((hint) =>
      h("li", { key: hint, class: isBare(hint) && "bare" }, icon("bulb"), withMaths(hint)),
    ),
  );
}

/**
 * The slip, if one is known, and then the right working.
 * @param {Correction} correction
 */
export function correction({ advice, working }) {
  // Advice about a lone step has worked it out already.
  const told = working.length === 1 && advice?.includes(working[0]);
  return [advice && h("p.advice", null, withMaths(advice)), !told && workingList(working)];
}

/** @param {string[]} steps typeset */
export const workingList = (steps) =>
  h(
    "ol.working",
    { "aria-label": t("The working") },
    steps.map((step) => h("li", null, maths(step))),
  );

/** A label to stand alone, never within a sentence. @param {string} away */
export const howFar = (away) =>
  away === "0" ? t("right on the target") : rich("{distance} away", { distance: maths(away) });
