// A way in to a missed fact, from one that the learner knows.

import { h } from "../../lib/dom.js";
import { maths } from "../maths.js";
import { joined, partsOf, resultOf, stepsOf, wayIn } from "./sums.js";

/** @import {Question} from "../../generated/facts.js" */

const UNDONE_BY = /** @type {const} */ ({ "+": "-", "-": "+", "*": "/", "/": "*" });

/**
 * Each step, typeset. There are none where the picture says it all.
 * @param {Question} question
 */
export function stepsTo(question) {
  const { left, op, right } = question;
  if (question.then.length) return stepByStep(question);
  if (op === "^" && right === 3)
    return [`${left} × ${left} = ${left ** 2}`, `${left ** 2} × ${left} = ${left ** 3}`];
  const way = wayIn(question);
  if (op === "^" && !way && right > 1)
    return [`${Array(right).fill(left).join(" × ")} = ${resultOf(question)}`];
  if (op === "count" || (op === "^" && !way)) return [];
  const adds = op === "+" || op === "-";
  /** @type {(a: number, b: number) => [string, number]} */
  const fact = (a, b) => (adds ? [`${a} + ${b}`, a + b] : [`${a} × ${b}`, a * b]);
  const [a, b] = op === "^" ? [left, left] : partsOf(question);
  const [sum, total] = fact(a, b);
  const undone = "-/".includes(op) || question.blank !== "result" ? [`${sum} = ${total}`] : [];
  if (!way) return "-/".includes(op) ? undone : [];
  const [start, reached] = a === way.kept ? fact(a, way.known) : fact(way.known, b);
  const step = `${reached} ${total > reached ? "+" : "−"} ${Math.abs(total - reached)} = ${total}`;
  return [`${start} = ${reached}`, step, ...undone];
}

/** A missing first number is found backwards, by undoing each step. @param {Question} question */
function stepByStep(question) {
  const shown = (/** @type {number} */ number) => `${number}`.replace("-", "−");
  const operand = (/** @type {number} */ number) => (number < 0 ? `(${shown(number)})` : number);
  const isUndone = question.blank !== "result";
  const lines = stepsOf(question).map(({ left, op, right, value }) =>
    isUndone && op !== "^"
      ? `${joined(operand(value), UNDONE_BY[op], right)} = ${shown(left)}`
      : `${joined(operand(left), op, right)} = ${shown(value)}`,
  );
  return isUndone ? lines.reverse() : lines;
}

/** @param {string[]} steps */
export const working = (steps) =>
  steps.length > 0 &&
  h(
    "ol.way-in",
    null,
    steps.map((step, order) => h("li", { style: { "--order": order } }, maths(step))),
  );
