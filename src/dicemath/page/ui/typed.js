// Numbers and lists as people type them into any field, with their own digits and commas.

import { notation } from "../lib/words.js";
import { folded } from "./pad/keyboard.js";

const GROUPED = /\b[1-9]\d{0,2}([,.' ])\d{3}(?:\1\d{3})*\b/g;
const LIST_MARKS = /[\n;،，、؛；]/g;

/** The names or other things in a list, untrimmed. @param {string} text */
export const itemsIn = (text) => text.replace(LIST_MARKS, ",").split(",");

/** Null for text that is no whole number. @param {string} text */
export function wholeNumber(text) {
  const digits = folded(text)
    .trim()
    .replace(GROUPED, (number, mark) =>
      [" ", "'", notation().thousands].includes(mark) ? number.replaceAll(mark, "") : number,
    );
  return /^\d+$/.test(digits) ? Number(digits) : null;
}

/**
 * Numbers with spaces or commas between them; "1-12" is a run. A word that is no number is left,
 * for the server to refuse by its field's name.
 * @param {string} text
 * @returns {(number | string)[]}
 */
export function wholeNumbers(text) {
  // A Chinese or an Arabic keyboard has one comma for both jobs, and puts no space after it.
  const marked = text.replace(LIST_MARKS, (mark, at) =>
    "，،".includes(mark) && groupsThousands(folded(text.slice(0, at)), folded(text.slice(at + 1)))
      ? ","
      : ";",
  );
  const list = folded(marked).replace(/ *- */g, "-").trim();
  const joined = list.replace(GROUPED, (number, mark) =>
    isOneNumber(number, mark, list) ? number.replaceAll(mark, "") : number,
  );
  return (joined.match(/[^ ,;]+/g) ?? []).flatMap((word) => {
    const [, from, to] = word.match(/^(\d{1,4})-(\d{1,4})$/) ?? [];
    return +from < +to
      ? Array.from({ length: +to - +from + 1 }, (_, step) => +from + step)
      : (wholeNumber(word) ?? word);
  });
}

/**
 * `1，728` is one number, but `8，125` is two, since 125 is a likely target too.
 * @param {string} before
 * @param {string} after
 */
function groupsThousands(before, after) {
  const [group] = after.match(/^\d{3}(?!\d)/) ?? [];
  if (!group) return false;
  if (group.startsWith("0")) return /\d$/.test(before); // as no number does
  const isTarget = +group <= 144 || [Math.sqrt(+group), Math.cbrt(+group)].some(Number.isInteger);
  return /(^|\D)\d$/.test(before) && !isTarget;
}

/**
 * A comma or a space may group thousands, or divide a list: `1,000, 1,728` and `64,125,216`.
 * @param {string} number
 * @param {string} mark
 * @param {string} list
 */
function isOneNumber(number, mark, list) {
  if (mark === "." || mark === "'") return false; // they never divide, so `wholeNumber` decides
  if (number.includes(`${mark}0`)) return true;
  if (mark !== notation().thousands) return false;
  const dividers = list.replace(GROUPED, "0").match(/[ ,;]+/g);
  return dividers ? !dividers.includes(mark) : number.length === "1,728".length;
}

/** A number or a sum that means the same in every language, for a link. @param {string} typed */
export function inStandardForm(typed) {
  const { point, thousands } = notation();
  const plain = typed.replace(/\p{Nd}/gu, folded);
  const whole = plain.replace(GROUPED, (number, mark, at) =>
    mark === thousands && plain[at - 1] !== point ? number.replaceAll(mark, "") : number,
  );
  return whole.replace(/(\d),(?=\d)/g, "$1.");
}

/** The same, as this reader would have typed it. @param {string} standard */
export function asTyped(standard) {
  return standard
    .replace(GROUPED, (number, mark) => (mark === "," ? number.replaceAll(mark, "") : number))
    .replace(/(\d)\.(?=\d)/g, `$1${notation().point}`);
}
