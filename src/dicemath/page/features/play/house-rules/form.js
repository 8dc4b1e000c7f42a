// The House rules form, drawn from a game's settings as the application describes them.

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { setting } from "../../../ui/controls.js";
import { applies, nearestPreset } from "./settings.js";
import { plainWidget, WIDGETS } from "./widgets.js";

/** @import {GameInfo, SettingsDescription} from "../../../generated/api.js" */
/** @import {Settings} from "./settings.js" */
/** @import {Limits, Schema, Widgets} from "./widgets.js" */
/**
 * @typedef {object} FormOptions
 * @property {string[]} [names] the players', by seat
 * @property {Widgets} [widgets]
 * @property {(name: string) => boolean} [only] picks the settings to show
 * @property {string | null} [refused] the setting to mark as wrong
 */

// The order of the form's headings. Any others follow these.
const GROUPS = [t("Playing"), t("Lesson"), t("Board"), t("Maths"), t("Clocks"), t("Extra turns")];

/**
 * @param {SettingsDescription} info
 * @param {Settings} settings
 * @param {(settings: Settings) => void} change
 * @param {FormOptions} [options]
 */
export function settingsForm(info, settings, change, options = {}) {
  const { names = [], widgets, only = () => true, refused } = options;
  const usual = nearestPreset(info, settings).preset?.settings ?? {};
  const fields = Object.entries(info.fields).filter(
    ([name, schema]) => schema.group && only(name) && applies(schema, settings),
  );
  const groups = new Set([...GROUPS, ...fields.map(([, schema]) => schema.group)]);
  return [...groups].map((group) => {
    const rows = fields
      .filter(([, schema]) => schema.group === group)
      .map(([name, described]) => {
        const schema = /** @type {Schema & Limits} */ (described);
        const set = (/** @type {unknown} */ value, others = {}) =>
          change({ ...settings, ...others, [name]: value });
        const widget = { ...WIDGETS, ...widgets }[schema.widget ?? ""] ?? plainWidget;
        const control = widget({ schema, value: settings[name], set, settings, usual, names });
        return h(
          "div",
          { key: name, class: name === refused && "refused-setting" },
          setting(schema.title, schema.description, control),
        );
      });
    return rows.length > 0 && h("section.settings", { key: group }, h("h3", null, group), rows);
  });
}

/**
 * Brings the refused setting into sight, from behind a fold or below the edge.
 * @param {ParentNode} within
 */
export function showRefused(within) {
  const row = within.querySelector(".refused-setting");
  row?.closest("details")?.setAttribute("open", "");
  row?.scrollIntoView({ block: "nearest" });
}

/**
 * The widgets that a game adds, from its `widgets.js`.
 * @param {GameInfo} info
 * @returns {Promise<Widgets>}
 */
export async function widgetsOf(info) {
  const own = Object.values(info.fields).some(({ widget }) => widget && !WIDGETS[widget]);
  return own ? (await import(`../../../games/${info.name}/widgets.js`)).widgets : {};
}
