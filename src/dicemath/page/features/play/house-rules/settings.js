// A game's settings as values: which of them count, and how they differ from a preset's.

/** @import {FieldDescription, PresetDescription, SettingsDescription} from "../../../generated/api.js" */
/** @typedef {Record<string, any>} Settings */

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Whether a setting is asked for, given the others. One that is not has no effect.
 * @param {FieldDescription} field
 * @param {Settings} settings
 */
export function applies({ when }, settings) {
  return Object.entries(when ?? {}).every(([name, values]) => values.includes(settings[name]));
}

/**
 * Laid over the defaults, since what was remembered may come from another release.
 * @param {SettingsDescription} info
 * @param {Settings} settings
 * @returns {Settings}
 */
export function completed({ presets }, settings) {
  const usual = Object.entries(presets[0].settings);
  return Object.fromEntries(
    usual.map(([name, value]) => [name, name in settings ? settings[name] : value]),
  );
}

/**
 * The names of the settings that apply, and are not as in `base`.
 * @param {SettingsDescription} info
 * @param {Settings} settings
 * @param {Settings} base
 */
export function differences({ fields }, settings, base) {
  return Object.keys(fields).filter(
    (name) => applies(fields[name], settings) && !same(settings[name], base[name]),
  );
}

/**
 * The preset that these settings are most like. They are `exact` if only personal ones differ.
 * @param {SettingsDescription} info
 * @param {Settings} settings
 */
export function nearestPreset(info, settings) {
  const counts = info.presets.map(
    (preset) =>
      differences(info, settings, preset.settings).filter((name) => !info.fields[name].personal)
        .length,
  );
  const fewest = Math.min(...counts);
  return { preset: info.presets[counts.indexOf(fewest)], exact: fewest === 0 };
}

/**
 * What a preset says of itself; or only its name, where a personal setting overrules one of its
 * own, as an own board does "One small board".
 * @param {SettingsDescription} info
 * @param {Settings} settings
 * @param {PresetDescription} preset
 */
export function blurbOf(info, settings, preset) {
  const own = differences(info, preset.settings, info.presets[0].settings);
  return own.every((name) => applies(info.fields[name], settings)) ? preset.blurb : preset.title;
}

/**
 * A preset, with the personal settings, such as an own board or a round code, left as they are.
 * @param {SettingsDescription} info
 * @param {Settings} settings
 * @param {PresetDescription} preset
 * @returns {Settings}
 */
export function withPreset({ fields }, settings, preset) {
  const personal = Object.entries(settings).filter(([name]) => fields[name]?.personal);
  return { ...preset.settings, ...Object.fromEntries(personal) };
}

/**
 * What is given to each player, such as a head start. It is theirs, and no part of a set of rules.
 * @param {Pick<SettingsDescription, "fields">} info
 * @param {Settings} settings
 * @returns {Settings}
 */
export function perPlayer({ fields }, settings) {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => fields[name]?.per_seat));
}

/**
 * @param {SettingsDescription} info
 * @param {Settings} settings
 * @returns {Settings}
 */
export function forAnyone(info, settings) {
  return { ...settings, ...perPlayer(info, info.presets[0].settings) };
}

/**
 * Nobody can mend a setting that is out of sight, and it has no effect, so it goes back to its
 * default. Null if the refused setting is not one of those.
 * @param {Pick<SettingsDescription, "fields">} info
 * @param {Settings} settings
 * @param {string | null | undefined} refused
 * @returns {Settings | null}
 */
export function withoutHiddenFault({ fields }, settings, refused) {
  const field = refused && fields[refused];
  if (!field || applies(field, settings) || same(settings[refused], field.default)) return null;
  return { ...settings, [refused]: field.default };
}
