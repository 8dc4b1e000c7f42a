// Typing in dice that were rolled on a real table.

import { h } from "../../lib/dom.js";
import { t, tIn } from "../../lib/words.js";
import { form } from "../controls.js";
import { iconButton } from "../icon.js";
import { wholeNumber } from "../typed.js";

/**
 * @param {string} question
 * @param {{label: string, colour?: string, was?: number}[]} dice `was` is the face to be corrected
 * @param {(faces: number[]) => unknown} send
 */
export function realDice(question, dice, send) {
  const fields = dice.map(({ label, colour, was }, place) =>
    h("input.real-die", {
      class: colour,
      name: `die${place}`,
      "aria-label": label,
      value: was,
      placeholder: "?",
      onfocus: (/** @type {{target: HTMLInputElement}} */ event) => event.target.select(),
      inputmode: "numeric",
      pattern: "\\s*\\p{Nd}{1,4}\\s*",
      title: t("The number on the die"),
      required: true,
      autocomplete: "off",
      autofocus: place === 0,
    }),
  );
  return h(
    ".real-dice",
    { key: question },
    form(
      (typed) => send(Object.values(typed).flatMap((face) => wholeNumber(face) ?? [])),
      h("p", null, question),
      h(".row", null, fields),
      h("button.primary", null, t("That's the roll")),
    ),
  );
}

/**
 * A blue die and a red one, or else a plain number.
 * @param {boolean} areTwo
 * @param {(number | null | undefined)[] | null} [was]
 */
export function targetFields(areTwo, was) {
  const two = [
    { label: t("Blue die"), colour: "blue" },
    { label: t("Red die"), colour: "red" },
  ];
  const fields = areTwo ? two : [{ label: t("Target"), colour: "blue wide" }];
  return fields.map((field, place) => ({ ...field, was: was?.[place] ?? undefined }));
}

/**
 * @param {number} count
 * @param {number[] | null} [was]
 */
export const scoringFields = (count, was) =>
  Array.from({ length: count }, (_, place) => ({
    label: tIn("a die, by its place", "Die {number}", { number: place + 1 }),
    was: was?.[place],
  }));

/** @param {() => unknown} retype */
export const retypeButton = (retype) => iconButton("edit", t("Correct the dice"), retype);
