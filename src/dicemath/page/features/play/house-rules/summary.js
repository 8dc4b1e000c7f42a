// House rules in words, to be read and not changed.

import { h } from "../../../lib/dom.js";
import { t, tIn } from "../../../lib/words.js";
import { operatorFor } from "../../../ui/operators.js";
import { applies, differences, nearestPreset } from "./settings.js";

/** @import {FieldDescription, SettingsDescription} from "../../../generated/api.js" */
/** @import {Settings} from "./settings.js" */

/**
 * What these settings add to the preset that they are most like, which is named if `named`.
 * @param {SettingsDescription} info
 * @param {Settings} settings
 * @param {{named?: boolean}} [options]
 */
export function ruleTags(info, settings, { named = false } = {}) {
  const { preset, exact } = nearestPreset(info, settings);
  const tags = differences(info, settings, preset.settings).map((name) =>
    t("{setting}: {value}", {
      setting: info.fields[name].title ?? name,
      value: inWords(info.fields[name], settings[name]),
    }),
  );
  if (!exact) tags.unshift(t("Based on {preset}", { preset: preset.title }));
  else if (named) tags.unshift(preset.title);
  return (
    tags.length > 0 &&
    h(
      "ul.rule-tags",
      { "aria-label": t("The rules in force") },
      tags.map((tag) => h("li", null, tag)),
    )
  );
}

/**
 * Every setting that applies. Other players are not told the round code, so it is left out.
 * @param {SettingsDescription} info
 * @param {Settings} settings
 */
export function ruleList({ fields }, settings) {
  const shown = Object.entries(fields).filter(
    ([name, field]) => field.title && name !== "code" && applies(field, settings),
  );
  return h(
    "dl.rule-list",
    null,
    shown.map(([name, field]) =>
      h("div", null, h("dt", null, field.title), h("dd", null, inWords(field, settings[name]))),
    ),
  );
}

/** `1–12`, or `2, 3`. @param {unknown[]} numbers */
export function runs(numbers) {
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
export function clockWords(seconds) {
  return seconds > 60 && seconds % 60 === 0
    ? t("{minutes} min", { minutes: seconds / 60 })
    : t("{seconds} s", { seconds });
}

/**
 * @param {FieldDescription} field
 * @param {any} value
 * @returns {string}
 */
function inWords(field, value) {
  const label = field.labels?.find(([choice]) => choice === value);
  if (label) return label[1];
  if (value === null || value.length === 0) return tIn("a setting's value", "None");
  if (typeof value === "boolean")
    return value ? tIn("a setting's value", "On") : tIn("a setting's value", "Off");
  switch (field.widget) {
    case "operations":
    case "card-order":
      return [...value].map((op) => operatorFor(op)?.inList).join(" ");
    case "faces":
    case "numbers":
      return runs(value);
    case "dice-faces":
      return value.map(runs).join("; ");
    case "poly-dice":
      return value.map((/** @type {number} */ sides) => `1–${sides}`).join("; ");
    case "own-board":
      return `${3 * Math.sqrt(value.length)}×${3 * Math.sqrt(value.length)}`;
    case "per-seat":
      return value.map(clockWords).join(", ");
  }
  if (Array.isArray(value)) return value.map((each) => inWords({}, each)).join(", ");
  return field.unit === "seconds" && typeof value === "number" ? clockWords(value) : `${value}`;
}
