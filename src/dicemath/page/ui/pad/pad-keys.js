// The keys of the answer pad: those of a number, and those of an equation.

import { h } from "../../lib/dom.js";
import { notation, t, tIn } from "../../lib/words.js";
import { die } from "../die.js";
import { icon } from "../icon.js";
import { mathsAsTyped } from "../maths.js";
import { canNeedBrackets, OPERATOR, operatorsIn } from "../operators.js";
import { folded } from "./keyboard.js";
import {
  endsWithValue,
  inOps,
  NEXT_STEP,
  resultOf,
  sketchNumber,
  spending,
  withClosedBracket,
} from "./typing.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Pad} from "./answer-pad.js" */

/**
 * @typedef {object} Entry what the keys read, and what they do
 * @property {string} text
 * @property {number[]} tapped the places of the dice that were tapped
 * @property {boolean} maySend
 * @property {string} [wanted] the sign whose key lights up, or "go"
 * @property {(text: string, tapped?: number[]) => void} tap
 * @property {() => void} undo
 * @property {() => void} enter
 */

const ALL_OPS = "+-*/^";
const MOST_IN_A_ROW = 6; // keys of 44 px, on a screen of 320
const FREE_POWERS = ["0", "2", "3", "4", "5", "6", "1/2"];

/**
 * @param {Pad} pad
 * @param {Entry} entry
 */
export function numberKeys({ mode, dice = [], ops = ALL_OPS, whole, plain, go }, entry) {
  const { text, tap } = entry;
  const add = (/** @type {string} */ sign, name = "") =>
    key(sign, name || undefined, () => tap(text + sign), false, lit(entry, sign, name && "sign"));
  const digits = (/** @type {string} */ row) => [...row].map((digit) => add(digit));
  // Only ÷ or a power below zero makes a fraction. And turning a subtraction round gives an answer
  // above zero that is at least as close, so games of whole numbers need no negative ones either.
  // Once there is an equation, only the signs in it count.
  const used = mode === "number" ? ops : inOps(folded(text));
  const fractions =
    !whole && !plain && (used.includes("/") || (used.includes("^") && used.includes("-")));
  const signs = fractions && [
    ops.includes("-") && add(OPERATOR["-"].sign, tIn("the sign of a negative number", "minus")),
    add(notation().point, tIn("the decimal point", "point")),
    key(
      tIn("between a whole number and its fraction", "and"),
      t("and, for a mixed number"),
      () => tap(`${text} `),
      false,
      "sign word",
    ),
    add("/", tIn("the line of a fraction", "over")),
  ];
  const undo = key(icon("erase"), t("Undo"), entry.undo, !text, "undo");
  const { spent, results } = spending(text, dice);
  const result = resultOf(text);
  const goesOn =
    mode !== "number" && (spent.length < dice.length || results.length > (result ? 1 : 0));
  const last = [
    !signs && undo,
    goesOn &&
      key(t("Next step"), undefined, () => tap(text + NEXT_STEP), !result, "sign word next-step"),
    goKey(go, entry),
  ];
  return h(
    ".keys.numbers",
    { key: "numbers" },
    digits("12345"),
    digits("67890"),
    signs && h(".key-row", null, signs, undo),
    last.some(Boolean) && h(".key-row", null, last),
  );
}

/**
 * @param {Pad} pad
 * @param {Entry} entry
 */
export function equationKeys(
  { mode, dice = [], sides = [], ops = ALL_OPS, go, freePowers, plain },
  entry,
) {
  const { text, tap } = entry;
  const withoutPowers = freePowers ? text.replace(/\^(\d+|\([^)]*\))/g, "") : text;
  const { spent, results } = spending(withoutPowers, dice, entry.tapped);
  // The dice that were spent first make room for results.
  const gone = spent.slice(0, Math.max(0, dice.length + results.length - MOST_IN_A_ROW));
  const hasValue = endsWithValue(text);
  const hasBrackets = !plain && (canNeedBrackets(ops) || freePowers);
  const equals = (/** @type {string} */ look) =>
    key("=", t("equals"), () => tap(`${text}=`), !hasValue, lit(entry, "=", look));
  return h(
    ".keys.equation",
    { key: "equation" },
    freePowers && text.endsWith("^")
      ? h(
          ".key-row",
          null,
          FREE_POWERS.map((power) =>
            key(
              power,
              undefined,
              () => tap(text + (power[1] ? `(${power})` : power)),
              false,
              power[1] && "word",
            ),
          ),
        )
      : h(
          ".dice-keys",
          null,
          dice.map(
            (face, place) =>
              !gone.includes(place) &&
              key(
                die(face, { sides: sides[place], numeral: true }),
                tIn("a die, by what it shows", "Die {face}", { face }),
                () => tap(text + face, [...spent, place]),
                hasValue || spent.includes(place),
                lit(entry, `${face}`, spent.includes(place) ? "die-key spent" : "die-key"),
              ),
          ),
          results.map((result) =>
            key(
              mathsAsTyped(sketchNumber(result)),
              t("Your result, {result}", { result: sketchNumber(result) }),
              () => tap(text + (/[-/]/.test(result) ? `(${result})` : result)),
              hasValue,
              result.length > 3 ? "result-key word" : "result-key",
            ),
          ),
        ),
    h(
      ".sign-keys",
      null,
      operatorsIn(ops).map(({ op, sign, spoken }) =>
        key(
          op === "^" ? h("span.power-sign") : sign,
          spoken,
          () => tap(text + sign),
          !hasValue,
          lit(entry, op, "sign"),
        ),
      ),
      mode === "equation" && equals("sign states"),
    ),
    h(
      ".last-keys",
      { class: hasBrackets && (mode === "answer" || go) && "with-go" },
      hasBrackets && [
        key("(", t("open bracket"), () => tap(`${text}(`), hasValue, "sign"),
        key(")", t("close bracket"), () => tap(withClosedBracket(text)), !hasValue, "sign"),
      ],
      key(icon("undo"), t("Undo"), entry.undo, !text, "undo"),
      mode === "answer" ? equals("go equals") : goKey(go, entry),
    ),
  );
}

/**
 * @param {string | undefined} label
 * @param {Entry} entry
 */
function goKey(label, entry) {
  return label && key(label, undefined, entry.enter, !entry.maySend, lit(entry, "go", "go"));
}

/**
 * A key's classes.
 * @param {Entry} entry
 * @param {string} sign
 * @param {string} look
 */
function lit({ wanted }, sign, look) {
  return wanted === sign ? `${look} wanted`.trim() : look;
}

/**
 * A key that is off keeps the focus, which a disabled one would drop.
 * @param {Child} shown
 * @param {string | undefined} name
 * @param {() => unknown} press
 * @param {boolean} off
 * @param {string} [look]
 */
export function key(shown, name, press, off, look) {
  const props = { type: "button", class: look, "aria-label": name, "aria-disabled": off };
  return h("button.key", { ...props, onclick: () => off || press() }, shown);
}
