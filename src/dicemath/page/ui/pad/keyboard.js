// The many characters that people type for the same few things, as `maths/keyboard.py` has them.

import { SPELLINGS } from "../../generated/keyboard.js";

const DIGIT = /\p{Nd}/u;
const FULL_WIDTH_OFFSET = "！".charCodeAt(0) - "!".charCodeAt(0);

/** With its digits and signs in ASCII. @param {string} text */
export const folded = (text) => [...text].map(foldedCharacter).join("");

/**
 * The Latin capital on a key. Under another alphabet, it is the one at that place on the keyboard.
 * @param {KeyboardEvent} event
 */
export function latinLetter({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  // "Process" is any key that an input method, such as a Japanese one, has taken.
  return /^([\p{L}\p{M}]|Process)$/u.test(key) ? code.match(/^Key(.)$/)?.[1] : undefined;
}

/** @param {string} typed */
function foldedCharacter(typed) {
  const code = typed.codePointAt(0) ?? 0;
  const character =
    typed >= "！" && typed <= "～" ? String.fromCodePoint(code - FULL_WIDTH_OFFSET) : typed;
  if (DIGIT.test(typed)) {
    // Unicode keeps each script's digits in a row, from 0.
    let zero = code;
    while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  }
  if (/[\s\p{Cf}]/u.test(character)) return " ";
  return Object.keys(SPELLINGS).find((usual) => SPELLINGS[usual].includes(character)) ?? character;
}
