// Maths, names and codes stay as they are written. A browser's translator leaves them alone, and
// Arabic around them does not turn 8 − 3 = 5 into 5 = 3 − 8.
//
// A name or a code is marked in its text, with Unicode's isolates, so that it can pass through any
// sentence. Maths is known by its look. `dom.js` gives each an element of its own.

const MARKS = /[\u2066\u2068\u2069]/g;
const MARKED = /\u2068([^\u2068\u2069]*)\u2069/;
const MARKED_AS_MATHS = /\u2066([^\u2069]*)\u2069/g;
// As in `words/isolates.py`.
const NUMBERS =
  /[(+−]*\d(?:(?:[\d+−×÷·=/^{}( \u00a0⁰¹²³⁴-⁾ˣ-]|\)(?! \d)|\?(?=\}? =)|[.,](?=\d)|[ \u00a0]:)*[\d)}⁰¹²³⁴-⁾ˣ])?/g;
const SIGN = /[+−×÷·:=/^⁰¹²³⁴-⁾ˣ]/;

/** @typedef {{text: string, kind: "words" | "name" | "maths"}} Piece */

/**
 * Marks a name or a code, for showing. Never send or compare the result.
 * @param {string} text
 */
export const verbatim = (text) => text && `\u2068${unmarked(text)}\u2069`;

/** @param {string} text */
export const unmarked = (text) => text.replace(MARKS, "");

/**
 * Text in its pieces, without their marks.
 * @param {string} text
 * @returns {Piece[]}
 */
export function piecesOf(text) {
  /** @type {Piece[]} */
  const pieces = [];
  const parts = text.replace(MARKED_AS_MATHS, "$1").split(MARKED).map(unmarked);
  for (const [place, part] of parts.entries()) {
    if (place % 2) pieces.push({ text: part, kind: "name" });
    else pieces.push(...wordsAndMaths(part));
  }
  return pieces.filter((piece) => piece.text);
}

/**
 * For a place that can hold no element, such as a label. Only a right-to-left page needs marks there.
 * @param {string} text
 */
export function asPlainText(text) {
  if (document.dir !== "rtl") return unmarked(text);
  const marks = { name: "\u2068", maths: "\u2066" };
  return piecesOf(text)
    .map(({ text, kind }) => (kind === "words" ? text : `${marks[kind]}${text}\u2069`))
    .join("");
}

/**
 * @param {string} text
 * @returns {Generator<Piece>}
 */
function* wordsAndMaths(text) {
  let done = 0;
  for (const { 0: run, index } of text.matchAll(NUMBERS)) {
    const maths = withoutOddBrackets(run);
    if (!SIGN.test(maths)) continue;
    const start = index + run.indexOf(maths);
    yield { text: text.slice(done, start), kind: "words" };
    yield { text: maths, kind: "maths" };
    done = start + maths.length;
  }
  yield { text: text.slice(done), kind: "words" };
}

/** A bracket whose partner is elsewhere belongs to the sentence. @param {string} run @returns {string} */
function withoutOddBrackets(run) {
  const open = run.split("(").length - run.split(")").length;
  if (open > 0 && run.startsWith("(")) return withoutOddBrackets(run.slice(1));
  return open < 0 && run.endsWith(")") ? withoutOddBrackets(run.slice(0, -1)) : run;
}
