// The House rules dialog.

import { ask, Refused, reasonFor } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { setting } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { icon } from "../../../ui/icon.js";
import { settingsForm, showRefused, widgetsOf } from "./form.js";
import { levelsOf, presetChips } from "./presets.js";
import { withoutHiddenFault, withPreset } from "./settings.js";
import { keepAndShare } from "./sharing.js";

/** @import {GameInfo} from "../../../generated/api.js" */
/** @import {Settings} from "./settings.js" */

/**
 * Resolves to settings that have been checked, or to nothing if the dialog is dismissed.
 * @param {GameInfo} info
 * @param {Settings} settings
 * @param {string[]} names
 * @returns {Promise<Settings | undefined>}
 */
export async function askHouseRules(info, settings, names) {
  const widgets = await widgetsOf(info);
  /** @type {{message: string, field?: string | null} | null} */
  let trouble = null;
  /** @type {import("../../../ui/dialog.js").Dialog<Settings>} */
  const dialog = openDialog(t("House rules"), draw, "wide");
  return dialog.closed;

  function draw() {
    const options = { names, widgets, refused: trouble?.field };
    const isBasic = (/** @type {string} */ name) => info.basics.includes(name);
    const levels = levelsOf(info);
    const start = (/** @type {typeof info.presets[number]} */ preset) =>
      change(withPreset(info, settings, preset));
    const others = info.presets
      .filter(({ name }) => !levels.includes(name))
      .map((preset) =>
        h("button.chip", { title: preset.blurb, onclick: () => start(preset) }, preset.title),
      );
    const rest = [
      others.length > 0 && setting(t("Start from"), null, h(".chips", null, others)),
      settingsForm(info, settings, change, { ...options, only: (name) => !isBasic(name) }),
    ];
    return [
      h(
        ".dialog-body",
        null,
        presetChips(t("Maths"), info, settings, change),
        h(".basics", null, settingsForm(info, settings, change, { ...options, only: isBasic })),
        info.basics.length ? h("details", null, h("summary", null, t("More")), rest) : rest,
      ),
      h(
        ".dialog-foot.rules-foot",
        null,
        h("p.trouble", { role: "alert" }, trouble?.message),
        h("button", { onclick: keep }, icon("star"), t("Keep or share")),
        h("button.primary", { onclick: save }, t("Done")),
      ),
    ];
  }

  /** @param {Settings} changed */
  function change(changed) {
    // The message stays: clearing it would move Done from under the finger that is pressing it.
    settings = changed;
    dialog.redraw();
  }

  async function save() {
    const sound = await vetted();
    if (sound) dialog.close(sound);
  }

  async function keep() {
    const sound = await vetted();
    if (!sound) return;
    trouble = null;
    change(sound);
    await keepAndShare(info, sound);
    dialog.redraw();
  }

  /** @returns {Promise<Settings | null>} null once the refusal is on show */
  async function vetted() {
    // A field gives its text on losing the focus, which a tap on a button in Safari does not take.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    try {
      return await ask("vet_settings", { name: info.name, settings });
    } catch (error) {
      const field = error instanceof Refused ? error.field : null;
      const mended = withoutHiddenFault(info, settings, field);
      if (mended) {
        settings = mended;
        return vetted();
      }
      trouble = { message: reasonFor(error), field };
      dialog.redraw();
      showRefused(document.querySelector(".rules-foot")?.parentNode ?? document);
      return null;
    }
  }
}
