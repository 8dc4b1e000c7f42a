// Typing a length of time that is not among those offered. Its unit is always in sight.

import { h } from "../../../lib/dom.js";
import { t, tIn } from "../../../lib/words.js";

/** @import {Field} from "./widgets.js" */

const AMOUNT = /^\s*(\p{Nd}+(?:[.,٫]\p{Nd}+)?)\s*(s|min)?\s*$/u;

/**
 * The setting becomes text such as "20 min", which the application reads.
 * @param {Field} field
 */
export function timeField({ schema, value, set }) {
  const offered = schema.labels?.map(([length]) => length) ?? [];
  const usualUnit = offered.every((length) => length === null || isMinutes(length)) ? "min" : "s";
  const [amount, unit] = offered.includes(value) ? [""] : parts(value);
  const onchange = (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) => {
    const [text, chosen] = [...currentTarget.querySelectorAll("input, select")].map(
      (control) => /** @type {HTMLInputElement} */ (control).value,
    );
    const [, number, typedUnit] = AMOUNT.exec(text) ?? [];
    if (number) set(`${number} ${typedUnit ?? chosen}`);
    else if (text.trim() || !offered.includes(value)) set(text.trim() || schema.default);
  };
  const option = (/** @type {string} */ name, /** @type {string} */ label) =>
    h("option", { value: name, selected: name === usualUnit }, label);
  return h(
    ".time-field",
    { onchange },
    h("input.short", {
      "aria-label": t("{setting}: another number", { setting: schema.title }),
      inputmode: "decimal",
      placeholder: tIn("another number", "Other"),
      autocomplete: "off",
      set: { value: amount },
    }),
    h(
      "select",
      {
        "aria-label": t("Unit of the time typed"),
        // With a time such as 1:30, which has no need of a unit, it would only mislead.
        class: amount && !unit && "unneeded",
        set: unit ? { value: unit } : {},
      },
      option("s", tIn("short for seconds", "s")),
      option("min", tIn("short for minutes", "min")),
    ),
  );
}

/** @param {unknown} length */
const isMinutes = (length) => typeof length === "number" && length > 60 && length % 60 === 0;

/**
 * @param {number | string} value
 * @returns {[amount: string, unit?: string]}
 */
function parts(value) {
  if (typeof value === "number")
    return isMinutes(value) ? [`${value / 60}`, "min"] : [`${value}`, "s"];
  const [, amount, unit] = AMOUNT.exec(value) ?? [];
  return amount ? [amount, unit] : [value];
}
