// One kind of sheet, with the choices made for it, and the form that changes them.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { languageChoices } from "../../ui/choosing-language.js";
import { setting, withText } from "../../ui/controls.js";
import { itemsIn } from "../../ui/typed.js";
import { settingsForm } from "../play/house-rules/form.js";
import { presetChips } from "../play/house-rules/presets.js";
import { blurbOf, nearestPreset, withoutHiddenFault } from "../play/house-rules/settings.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Settings} from "../play/house-rules/settings.js" */
/** @import {Widgets} from "../play/house-rules/widgets.js" */
/** @import {Screens, SettingsDescription, SheetInfo} from "../../generated/api.js" */

/**
 * The house rules that are in sight. The rest wait behind a fold, or mean nothing on paper.
 * @type {Record<string, string[]>}
 */
const IN_SIGHT = {
  board: ["own_board"],
  worksheet: ["difficulty", "targets"],
  clear: ["numbers"],
  scores: ["points_to_win"],
};
/** @type {Record<string, string>} */
const WORKSHEET_FOR = { sums: "junior", tables: "tables" };
const SCREEN_ONLY = ["hints", "real_dice", "code"];

/** @type {Widgets} */
const WIDGETS = {
  language: ({ value, set }) => languageChoices(value, set),
  text: ({ schema, value, set }) =>
    h("input.list", {
      "aria-label": schema.title,
      maxlength: schema.maxLength,
      autocomplete: "off",
      set: { value },
      oninput: withText(set),
    }),
  names: ({ schema, value, set }) =>
    h("input.list", {
      "aria-label": schema.title,
      autocomplete: "off",
      value: value.join(","), // only at first, so that the commas stay those that were typed
      oninput: withText((text) => set(text ? itemsIn(text) : [])),
    }),
};

export class Order {
  /** @type {string | null | undefined} */
  refused = null;

  /**
   * @param {SheetInfo} info
   * @param {Screens["print"]} usual
   * @param {Widgets} widgets the game's own
   */
  constructor(info, { code, topic, tables }, widgets) {
    this.info = info;
    this.widgets = { ...widgets, ...WIDGETS };
    this.dealsDice = ["board", "worksheet", "facts", "clear"].includes(info.name);
    this.code = code;
    /** @type {Settings} */
    this.choices = Object.fromEntries(
      Object.entries(info.fields).map(([name, field]) => [name, field.default]),
    );
    if (info.name === "facts")
      Object.assign(this.choices, { ask: topic === "sums" ? "sums" : "times", tables });
    const presets = info.rules?.presets ?? [];
    const suited = (
      info.rules && "preset_for" in info.rules ? info.rules.preset_for : WORKSHEET_FOR
    )[topic];
    // The first is the leaflet's own game, which suits whoever has met powers.
    const preset = topic !== "powers" && presets.find(({ name }) => name === suited);
    this.rules = (preset || presets[0])?.settings ?? {};
  }

  /** @param {Settings} paper the choices that all sheets share */
  body(paper) {
    const code = this.dealsDice ? this.code : null;
    const sheet = { ...this.choices, ...paper };
    if (this.rules.own_board) Object.assign(sheet, { count: 1 });
    if (this.info.rules) return { ...sheet, settings: { ...this.rules, code } };
    return code ? { ...sheet, code } : sheet;
  }

  /**
   * @param {Settings} paper
   * @param {() => void} changed
   */
  form(paper, changed) {
    const { info, widgets } = this;
    const inSight = IN_SIGHT[info.name] ?? [];
    const spent = (/** @type {string} */ name) =>
      (name === "count" && this.rules.own_board) ||
      (name === "difficulty" && this.choices.three_levels);
    /** @type {(described: SettingsDescription, values: Settings, keep: (values: Settings) => void, only: (name: string) => boolean) => Child} */
    const part = (described, values, keep, only) =>
      settingsForm(
        described,
        values,
        (now) => {
          keep(now);
          changed();
        },
        { widgets, refused: this.refused, only: (name) => only(name) && !spent(name) },
      );
    const rules = (/** @type {(name: string) => boolean} */ only) =>
      part(
        info.rules ?? { fields: {}, presets: [] },
        this.rules,
        (now) => Object.assign(this, { rules: now }),
        only,
      );
    const own = (/** @type {Settings} */ values, /** @type {boolean} */ shared) =>
      part(
        { fields: info.fields, presets: [] },
        values,
        (now) => Object.assign(values, now),
        (name) => name in paper === shared,
      );
    return [
      h(
        ".plain",
        { key: info.name },
        info.rules && [
          this.#presets(info.rules, changed),
          h(
            "div",
            null,
            rules((name) => inSight.includes(name)),
          ),
        ],
        own(this.choices, false),
        this.dealsDice && this.#codeField(changed),
      ),
      this.dealsDice &&
        info.rules &&
        h(
          "details",
          { key: info.name },
          h("summary", null, t("House rules")),
          rules((name) => !inSight.includes(name) && !SCREEN_ONLY.includes(name)),
        ),
      h(".plain.paper", null, own(paper, true)),
    ];
  }

  /**
   * Takes note of the setting that a preview was refused for, or of none.
   * @param {string | null | undefined} field
   * @returns {boolean} whether it was out of sight and has been put right, so as to try again
   */
  blame(field) {
    const rules = this.info.rules && withoutHiddenFault(this.info.rules, this.rules, field);
    const choices = withoutHiddenFault(this.info, this.choices, field);
    this.rules = rules ?? this.rules;
    Object.assign(this.choices, choices);
    this.refused = rules || choices ? null : field;
    return !!(rules || choices);
  }

  /**
   * @param {SettingsDescription} rules
   * @param {() => void} changed
   */
  #presets(rules, changed) {
    // A worksheet's rolls are a lesson's, so it offers the rules that were kept for lessons.
    const info = { name: "classroom", ...rules };
    const { preset, exact } = nearestPreset(info, this.rules);
    const choose = (/** @type {Settings} */ { code, ...settings }) => {
      this.rules = { ...settings, code: null };
      this.code = code ?? this.code;
      changed();
    };
    const offered = presetChips(
      t("Start from"),
      info,
      this.rules,
      choose,
      info.presets.map(({ name }) => name),
    );
    return setting(t("Start from"), exact && blurbOf(info, this.rules, preset), offered);
  }

  /** @param {() => void} changed */
  #codeField(changed) {
    const use = async (/** @type {string} */ code) => {
      this.code = code.trim() || (await ask("fresh_round_code", {}));
      changed();
    };
    return setting(
      t("Round code"),
      this.info.rules &&
        t("With the house rules at the foot of the sheet, it deals the same in the app."),
      h(
        ".row",
        null,
        h("input.code", {
          "aria-label": t("Round code"),
          autocomplete: "off",
          set: { value: this.code },
          onchange: withText(use),
        }),
        h("button", { onclick: () => use("") }, t("Shuffle")),
      ),
    );
  }
}
