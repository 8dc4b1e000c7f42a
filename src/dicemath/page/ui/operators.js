// The five operators, and every way that the page writes or says them.

import { t, tIn, written } from "../lib/words.js";

/** @typedef {"+" | "-" | "*" | "/" | "^"} Op */
/**
 * @typedef {object} Operator
 * @property {Op} op as settings and the server write it
 * @property {string} typeset as the server's typeset maths has it
 * @property {string} sign as the reader's schools write it
 * @property {string} spoken said between two numbers, and the name of its key on the pad
 * @property {string} label on a button of its own
 * @property {string} inList in a row of signs within a sentence
 * @property {string} verb on a card that says what to do
 * @property {string} skill as a heading in a report
 */

/** @type {Record<Op, Operator>} */
export const OPERATOR = {
  "+": {
    ...signed("+", "+"),
    spoken: tIn("spoken between two numbers", "plus"),
    verb: tIn("an operation to do", "add"),
    skill: t("Adding"),
  },
  "-": {
    ...signed("-", "−"),
    spoken: tIn("spoken between two numbers", "minus"),
    verb: tIn("an operation to do", "subtract"),
    skill: t("Subtracting"),
  },
  "*": {
    ...signed("*", "×"),
    spoken: tIn("spoken between two numbers", "times"),
    verb: tIn("an operation to do", "multiply"),
    skill: t("Multiplying"),
  },
  "/": {
    ...signed("/", "÷"),
    spoken: tIn("spoken between two numbers", "divided by"),
    verb: tIn("an operation to do", "divide"),
    skill: t("Dividing"),
  },
  // Typeset maths raises an exponent and shows no sign for it, so a word stands in.
  "^": {
    ...signed("^", "^"),
    label: tIn("the operation", "Powers"),
    inList: tIn("the operation", "powers"),
    spoken: tIn("spoken between two numbers", "to the power of"),
    verb: tIn("an operation to do", "raise to a power"),
    skill: tIn("the operation", "Powers"),
  },
};

export const OPERATORS = Object.values(OPERATOR);

/** Those that a setting such as "+-*" allows, in the usual order. @param {string} ops */
export const operatorsIn = (ops) => OPERATORS.filter(({ op }) => ops.includes(op));

/** Sums alone, or products alone, can be put in an order that needs none. @param {string} ops */
export const canNeedBrackets = (ops) => ops.includes("^") || (/[-+]/.test(ops) && /[*/]/.test(ops));

/** The one that a character stands for, be it an `op` or typeset. @param {string} character */
export const operatorFor = (character) =>
  OPERATORS.find(({ op, typeset }) => character === op || character === typeset);

/**
 * @param {Op} op
 * @param {string} typeset
 */
function signed(op, typeset) {
  const sign = written(typeset);
  return { op, typeset, sign, label: sign, inList: sign };
}
