// The controls for settings that several games have. A game adds its own in its `widgets.js`.

import { h } from "../../../lib/dom.js";
import { t, tIn } from "../../../lib/words.js";
import { chips, choices, stepper, toggle, withText } from "../../../ui/controls.js";
import { marker } from "../../../ui/marker.js";
import { OPERATORS } from "../../../ui/operators.js";
import { tableChips } from "../../../ui/table-chips.js";
import { wholeNumber, wholeNumbers } from "../../../ui/typed.js";
import { timeField } from "./time-field.js";

/** @import {FieldDescription} from "../../../generated/api.js" */
/** @import {Child} from "../../../lib/dom.js" */
/** @import {Settings} from "./settings.js" */
/** @typedef {FieldDescription & {title: string}} Schema of a setting that is asked for */
/**
 * @typedef {object} Limits a widget reads only those that its setting's type has
 * @property {number} minimum
 * @property {number} maximum
 * @property {number} minItems
 * @property {number} maxItems
 * @property {number} maxLength
 * @property {{maximum: number, enum: number[]}} items
 */
/**
 * @typedef {object} Field what a widget is given
 * @property {Schema & Limits} schema
 * @property {any} value
 * @property {(value: any, others?: Settings) => void} set
 * @property {Settings} usual the settings of the preset that these are most like
 * @property {Settings} settings
 * @property {string[]} names the players', by seat
 */
/** @typedef {Record<string, (field: Field) => Child>} Widgets */

/** @type {Widgets} */
export const WIDGETS = {
  line: ({ schema, value, set }) =>
    h("input", {
      "aria-label": schema.title,
      maxlength: schema.maxLength,
      autocomplete: "off",
      set: { value },
      onchange: withText(set),
    }),
  "one-of": ({ schema, value, set }) => choices(schema.title, schema.labels ?? [], value, set),
  stepper: ({ schema, value, set }) =>
    stepper(schema.title, value, { min: schema.minimum, max: schema.maximum }, set),
  operations: ({ schema, value, set }) =>
    chips(
      schema.title,
      OPERATORS.map(({ op, label }) => [op, label]),
      (op) => value.includes(op),
      (op) => set(value.includes(op) ? value.replace(op, "") : value + op),
    ),
  tables: ({ value, set }) => tableChips(value, set),
  numbers: ({ schema, value, set }) => numberList(schema.title, value, set),
  faces: ({ schema, value, set }) => numberList(schema.title, value, set),
  "dice-faces": ({ schema, value, set }) =>
    h(
      ".stack",
      null,
      stepper(schema.title, value.length, { min: schema.minItems, max: schema.maxItems }, (count) =>
        set(Array.from({ length: count }, (_, place) => value[place] ?? value[0])),
      ),
      value.map((/** @type {number[]} */ faces, /** @type {number} */ place) =>
        numberList(t("Faces of die {number}", { number: place + 1 }), faces, (changed) =>
          set(replaced(value, place, changed)),
        ),
      ),
    ),
  "per-seat": ({ schema, value, set, names }) =>
    h(
      ".stack",
      null,
      names.map((name, seat) => {
        const all = names.map((_, other) => value[other] ?? 0);
        const range = { min: 0, max: schema.items.maximum, step: 5, show: clockWords };
        const change = (/** @type {number} */ seconds) => {
          const changed = replaced(all, seat, seconds);
          set(changed.some(Boolean) ? changed : []);
        };
        return h(
          ".row.spread",
          null,
          h("span.who", null, marker(seat), name),
          stepper(name, all[seat], range, change),
        );
      }),
    ),
};

/** @param {Field} field */
export function plainWidget(field) {
  const { schema, value, set } = field;
  const kind = { ...schema, ...schema.anyOf?.[0] };
  if (kind.type === "boolean") return toggle(schema.title, value, set);
  if (kind.type === "array") return numberList(schema.title, value, set);
  const isNumber = kind.type === "integer";
  const offered = schema.labels?.some(([choice]) => choice === value);
  const typed = h("input", {
    dir: "ltr",
    "aria-label": schema.labels
      ? t("{setting}: another number", { setting: schema.title })
      : schema.title,
    class: isNumber ? "short" : "code",
    inputmode: isNumber && "numeric",
    placeholder: schema.labels && tIn("another number", "Other"),
    autocomplete: "off",
    set: { value: offered ? "" : String(value ?? "") },
    onchange: withText((text) =>
      text.trim() ? set(isNumber ? (wholeNumber(text) ?? text) : text) : schema.anyOf && set(null),
    ),
  });
  if (!schema.labels) return typed;
  return h(
    ".row",
    null,
    choices(schema.title, schema.labels, value, set),
    schema.unit === "seconds" ? timeField(field) : isNumber && !kind.enum && typed,
  );
}

/**
 * @param {string} label
 * @param {(number | string)[]} numbers
 * @param {(numbers: (number | string)[]) => void} set
 */
function numberList(label, numbers, set) {
  return h("input.list", {
    dir: "ltr",
    "aria-label": label,
    set: { value: runs(numbers) },
    onchange: withText((text) => set(wholeNumbers(text))),
  });
}

/** As `numberList` reads them: `1–12`, or `2, 3`. @param {unknown[]} numbers */
function runs(numbers) {
  /** @type {any[][]} */
  const found = [];
  for (const number of numbers) {
    const run = found.at(-1);
    if (run && number === run.at(-1) + 1) run.push(number);
    else found.push([number]);
  }
  return found.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run)).join(", ");
}

/** @param {number} seconds */
function clockWords(seconds) {
  return seconds > 60 && seconds % 60 === 0
    ? t("{minutes} min", { minutes: seconds / 60 })
    : t("{seconds} s", { seconds });
}

/**
 * @template T
 * @param {T[]} list
 * @param {number} place
 * @param {T} item
 */
const replaced = (list, place, item) => list.map((old, at) => (at === place ? item : old));
