// The controls that forms are made of.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { iconButton } from "./icon.js";

/** @import {Child, Children} from "../lib/dom.js" */

/**
 * A row of choices, of which one is on.
 * @template T
 * @param {string} label
 * @param {[T, Child][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function choices(label, options, chosen, choose) {
  return chips(label, options, (value) => value === chosen, choose);
}

/**
 * A row of choices, of which any may be on.
 * @template T
 * @param {string} label
 * @param {[T, Child][]} options
 * @param {(value: T) => boolean} isOn
 * @param {(value: T) => unknown} press
 */
export function chips(label, options, isOn, press) {
  return h(
    ".chips",
    { role: "group", "aria-label": label },
    options.map(([value, shown]) =>
      h(
        "button.chip",
        { type: "button", "aria-pressed": isOn(value), onclick: () => press(value) },
        shown,
      ),
    ),
  );
}

/**
 * One choice among many.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 * @param {"bare"} [look] with its label only spoken
 */
export function dropdown(label, options, chosen, choose, look) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    choose(options[target.selectedIndex][0]);
  const select = h(
    "select",
    { "aria-label": label, onchange },
    options.map(([value, shown]) => h("option", { set: { selected: value === chosen } }, shown)),
  );
  return look ? select : h("label.field", null, h("span", null, label), select);
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} set
 */
export function toggle(label, on, set) {
  const props = { type: "button", role: "switch", "aria-label": label, "aria-checked": on };
  return h("button.switch", { ...props, onclick: () => set(!on) });
}

/**
 * @param {string} label
 * @param {number} value
 * @param {{min: number, max: number, step?: number, show?: (value: number) => string}} range
 * @param {(value: number) => unknown} set
 */
export function stepper(label, value, { min, max, step = 1, show = String }, set) {
  return h(
    ".stepper",
    { role: "group", "aria-label": label },
    iconButton("minus", t("{setting}: less", { setting: label }), () =>
      set(Math.max(min, value - step)),
    ),
    h("output", null, show(value)),
    iconButton("plus", t("{setting}: more", { setting: label }), () =>
      set(Math.min(max, value + step)),
    ),
  );
}

/**
 * A control beside its name and a line of help.
 * @param {Child} title
 * @param {Child} help
 * @param {Children} control
 */
export function setting(title, help, ...control) {
  const name = h(".setting-name", null, h("b", null, title), help && h("small", null, help));
  return h(".setting", { key: typeof title === "string" ? title : null }, name, control);
}

/**
 * @param {string} label
 * @param {string} name its key in what `form` hands over
 * @param {Record<string, unknown>} [props]
 */
export function textField(label, name, props) {
  return h(
    "label.field",
    null,
    h("span", null, label),
    h("input", { name, autocomplete: "off", ...props }),
  );
}

/**
 * @param {(fields: Record<string, string>) => unknown} submit
 * @param {Children} children
 */
export function form(submit, ...children) {
  const onsubmit = (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const fields = [...new FormData(event.target)].map(([name, value]) => [name, String(value)]);
    submit(Object.fromEntries(fields));
  };
  return h("form", { onsubmit }, children);
}

/**
 * A handler for an input's text.
 * @param {(text: string) => unknown} use
 */
export const withText = (use) => (/** @type {{target: HTMLInputElement}} */ event) =>
  use(event.target.value);
