// Asking a new learner roughly how old they are.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { reloadHousehold } from "../../lib/playing.js";
import { t } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";
import { openDialog } from "../../ui/dialog.js";
import { seatClass } from "../../ui/marker.js";

/** @import {LearnerSummary} from "../../generated/api.js" */
/** @typedef {NonNullable<LearnerSummary["age"]>} Age */

/** @type {[Age, string][]} */
export const AGES = [
  ["5-6", t("6 or under")],
  ["7-8", t("7 or 8")],
  ["9-10", t("9 or 10")],
  ["11-12", t("11 or 12")],
  ["13+", t("13 or more")],
];

/**
 * @param {LearnerSummary} learner
 * @param {() => unknown} then
 */
export function ageQuestion(learner, then) {
  return h(
    "section.age-question.felt",
    { "aria-label": t("How old are you?") },
    face("pip"),
    h(
      "div",
      null,
      h("h2", null, t("How old are you?")),
      h("p", null, t("I'll find you a good place to start.")),
    ),
    ageButtons(learner, then),
  );
}

/**
 * @param {LearnerSummary} learner
 * @param {() => unknown} then
 */
export function askAge(learner, then) {
  openDialog(t("How old are you?"), () =>
    h(".dialog-body.age-question", null, ageButtons(learner, then)),
  );
}

/**
 * @param {LearnerSummary} learner
 * @param {() => unknown} then
 */
function ageButtons(learner, then) {
  async function answer(/** @type {Age} */ age) {
    await ask("say_age", { learner_id: learner.id, age });
    await reloadHousehold();
    then();
  }
  return h(
    ".ages",
    null,
    AGES.map(([age, label], place) =>
      h("button", { class: seatClass(place), onclick: () => answer(age) }, label),
    ),
  );
}
