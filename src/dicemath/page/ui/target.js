// A roll: the blue and red dice that make its target, and the white dice to reach it with.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { die } from "./die.js";
import { OPERATOR } from "./operators.js";
import { hasTwoTargetDice } from "./roll-rules.js";

/** @type {Record<string, string>} */
const SIGNS = { product: OPERATOR["*"].sign, sum: OPERATOR["+"].sign };
/** @type {Record<string, (dice: {blue: number, red: number}) => string>} */
const SPOKEN = {
  power: (dice) => t("{blue} to the power of {red}", dice),
  product: (dice) => t("{blue} times {red}", dice),
  sum: (dice) => t("{blue} plus {red}", dice),
};

/**
 * @param {string} kind "power", "product", "sum", "die", "range" or "fixed"
 * @param {number[] | null} faces null until they are rolled
 * @param {number | null} value null while it is hidden
 * @param {unknown} [key] a new one makes the dice tumble again
 */
export function target(kind, faces, value, key) {
  const [blue, red] = faces ?? [null, null];
  const sides = kind === "sum" && !faces?.some((face) => face > 6) ? 6 : 12;
  return h(
    ".target",
    {
      class: kind,
      key: `${key} ${faces}`,
      role: "img",
      "aria-label": t("Target: {target}", { target: spokenTarget(kind, faces, value) }),
    },
    kind === "die" && die(value, { sides: 12, colour: "blue", tumble: 0 }),
    kind === "range" && value === null && h("b.value", null, "?"),
    hasTwoTargetDice(kind) && [
      die(blue, { sides, colour: "blue", tumble: 0 }),
      SIGNS[kind] && h("span.sign", null, SIGNS[kind]),
      die(red, { sides, colour: "red", tumble: 1 }),
    ],
    value !== null &&
      kind !== "die" && [
        hasTwoTargetDice(kind) && h("span.sign", null, "="),
        h("b.value", { class: value > 9999 && "long" }, value),
      ],
  );
}

/**
 * @param {string} kind
 * @param {number[] | null} faces
 * @param {number | null} value
 */
export function spokenTarget(kind, faces, value) {
  if (!faces || faces.length < 2) return value === null ? t("not rolled yet") : String(value);
  const dice = SPOKEN[kind]({ blue: faces[0], red: faces[1] });
  return value === null ? dice : t("{dice}, {value}", { dice, value });
}

/**
 * The target dice, typeset.
 * @param {string} kind
 * @param {number[]} faces
 */
export function asQuestion(kind, [blue, red]) {
  return kind === "power" ? `${blue}^{${red}}` : `${blue} ${SIGNS[kind]} ${red}`;
}

/**
 * @param {(number | null)[]} faces
 * @param {unknown} [key]
 * @param {boolean} [numerals] even where pips would do
 */
export function scoringDice(faces, key, numerals = false) {
  // Pips beside numerals would look like two kinds of dice.
  const numeral = numerals || faces.some((face) => face !== null && (face < 1 || face > 6));
  return h(
    ".scoring-dice",
    {
      key: `${key} ${faces}`,
      role: "group",
      "aria-label": t("Your dice"),
      style: { "--count": faces.length },
    },
    faces.map((face, tumble) => die(face, { tumble, numeral })),
  );
}
