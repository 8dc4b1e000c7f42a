// Looking at half-made text, only to lay it out and to dim keys. The server judges it.

import { operatorFor } from "../operators.js";
import { folded } from "./keyboard.js";

/**
 * @typedef {object} Step
 * @property {string} working
 * @property {string | null} result null until it has its "="
 * @property {boolean} [chained] its working starts with the last result, which is written once
 */

export const NEXT_STEP = "; ";
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const NUMBER = /^[-\d.,' /¼-¾⅐-⅞]*$/;
const RESULT_THEN_STEP = /^(.*?)(?:;|[,.] )(.*)$/;
const LEADING_NUMBER = /^ *-?[\d.,' ]*/;

/** Numbers and single signs. @param {string} text folded */
function tokens(text) {
  const lowered = text.replace(
    /[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g,
    (run) => `^${[...run].map((c) => RAISED.indexOf(c)).join("")}`,
  );
  return lowered.replace(/\*\*|\^\^/g, "^").match(/\d+|\S/gu) ?? [];
}

/** Without spaces, and with each sign as settings write it. @param {string} text folded */
export const inOps = (text) =>
  tokens(text)
    .map((token) => operatorFor(token)?.op ?? token)
    .join("");

/** A minus may start a number, but within one it subtracts. @param {string} text */
const isNumber = (text) => NUMBER.test(text) && !/\d *-/.test(text);

/**
 * `3+4=7; 7^2=49` and `3+4=7^2=49` each have two.
 * @param {string} text
 * @returns {Step[]}
 */
export function stepsIn(text) {
  const [first, ...sides] = folded(text).split("=");
  if (sides.length === 1 && /^[ \d]+$/.test(first) && !isNumber(sides[0]))
    return [{ working: sides[0], result: first }];
  /** @type {Step[]} */
  const steps = [{ working: first, result: null }];
  for (const [place, side] of sides.entries()) {
    const step = steps[steps.length - 1];
    const parts = side.match(RESULT_THEN_STEP);
    if (parts) {
      step.result = parts[1];
      steps.push({ working: parts[2], result: null });
    } else if (place === sides.length - 1 && isNumber(side)) step.result = side;
    else {
      step.result = side.match(LEADING_NUMBER)?.[0] ?? "";
      steps.push({ working: side, result: null, chained: true });
    }
  }
  return steps;
}

/** What follows the last step's "="; null if it has none. @param {string} text */
export const resultOf = (text) => stepsIn(text).at(-1)?.result?.trim() ?? null;

/** A number as it was typed, with its digits in ASCII. @param {string} text */
export const sketchNumber = (text) => folded(text).trim().replaceAll("-", "−");

/**
 * The typeset form of an equation that may be unfinished.
 * @param {string} text
 */
export function sketch(text) {
  return stepsIn(text)
    .map(({ working, result }, place, steps) => {
      const [shown, next] = [sketchWorking(working), steps[place + 1]];
      if (result === null) return shown || (place ? "□" : "");
      if (next?.chained) return `${shown} = `;
      return `${shown} = ${sketchNumber(result) || "□"}${next ? NEXT_STEP : ""}`;
    })
    .join("");
}

/** @param {string} working */
function sketchWorking(working) {
  const rest = [...tokens(working)];
  /** @returns {string} */
  const term = () => {
    const token = rest.shift() ?? "□";
    const operator = operatorFor(token);
    let shown = operator && operator.op !== "^" ? ` ${operator.sign} ` : token;
    if (token === "(") {
      while (rest.length && rest[0] !== ")") shown += term();
      shown += rest.shift() ?? "";
    }
    if (rest[0] !== "^")
      return /^\d/.test(token) && /^\d/.test(rest[0] ?? "") ? `${shown} ` : shown;
    rest.shift();
    return `${shown}^{${term()}}`;
  };
  let shown = "";
  while (rest.length) shown += term();
  return shown.replace(/(^|\() − /g, "$1−");
}

/**
 * What the text has spent, and what it has made that a later step must use.
 * @param {string} text
 * @param {number[]} dice
 * @param {number[]} tapped of equal dice, those at these places go first
 * @returns {{spent: number[], results: string[]}} the places of dice, and results as typed
 */
export function spending(text, dice, tapped = []) {
  const order = [...tapped, ...dice.keys()];
  /** @type {number[]} */
  const spent = [];
  /** @type {string[]} */
  let results = [];
  for (const { working, result } of stepsIn(text)) {
    let left = ` ${tokens(working).join(" ")} `;
    results = results.filter((earlier) => {
      const before = left;
      left = left.replace(` ${tokens(earlier).join(" ")} `, " ");
      return left === before;
    });
    for (const token of left.split(" ")) {
      const place = order.find((at) => String(dice[at]) === token && !spent.includes(at));
      if (place !== undefined) spent.push(place);
    }
    if (result?.trim()) results.push(result.trim());
  }
  return { spent, results };
}

/** Whether an operation could come next, rather than a die. @param {string} text */
export function endsWithValue(text) {
  return /[\d)\]]$/.test(tokens(stepsIn(text).at(-1)?.working ?? "").at(-1) ?? "");
}

/** Closing a bracket that was never opened puts brackets round the step. @param {string} text */
export function withClosedBracket(text) {
  if (text.split("(").length > text.split(")").length) return `${text})`;
  const start = text.includes(NEXT_STEP) ? text.lastIndexOf(NEXT_STEP) + NEXT_STEP.length : 0;
  return `${text.slice(0, start)}(${text.slice(start)})`;
}

/**
 * The faces that the text has surely yet to use; none, where it holds more than the pad's own signs.
 * @param {string} text
 * @param {number[]} dice
 */
export function unspentFaces(text, dice) {
  const isPlain = (/** @type {string} */ token) => /^(\d+|[()])$/.test(token) || operatorFor(token);
  const steps = stepsIn(text);
  const couldBeEitherSide = steps.length === 1 && steps[0].result && isNumber(steps[0].working);
  if (couldBeEitherSide || !steps.every(({ working }) => tokens(working).every(isPlain))) return [];
  const { spent } = spending(text, dice);
  return dice.filter((_, place) => !spent.includes(place));
}
