// Homework and checks that are waiting for the present learner.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { go } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { dayName } from "../homework/due.js";

/** @import {WaitingHomework} from "../../generated/api.js" */

/**
 * @param {string} learner_id
 * @param {WaitingHomework} work
 */
export function waitingHomework(learner_id, { id, kind, due_day, late, done, length }) {
  const begin = async () =>
    go(`room/${(await ask("begin_homework", { learner_id, homework_id: id })).id}`);
  const when = late ? t("You can still do it") : t("Due {date}", { date: dayName(due_day) });
  return h(
    "button.next-thing",
    { key: id, onclick: begin },
    icon(kind === "check" ? "check" : "edit"),
    h(
      "span",
      null,
      h("b", null, kind === "check" ? t("Your check") : t("Your homework")),
      h("small", null, t("{done} of {total} done", { done, total: length })),
      h("small", null, when),
    ),
    icon("next"),
  );
}
