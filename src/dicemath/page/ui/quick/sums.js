// The arithmetic of a quick question, which a device does itself so that it never waits.

import { OPERATOR } from "../operators.js";

/** @import {Question} from "../../generated/facts.js" */

const BINDING = { "+": 1, "-": 1, "*": 2, "/": 2, "^": 3 };

/**
 * Each works on the value so far, which may need brackets round it.
 * @param {Question} question
 */
export function stepsOf({ left, op, right, then }) {
  if (op === "count") return [];
  let [value, holds] = [left, Infinity];
  return [/** @type {const} */ ([op, right]), ...then].map(([op, right]) => {
    const [a, b] = [value, right];
    const isBracketed = holds < BINDING[op] + Number(op === "^");
    const made = { "+": a + b, "-": a - b, "*": a * b, "/": a / b, "^": a ** b }[op];
    [value, holds] = [Number(made.toFixed(6)), BINDING[op]]; // 2.6 × 15 must be just 39
    return { left: a, op, right, value, isBracketed };
  });
}

/** @param {Question} question */
export const resultOf = (question) => stepsOf(question).at(-1)?.value ?? question.left;

/**
 * @param {string | number} left
 * @param {keyof typeof BINDING} op
 * @param {string | number} right
 */
export const joined = (left, op, right) =>
  op === "^" ? `${left}^{${right}}` : `${left} ${OPERATOR[op].typeset} ${right}`;

/** @param {Question} question */
export const answerTo = (question) =>
  ({ left: question.left, right: question.right, result: resultOf(question) })[question.blank];

/** The two numbers that are added or multiplied: 56 ÷ 7 has 7 and 8. @param {Question} question */
export const partsOf = (question) =>
  "-/".includes(question.op)
    ? [question.right, resultOf(question)]
    : [question.left, question.right];

/**
 * As the server would typeset it.
 * @param {Question} question
 * @param {number | string} [filled] in its blank, if not the answer
 */
export function typeset(question, filled = answerTo(question)) {
  const numbers = { ...question, result: resultOf(question) };
  const [left, right, result] = /** @type {const} */ (["left", "right", "result"]).map((part) =>
    part === question.blank ? filled : numbers[part],
  );
  if (question.op === "count") return `${result}`;
  let made = left;
  for (const [place, step] of stepsOf(question).entries())
    made = joined(step.isBracketed ? `(${made})` : made, step.op, place ? step.right : right);
  return `${made} = ${result}`;
}

/**
 * How to get there from the fact that the coach has chosen: 7 × 8 is 7 × 7 and 7 more.
 * @param {Question} question
 * @returns {{kept: number, known: number, wanted: number} | null} the part that they share, and the other of each
 */
export function wayIn(question) {
  if (!question.way_in) return null;
  const [kept, known] = question.way_in;
  const [a, b] = partsOf(question);
  return { kept, known, wanted: question.op === "^" || a !== kept ? a : b };
}
