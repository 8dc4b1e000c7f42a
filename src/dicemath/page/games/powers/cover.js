import { t } from "../../lib/words.js";
import { rollPicture } from "../../ui/cover-pictures.js";

/** @typedef {Pick<import("../../generated/powers.js").Settings, "target" | "ops" | "fixed_target">} Maths */

export const blurb = t("Get closest to the target with the dice.");

/** Nobody who only adds is told that they are playing Powers. @param {Maths} settings */
export const title = ({ target, ops }) =>
  target === "power" || ops.includes("^") ? t("Powers") : t("Hit the Target");

/** @type {Record<string, [number, number[]]>} a target of each kind, and dice that make it */
const ROLLS = {
  sum: [9, [2, 3, 4]],
  product: [24, [2, 3, 4]],
  power: [49, [2, 3, 4]],
  range: [312, [25, 6, 12]],
};

/** @param {Maths} settings */
export function art({ target: kind, fixed_target }) {
  const [value, dice] = ROLLS[kind] ?? ROLLS.sum;
  return rollPicture(kind === "fixed" ? fixed_target : value, dice);
}
