// The lessons that have been taught.

import { ask } from "../../lib/api.js";
import { WHEN } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { href } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { confirmDeletion } from "../../ui/dialog.js";
import { iconButton } from "../../ui/icon.js";

/** @typedef {{id: string, status: string, played_at: number, pupils: number, name: string}} Lesson */

/** @param {string} id */
export const deleteLesson = (id) =>
  confirmDeletion(
    t("Delete this lesson?"),
    t("Its answers, its report and its tables go too."),
    () => ask("delete_room", { room_id: id }),
  );

/**
 * @param {Lesson[]} lessons
 * @param {(() => unknown) | false} onDeleted false for one who may not delete
 */
export function lessonList(lessons, onDeleted) {
  return h(
    "ul.records",
    null,
    lessons.map(({ id, status, played_at, pupils, name }) => {
      const when = WHEN.format(played_at);
      return h(
        "li",
        { key: id },
        h(
          ".grow",
          null,
          h("b", null, name || when),
          h("small", null, name && [when, " · "], tn("{count} pupil", "{count} pupils", pupils)),
        ),
        status !== "finished" && h("a.button", { href: href(`room/${id}`) }, t("Carry on")),
        status !== "waiting" && h("a.button", { href: href(`report/${id}`) }, t("Report")),
        onDeleted &&
          iconButton(
            "bin",
            t("Delete the lesson of {when}", { when }),
            async () => (await deleteLesson(id)) && onDeleted(),
          ),
      );
    }),
  );
}
