// Homework and checks that are waiting for the present learner.

import { ask } from "../../lib/api.js";
import { go } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { dayName } from "../homework/due.js";

/**
 * @param {string} learner_id
 * @param {import("../../generated/api.js").WaitingHomework} work
 * @returns {import("./next-thing.js").Thing}
 */
export function waitingHomework(learner_id, { id, kind, due_day, late, done, length }) {
  const when = late ? t("You can still do it") : t("Due {date}", { date: dayName(due_day) });
  return {
    title: kind === "check" ? t("Your check") : t("Your homework"),
    detail: `${t("{done} of {total} done", { done, total: length })} · ${when}`,
    picture: icon(kind === "check" ? "check" : "edit"),
    does: async () =>
      go(`room/${(await ask("begin_homework", { learner_id, homework_id: id })).id}`),
  };
}
