// Where a link to some homework leads: a pupil says who they are, and it opens.

import { ask, reasonFor } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { household, playAs } from "../../lib/playing.js";
import { go } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { form, textField } from "../../ui/controls.js";
import { useCard } from "../access/login-card.js";
import { face } from "../learners/who.js";

/** @import {LearnerSummary, Screens} from "../../generated/api.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["homework-link"]} data
 */
export function show(root, { id: homework_id, pupils }) {
  const known = household().learners.filter(({ id }) => pupils.includes(id));
  let trouble = "";
  draw();

  /** @param {Promise<LearnerSummary | undefined>} signingIn */
  async function begin(signingIn) {
    try {
      const learner_id = (await signingIn)?.id;
      if (!learner_id) return;
      go(`room/${(await ask("begin_homework", { learner_id, homework_id })).id}`);
    } catch (error) {
      trouble = reasonFor(error);
      draw();
    }
  }

  function draw() {
    const button = (/** @type {LearnerSummary} */ pupil) =>
      h(
        "button.primary.big",
        { onclick: () => begin(playAs(pupil).then(() => pupil)) },
        face(pupil),
        shortName(pupil.name),
      );
    const field = {
      class: "code",
      autocapitalize: "characters",
      spellcheck: "false",
      required: true,
      autofocus: !known.length,
    };
    render(
      root,
      h(
        "section.card.stack.narrow",
        null,
        h("h1", null, t("Your homework")),
        known.map(button),
        form(
          ({ code }) => begin(useCard(code)),
          h(
            ".stack",
            null,
            textField(t("The code on your login card"), "code", field),
            trouble && h("p.notice", { role: "alert" }, trouble),
            h("button.big", { class: !known.length && "primary" }, t("Start")),
          ),
        ),
      ),
    );
  }
}
