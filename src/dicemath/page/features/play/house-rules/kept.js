// House rules that have been given a name. They stay in this browser; a link carries them further.

import { Refused } from "../../../lib/api.js";
import { recall, remember } from "../../../lib/memory.js";
import { t } from "../../../lib/words.js";
import { completed, differences, nearestPreset } from "./settings.js";

/** @import {SettingsDescription} from "../../../generated/api.js" */
/** @import {Settings} from "./settings.js" */
/** @typedef {SettingsDescription & {name: string}} Rules a game's settings, under its name */
/** @typedef {{name: string, settings: Settings}} Kept */

export const LONGEST_NAME = 30;

/** @type {(info: Rules) => Kept[]} */
const stored = (info) => recall(`rules.${info.name}`, []);

/**
 * @param {Rules} info
 * @returns {Kept[]}
 */
export function keptRules(info) {
  return stored(info).map(({ name, settings }) => ({ name, settings: completed(info, settings) }));
}

/**
 * It takes the place of any set of the same name.
 * @param {Rules} info
 * @param {Kept} kept
 */
export function keepRules(info, kept) {
  const all = [...stored(info).filter(({ name }) => name !== kept.name), kept];
  remember(`rules.${info.name}`, all);
  if (JSON.stringify(stored(info)) !== JSON.stringify(all)) {
    const message = t("This browser won't keep anything. Save the link instead.");
    throw new Refused({ code: "unavailable", message });
  }
}

/**
 * @param {Rules} info
 * @param {string} name
 */
export function forgetRules(info, name) {
  remember(
    `rules.${info.name}`,
    stored(info).filter((kept) => kept.name !== name),
  );
}

/**
 * The kept set that these settings are. Another round code, or none, does not change their name.
 * @param {Rules} info
 * @param {Settings} settings
 */
export function keptAs(info, settings) {
  const latestFirst = keptRules(info).reverse();
  /** @type {(base: Settings) => boolean} */
  const alike = (base) => differences(info, settings, base).every((name) => name === "code");
  const exact = latestFirst.find((kept) => !differences(info, settings, kept.settings).length);
  if (exact || alike(nearestPreset(info, settings).preset.settings)) return exact;
  return latestFirst.find((kept) => alike(kept.settings));
}
