// Choosing an avatar.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { reloadHousehold } from "../../lib/playing.js";
import { t } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";
import { openDialog } from "../../ui/dialog.js";

/** @import {LearnerSummary} from "../../generated/api.js" */
/** @typedef {LearnerSummary["avatar"]} Avatar */

/** @type {Record<Avatar & keyof typeof import("../../ui/characters/avatars.js").AVATARS, string>} */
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
 * @param {Avatar | null} chosen
 * @param {(avatar: Avatar) => unknown} choose
 */
export function avatarChoices(chosen, choose) {
  return h(
    ".avatar-choices",
    { role: "group", "aria-label": t("Pick your animal") },
    /** @type {Avatar[]} */ (Object.keys(NAMES)).map((avatar) =>
      h(
        "button",
        {
          type: "button",
          "aria-label": NAMES[avatar],
          "aria-pressed": avatar === chosen,
          onclick: () => choose(avatar),
        },
        face(avatar, avatar === chosen ? "cheering" : "calm"),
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
        learner.avatar = avatar;
        await reloadHousehold();
        close();
      }),
    ),
  ).closed;
}
