// The switches for large text and the other aids: one's own, and a pupil's for their teacher.

import { hasAid, turnAid } from "../../lib/aids.js";
import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { playing } from "../../lib/playing.js";
import { refresh } from "../../lib/router.js";
import { voice } from "../../lib/speech.js";
import { t } from "../../lib/words.js";
import { setting, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";

/** @import {Aid} from "../../lib/aids.js" */

/** @type {[aid: Aid, title: string, help?: string][]} */
const AIDS = [
  ["large_text", t("Large text")],
  ["plain_font", t("Plain letters")],
  ["high_contrast", t("High contrast")],
  ["numerals", t("Numbers on the dice"), t("In place of spots.")],
  ["read_aloud", t("Read aloud"), t("Tap any words, sum or dice to hear them.")],
];

/**
 * @param {string} [look] a class for it
 * @param {() => void} [before] such as closing the menu that it is in
 */
export function aidsButton(look, before) {
  const onclick = () => [before?.(), openOwnAids()];
  return h("button", { class: look, type: "button", onclick }, icon("eye"), t("Easier to read"));
}

async function openOwnAids() {
  const [learner, hadNumerals] = [playing(), hasAid("numerals")];
  const dialog = openDialog(t("Easier to read"), ({ redraw }) =>
    h(
      ".dialog-body",
      null,
      h(
        "p.muted",
        null,
        learner
          ? t("These are kept for {name}.", { name: shortName(learner.name) })
          : t("These are kept on this device."),
      ),
      switches(hasAid, (aid, on) => turnAid(aid, on).then(redraw)),
      hasAid("read_aloud") &&
        !voice() &&
        h(
          "p.notice",
          null,
          t("This device has no voice for this language. Add one in its settings."),
        ),
    ),
  );
  // A device may list its voices late.
  globalThis.speechSynthesis?.addEventListener("voiceschanged", dialog.redraw);
  await dialog.closed;
  globalThis.speechSynthesis?.removeEventListener("voiceschanged", dialog.redraw);
  if (hasAid("numerals") !== hadNumerals) refresh();
}

/**
 * For a teacher.
 * @param {string} learner_id
 * @param {string} name
 */
export async function openAidsOf(learner_id, name) {
  let aids = await ask("learner_aids", { learner_id });
  openDialog(t("Easier to read"), ({ redraw }) => {
    const turn = async (/** @type {Aid} */ aid, /** @type {boolean} */ on) => {
      aids = await ask("turn_aid", { learner_id, aid, on });
      redraw();
    };
    return h(
      ".dialog-body",
      null,
      h("p.muted", null, t("{name} gets these on any device, from their next screen.", { name })),
      switches((aid) => aids.includes(aid), turn),
    );
  });
}

/**
 * @param {(aid: Aid) => boolean} isOn
 * @param {(aid: Aid, on: boolean) => unknown} turn
 */
function switches(isOn, turn) {
  return AIDS.map(([aid, title, help]) =>
    setting(
      title,
      help,
      toggle(title, isOn(aid), (on) => turn(aid, on)),
    ),
  );
}
