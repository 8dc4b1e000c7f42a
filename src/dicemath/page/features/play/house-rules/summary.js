// House rules in words, to be read and not changed. The words are Python's, as on paper.

import { ask, reasonFor } from "../../../lib/api.js";
import { h, render } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { differences, nearestPreset } from "./settings.js";

/** @import {GameInfo} from "../../../generated/api.js" */
/** @import {Child} from "../../../lib/dom.js" */
/** @import {Settings} from "./settings.js" */

class RulesInWords extends HTMLElement {
  #asked = "";

  /** @param {{name: string, settings: Settings, names: string[], draw: (rules: [string, string][]) => Child}} rules */
  set rules({ draw, ...question }) {
    const asked = JSON.stringify(question);
    if (asked === this.#asked) return;
    this.#asked = asked;
    const show = (/** @type {[string, string][]} */ rules) =>
      asked === this.#asked && render(this, draw(rules));
    if (!question.names.length) show([]);
    else ask("word_settings", question).then(show, (error) => reasonFor(error) && show([]));
  }
}
customElements.define("rules-in-words", RulesInWords);

/**
 * What these settings add to the preset that they are most like, which is named if `named`.
 * @param {GameInfo} info
 * @param {Settings} settings
 * @param {{named?: boolean}} [options]
 */
export function ruleTags(info, settings, { named = false } = {}) {
  const { preset, exact } = nearestPreset(info, settings);
  const names = differences(info, settings, preset.settings);
  const base = exact ? named && preset.title : t("Based on {preset}", { preset: preset.title });
  const draw = (/** @type {[string, string][]} */ rules) =>
    h(
      "ul.rule-tags",
      { "aria-label": t("The rules in force") },
      base && h("li", null, base),
      rules.map(([setting, value]) => h("li", null, t("{setting}: {value}", { setting, value }))),
    );
  const rules = { name: info.name, settings, names, draw };
  return Boolean(base || names.length) && h("rules-in-words", { set: { rules } });
}

/**
 * Every setting that applies. Other players are not told the round code, so it is left out.
 * @param {GameInfo} info
 * @param {Settings} settings
 */
export function ruleList({ name, fields }, settings) {
  const names = Object.keys(fields).filter((name) => fields[name].title && name !== "code");
  const draw = (/** @type {[string, string][]} */ rules) =>
    h(
      "dl.rule-list",
      null,
      rules.map(([title, value]) => h("div", null, h("dt", null, title), h("dd", null, value))),
    );
  return h("rules-in-words", { set: { rules: { name, settings, names, draw } } });
}
