// A board of numbers to cross off, and the ways to those that were missed.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { maths } from "./maths.js";

/**
 * @typedef {object} NumberBoard
 * @property {number[]} numbers
 * @property {Iterable<number>} crossed
 * @property {(number: number) => string | false | undefined} [looks] "lit", "sent" or "out-of-reach"
 * @property {(number: number) => unknown} [onPick] with it, the squares are buttons
 */

/**
 * It fills whatever box it is put in.
 * @param {NumberBoard} board
 */
export function numberBoard({ numbers, crossed, looks, onPick }) {
  const gone = new Set(crossed);
  const across = numbers.length === 24 ? 6 : Math.ceil(Math.sqrt(numbers.length));
  const square = (/** @type {number} */ number) => {
    const isGone = gone.has(number);
    const props = { key: number, class: [isGone && "crossed", looks?.(number)] };
    const name = isGone ? t("{number}, crossed off", { number }) : `${number}`;
    if (!onPick) return h("span.square", { ...props, role: "img", "aria-label": name }, number);
    const onclick = () => isGone || onPick(number);
    const button = { type: "button", "aria-label": name, "aria-disabled": isGone, onclick };
    return h("button.square", { ...props, ...button }, number);
  };
  return h(
    ".number-board",
    {
      measured: true,
      role: "group",
      "aria-label": t("The board"),
      style: {
        "--across": across,
        "--down": Math.ceil(numbers.length / across),
        "--digits": Math.max(2, `${Math.max(...numbers)}`.length),
      },
    },
    numbers.map(square),
  );
}

/**
 * @param {Record<string, string>} ways the typeset way to each number
 * @param {Iterable<number>} [crossed] those to leave out
 */
export function waysTo(ways, crossed = []) {
  const gone = new Set(crossed);
  return h(
    "ul.ways-to",
    null,
    Object.entries(ways)
      .filter(([number]) => !gone.has(Number(number)))
      .map(([number, way]) => h("li", { key: number }, h("b", null, number), maths(way))),
  );
}
