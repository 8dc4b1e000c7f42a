// The row of presets and kept house rules. No tap on it loses what somebody has set.

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { chips } from "../../../ui/controls.js";
import { maths } from "../../../ui/maths.js";
import { keptAs, keptRules } from "./kept.js";
import { differences, nearestPreset, perPlayer, withPreset } from "./settings.js";

/** @import {Child} from "../../../lib/dom.js" */
/** @import {Rules} from "./kept.js" */
/** @import {Settings} from "./settings.js" */
/** @typedef {{on: boolean, settings: Settings}} Choice */

/**
 * Nameless rules that a tap replaced, which stay on offer while their screen does.
 * @type {WeakMap<Rules["presets"], Settings>}
 */
const replaced = new WeakMap();

/** @type {Record<string, string>} */
const SIGNS = { sums: "3 + 4", tables: "3 × 4", powers: "7^{2}" };

/**
 * The names of the presets for each kind of maths; or of them all, where a game has no levels.
 * @param {Rules} info
 */
export function levelsOf({ preset_for = {}, presets }) {
  const levels = [...new Set(Object.keys(SIGNS).flatMap((topic) => preset_for[topic] ?? []))];
  return levels.length ? levels : presets.map(({ name }) => name);
}

/**
 * For two of a class. A lesson on powers may be any class's, so there the quick game comes first.
 * @param {import("../../../generated/api.js").GameInfo} info
 * @param {"sums" | "tables" | "powers"} topic
 */
export function rulesInClass({ presets, preset_for }, topic) {
  const names = [topic === "powers" && "quick", preset_for[topic]];
  const [usual] = names.flatMap((wanted) => presets.filter(({ name }) => name === wanted));
  return (usual ?? presets[0]).settings;
}

/**
 * @param {string} label
 * @param {Rules} info
 * @param {Settings} settings
 * @param {(settings: Settings) => unknown} change
 * @param {string[]} [offered] the presets to show, besides one that is chosen
 */
export function presetChips(label, info, settings, change, offered = levelsOf(info)) {
  const kept = keptAs(info, settings);
  const { preset: nearest, exact } = nearestPreset(info, settings);
  const ownCode = settings.code && settings.code !== kept?.settings.code ? settings.code : null;
  // What belongs to a kept set is safe in it, and would be unwelcome in a preset.
  const carried = kept ? { code: ownCode, ...perPlayer(info, settings) } : settings;
  const isPlain = !differences(info, settings, nearest.settings).length;
  const earlier = replaced.get(info.presets);

  const shown = [...new Set(exact ? [...offered, nearest.name] : offered)].flatMap((name) =>
    info.presets.filter((preset) => preset.name === name),
  );
  const signsOf = (/** @type {string} */ preset) => {
    const topics = Object.entries(info.preset_for ?? {}).filter(([, name]) => name === preset);
    return (
      topics.length === 1 && h("span.signs", { "aria-hidden": true }, maths(SIGNS[topics[0][0]]))
    );
  };
  /** @type {[Choice, Child][]} */
  const options = shown.map((preset) => [
    {
      on: preset === nearest && (kept ? isPlain : exact),
      settings: withPreset(info, carried, preset),
    },
    [signsOf(preset.name), preset.title],
  ]);
  for (const { name, settings: own } of keptRules(info)) {
    options.push([
      {
        on: name === kept?.name,
        settings: { ...own, ...perPlayer(info, settings), code: own.code ?? ownCode },
      },
      name,
    ]);
  }
  if (earlier && !keptAs(info, earlier)) {
    const on = !differences(info, settings, earlier).length;
    options.push([{ on, settings: earlier }, t("Your house rules")]);
  }

  const choose = (/** @type {Choice} */ choice) => {
    const lost = differences(info, settings, choice.settings);
    const set = differences(info, settings, nearest.settings);
    if (!kept && lost.length && (!exact || lost.some((name) => set.includes(name))))
      replaced.set(info.presets, settings);
    change(choice.settings);
  };
  return h(
    ".presets",
    null,
    chips(label, options, ({ on }) => on, choose),
  );
}
