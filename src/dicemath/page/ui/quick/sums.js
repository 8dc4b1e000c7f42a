// The arithmetic of a quick question, which a device does itself so that it never waits.

import { OPERATOR } from "../operators.js";

/** @import {Question} from "../../generated/facts.js" */

/** @param {Question} question */
export function resultOf({ left, op, right = 0 }) {
  const results = { "+": left + right, "-": left - right, "*": left * right, "/": left / right };
  return op === "count" ? left : op === "^" ? left ** right : results[op];
}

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
  const sign = OPERATOR[question.op].typeset;
  return `${sign === "^" ? `${left}^{${right}}` : `${left} ${sign} ${right}`} = ${result}`;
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
