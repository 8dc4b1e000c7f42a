// People's names, where there is little room for them.

import { h } from "./dom.js";
import { unmarked, verbatim } from "./verbatim.js";
import { locale } from "./words.js";

/** As in `rooms/limits.py`. */
export const NAME_LENGTH = 60;

/**
 * To sort names as the reader's language does. Those that differ only in case compare as equal.
 * @param {string} one
 * @param {string} other
 */
export const byName = (one, other) =>
  one.localeCompare(other, locale(), { numeric: true, sensitivity: "accent" });

const ROOM = 24; // letters that every card, chip and headline can hold
const BEFORE_INITIAL = / (?=\p{L}\p{M}*\.)/gu; // where a line must not break
const ARABIC = /^\p{Script=Arabic}/u;
const LETTER = /\P{M}\p{M}*/gu;
/** Single characters as wide as a word: Arabic ligatures, long dashes, cuneiform and the like. */
const VERY_WIDE = /[\uFDFA\uFDFB\uFDFD\u2E3A\u2E3B\uA9C5\u102A\u{12000}-\u{1254F}]/u;

/**
 * "Maria de los Angeles Fernandez Ortega" gives "Maria A. F. Ortega". Both ends are kept, since
 * they tell people apart: a second Sam ends in 2. It is marked as `verbatim`, and so only for showing.
 * @param {string} name
 */
export const shortName = (name) =>
  verbatim(shortened(unmarked(name)).replace(BEFORE_INITIAL, "\u00a0"));

/** @param {string} name */
function shortened(name) {
  if (fits(name)) return name;
  const [first, ...middle] = name.split(" ");
  const last = middle.splice(/ \d+$/.test(name) ? -2 : -1);
  // Arabic has no initials, and its first names are often two words.
  for (let kept = middle.length; kept > 0 && ARABIC.test(name); kept--) {
    const begun = `${[first, ...middle.slice(0, kept)].join(" ")}… ${last.join(" ")}`;
    if (fits(begun)) return begun;
  }
  const initials = middle.filter((word) => !/^\p{Ll}/u.test(word)).map((w) => `${letters(w)[0]}.`);
  const briefly = [first, ...initials, ...last].join(" ");
  if (fits(briefly)) return briefly;
  const all = letters([first, ...last].join(" "));
  for (let kept = all.length; ; kept--) {
    const tail = Math.floor(kept / 3);
    const gap = kept < all.length ? "…" : "";
    const shown = [...all.slice(0, kept - tail), gap, ...all.slice(all.length - tail)].join("");
    if (fits(shown)) return shown;
  }
}

/** @param {string} text */
const letters = (text) => [...(text.match(LETTER) ?? [])];

/** @param {string} text */
const fits = (text) =>
  letters(text).reduce((width, letter) => width + (VERY_WIDE.test(letter) ? 14 : 1), 0) <= ROOM;

/** In itself, for somebody who cannot read the present one. @param {string} code */
export function languageName(code) {
  const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  const shown = name[0].toLocaleUpperCase(code) + name.slice(1);
  return h("bdi", { lang: code, translate: "no" }, shown);
}
