// Who is playing, in the masthead.

import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { playing } from "../../lib/playing.js";
import { t } from "../../lib/words.js";
import { face as character } from "../../ui/characters/face.js";
import { icon } from "../../ui/icon.js";

/** @param {{avatar: string} | undefined} learner nothing for a guest */
export function face(learner) {
  if (!learner) return h("span.face.guest", { "aria-hidden": true }, icon("person"));
  return h("span.learner-face", null, character(learner.avatar));
}

/** @param {() => unknown} onclick */
export function whoButton(onclick) {
  const learner = playing();
  const name = learner ? shortName(learner.name) : t("Guest");
  return h(
    "button.who-button",
    {
      "aria-label": learner
        ? t("{name} is playing. Change", { name })
        : t("Guest: choose who is playing"),
      onclick,
    },
    face(learner),
    h("span", null, name),
  );
}
