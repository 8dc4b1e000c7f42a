// Choosing an avatar.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { household, reloadHousehold } from "../../lib/playing.js";
import { t } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";
import { openDialog } from "../../ui/dialog.js";

/** @import {LearnerSummary} from "../../generated/api.js" */
/** @typedef {keyof typeof import("../../ui/characters/avatars.js").AVATARS} Animal */

/** @type {Record<Animal, string>} */
const NAMES = {
  fox: t("Fox"),
  cat: t("Cat"),
  panda: t("Panda"),
  owl: t("Owl"),
  bear: t("Bear"),
  rabbit: t("Rabbit"),
  penguin: t("Penguin"),
  koala: t("Koala"),
  lion: t("Lion"),
  frog: t("Frog"),
  octopus: t("Octopus"),
  pig: t("Pig"),
};

/**
 * @param {string | null} avatar every animal wears what it wears
 * @param {(animal: Animal) => unknown} choose
 */
export function avatarChoices(avatar, choose) {
  const [chosen, ...worn] = avatar?.split(" ") ?? [];
  return h(
    ".avatar-choices",
    { role: "group", "aria-label": t("Pick your animal") },
    /** @type {Animal[]} */ (Object.keys(NAMES)).map((animal) =>
      h(
        "button",
        {
          type: "button",
          "aria-label": NAMES[animal],
          "aria-pressed": animal === chosen,
          onclick: () => choose(animal),
        },
        face([animal, ...worn].join(" "), animal === chosen ? "cheering" : "calm"),
      ),
    ),
  );
}

/**
 * Resolves once the dialog is closed. `learner` then has the avatar that was chosen.
 * @param {LearnerSummary} learner
 */
export function askAvatar(learner) {
  return openDialog(t("Pick your animal"), ({ close }) =>
    h(
      ".dialog-body",
      null,
      avatarChoices(learner.avatar, async (avatar) => {
        await ask("choose_avatar", { learner_id: learner.id, avatar });
        await reloadHousehold();
        learner.avatar = household().learners.find(({ id }) => id === learner.id)?.avatar ?? avatar;
        close();
      }),
    ),
  ).closed;
}
