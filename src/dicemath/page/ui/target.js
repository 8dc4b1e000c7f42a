// A roll: the blue and red dice that make its target, and the white dice to reach it with.

import { h } from "../lib/dom.js";
import { t, tIn } from "../lib/words.js";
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
 * What is to be made, on a plate. Once its value shows, the dice that gave it stand aside, small
 * and with no "=", or they would look like the question.
 * @param {string} kind "power", "product", "sum", "die", "range" or "fixed"
 * @param {number[] | null} faces null until they are rolled
 * @param {number | null} value null while it is hidden
 * @param {unknown} [key] a new one makes the dice tumble again
 */
export function target(kind, faces, value, key) {
  const dice = hasTwoTargetDice(kind) && h("span.target-dice", null, targetDice(kind, faces));
  return h(
    ".target.to-make",
    described(kind, faces, value, key),
    // Translators: It stands before the number that a player must make: "Make 49".
    h("span.make", null, tIn("before a target", "Make")),
    value === null ? dice || plate("?") : [plate(value), dice],
  );
}

/**
 * The target dice as a question of their own, such as 7 × 8, and then with its answer.
 * @param {string} kind
 * @param {number[] | null} faces
 * @param {number | null} value
 * @param {unknown} [key]
 */
export function diceQuestion(kind, faces, value, key) {
  return h(
    ".target",
    described(kind, faces, value, key),
    targetDice(kind, faces),
    value !== null && [h("span.sign", null, "="), h("b.value", null, value)],
  );
}

/** @param {number | string} value */
const plate = (value) => h("b.value.plate", { class: `${value}`.length > 4 && "long" }, value);

/** @type {(kind: string, faces: number[] | null, value: number | null, key: unknown) => Record<string, unknown>} */
const described = (kind, faces, value, key) => ({
  class: hasTwoTargetDice(kind) && kind,
  key: `${key} ${faces}`,
  role: "img",
  "aria-label": t("Target: {target}", { target: spokenTarget(kind, faces, value) }),
});

/**
 * @param {string} kind
 * @param {number[] | null} faces
 */
function targetDice(kind, faces) {
  const [blue, red] = faces ?? [null, null];
  const sides = kind === "sum" && !faces?.some((face) => face > 6) ? 6 : 12;
  return [
    die(blue, { sides, colour: "blue", tumble: 0 }),
    SIGNS[kind] && h("span.sign", null, SIGNS[kind]),
    die(red, { sides, colour: "red", tumble: 1 }),
  ];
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
      "data-faces": `${faces}`, // by which an answer pad knows its own
      style: { "--count": faces.length },
    },
    faces.map((face, tumble) => die(face, { tumble, numeral })),
  );
}
