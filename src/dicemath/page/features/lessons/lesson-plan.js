// Choosing a lesson's settings.

import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { tablesButton } from "../../ui/table-chips.js";
import { askHouseRules } from "../play/house-rules/dialog.js";
import { presetChips } from "../play/house-rules/presets.js";
import { nearestPreset } from "../play/house-rules/settings.js";
import { ruleTags } from "../play/house-rules/summary.js";

/** @import {GameInfo} from "../../generated/api.js" */
/** @import {Settings} from "../play/house-rules/settings.js" */

/**
 * The presets, and the House rules behind them.
 * @param {GameInfo} info
 * @param {Settings} settings
 * @param {(settings: Settings) => unknown} change
 */
export function lessonPlan(info, settings, change) {
  const { preset, exact } = nearestPreset(info, settings);
  const [isPlain, isTables] = [exact && !settings.code, settings.target === "product"];
  const changeRules = async () => {
    const changed = await askHouseRules(info, settings, []);
    change(changed ?? settings); // a set may have been kept, even so
  };
  return h(
    ".stack.lesson-plan",
    null,
    presetChips(t("Kind of lesson"), info, settings, change),
    h(
      ".row",
      null,
      isTables && tablesButton(settings.tables, (tables) => change({ ...settings, tables })),
      !(isTables && isPlain) && h("p.muted", null, isPlain ? preset.blurb : outline(settings)),
      h("button", { type: "button", onclick: changeRules }, icon("rules"), t("House rules")),
    ),
    ruleTags(info, { ...settings, tables: [] }),
  );
}

/** @param {Settings} settings */
function outline({ rounds, round_seconds: seconds, code }) {
  if (code) {
    return seconds
      ? tn(
          "{count} round of {seconds} seconds, on the dice of {code}",
          "{count} rounds of {seconds} seconds, on the dice of {code}",
          rounds,
          { seconds, code },
        )
      : tn(
          "{count} round with no clock, on the dice of {code}",
          "{count} rounds with no clock, on the dice of {code}",
          rounds,
          { code },
        );
  }
  return seconds
    ? tn(
        "{count} round of {seconds} seconds, by your house rules",
        "{count} rounds of {seconds} seconds, by your house rules",
        rounds,
        { seconds },
      )
    : tn(
        "{count} round with no clock, by your house rules",
        "{count} rounds with no clock, by your house rules",
        rounds,
      );
}
