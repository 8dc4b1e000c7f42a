// Drawing the server's typeset form, in which each exponent is written ^{…}.

import { h } from "../lib/dom.js";
import { piecesOf, unmarked } from "../lib/verbatim.js";
import { t, tIn, written } from "../lib/words.js";
import { operatorsIn } from "./operators.js";

/** @import {Children} from "../lib/dom.js" */

/**
 * An equation or a number, with raised exponents and stacked fractions.
 * @param {string} typeset
 * @param {string | number} [result] what it makes, to be shown after an equals sign
 */
export function maths(typeset, result) {
  return mathsAsTyped(written(result === undefined ? typeset : `${typeset} = ${result}`));
}

/**
 * The same for text that is in the reader's own notation already.
 * @param {string} text
 */
export function mathsAsTyped(text) {
  /** @type {Children[]} */
  const levels = [[]];
  for (const piece of text.split(/(\^\{|\}| ?\d+\/\d+)/)) {
    const fraction = piece.match(/^( ?)(\d+)\/(\d+)$/);
    if (piece === "^{") levels.unshift([]);
    else if (piece === "}" && levels.length > 1) {
      const exponent = levels.shift() ?? [];
      levels[0].push(h("sup", { translate: "no" }, exponent));
    } else if (fraction) {
      const [, space, top, bottom] = fraction;
      levels[0].push(
        space && "\u2009",
        h("span.fraction", null, h("span", null, top), h("span", null, bottom)),
      );
    } else levels[0].push(piece);
  }
  const props = { role: "math", "aria-label": inWords(text), dir: "ltr", translate: "no" };
  return h("span.maths", props, levels.reverse());
}

/**
 * A sentence from the server with typeset maths in it, which never breaks at a sign.
 * @param {string} sentence
 */
export function withMaths(sentence) {
  const pieces = piecesOf(sentence).map(({ text, kind }) =>
    kind === "maths" ? maths(text.replace(/ ([+−×÷·:]) /g, "\u00a0$1\u00a0")) : text,
  );
  return h("span.with-maths", null, pieces);
}

/**
 * The same in words, for screen readers.
 * @param {string} typeset
 */
export const spoken = (typeset) => inWords(written(unmarked(typeset)));

/** @param {string} typeset */
function inWords(typeset) {
  const levels = [""];
  for (const piece of typeset.split(/(\^\{|\})/)) {
    if (piece === "^{") levels.unshift("");
    else if (piece === "}") closeExponent(levels);
    else levels[0] += spokenSigns(piece);
  }
  while (levels.length > 1) closeExponent(levels);
  // A comma's pause marks the end of an exponent, unless the sentence pauses there anyway.
  return levels[0]
    .replace(/\}(?!$|[:,.?!])/g, ",")
    .replaceAll("}", "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Join the innermost exponent to what stands before it. @param {string[]} levels innermost first */
function closeExponent(levels) {
  if (levels.length < 2) return;
  const exponent = levels.shift() ?? "";
  levels[0] = `${t("{base} to the power of {exponent}", { base: levels[0], exponent })}}`;
}

/** Every voice reads a plus sign, but many skip or misread the others. @param {string} text */
function spokenSigns(text) {
  const negative = tIn("the sign of a negative number", "minus");
  return operatorsIn("-*/").reduce(
    // With its spaces, since a colon that divides is punctuation too.
    (said, { typeset, sign, spoken }) =>
      said.replaceAll(typeset, ` ${spoken} `).replaceAll(` ${sign} `, ` ${spoken} `),
    text
      .replaceAll("\u00a0", " ")
      .replace(/(^| )\?(?= |$)/g, ` ${t("what")} `)
      .replace(/−(?=\S)/g, ` ${negative} `),
  );
}
