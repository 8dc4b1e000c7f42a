// House rules that have been given a name. A link carries them to other people.

import { ask } from "../../../lib/api.js";
import { household, reloadHousehold } from "../../../lib/playing.js";
import { completed, differences, forAnyone, nearestPreset } from "./settings.js";

/** @import {SettingsDescription} from "../../../generated/api.js" */
/** @import {Settings} from "./settings.js" */
/** @typedef {SettingsDescription & {name: string, preset_for?: Record<string, string>}} Rules a game's settings, under its name */
/** @typedef {{name: string, settings: Settings}} Kept */

export const LONGEST_NAME = 30;

/**
 * @param {Rules} info
 * @returns {Kept[]}
 */
export function keptRules(info) {
  return household()
    .rules.filter(({ game }) => game === info.name)
    .map(({ name, settings }) => ({ name, settings: forAnyone(info, completed(info, settings)) }));
}

/**
 * It takes the place of any set of the same name.
 * @param {Rules} info
 * @param {Kept} kept
 */
export async function keepRules(info, kept) {
  await ask("keep_rules", { game: info.name, ...kept });
  await reloadHousehold();
}

/**
 * @param {Rules} info
 * @param {string} name
 */
export async function forgetRules(info, name) {
  await ask("forget_rules", { game: info.name, name });
  await reloadHousehold();
}

/**
 * The kept set that these settings are. Another round code, or none, does not change their name.
 * @param {Rules} info
 * @param {Settings} played
 */
export function keptAs(info, played) {
  const settings = forAnyone(info, played);
  const latestFirst = keptRules(info).reverse();
  /** @type {(base: Settings) => boolean} */
  const alike = (base) => differences(info, settings, base).every((name) => name === "code");
  const exact = latestFirst.find((kept) => !differences(info, settings, kept.settings).length);
  if (exact || alike(nearestPreset(info, settings).preset.settings)) return exact;
  return latestFirst.find((kept) => alike(kept.settings));
}
