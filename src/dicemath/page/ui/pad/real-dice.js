// Typing in dice that were rolled on a real table.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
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

/** @param {() => unknown} retype */
export const retypeButton = (retype) => iconButton("edit", t("Correct the dice"), retype);
