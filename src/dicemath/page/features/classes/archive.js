// Archiving a class, which can be undone, and erasing it, which can't.

import { ask } from "../../lib/api.js";
import { DAY } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { href } from "../../lib/router.js";
import { verbatim } from "../../lib/verbatim.js";
import { t } from "../../lib/words.js";
import { confirm } from "../../ui/dialog.js";

/** @typedef {{id: string, name: string}} Named */

/** @param {number} at */
export const archivedOn = (at) => t("Archived on {date}", { date: DAY.format(at) });

/** @param {readonly (Named & {archived_at: number | null})[]} classes */
export function archivedClasses(classes) {
  const link = (/** @type {(typeof classes)[number]} */ { id, name, archived_at }) =>
    h(
      "a.button.saved-class",
      { key: id, href: href(`class/${id}`) },
      h("span", null, verbatim(name)),
      archived_at && h("small", null, archivedOn(archived_at)),
    );
  return (
    classes.length > 0 &&
    h(
      "details.card",
      null,
      h("summary", null, t("Archived classes")),
      h(".name-grid.saved-classes", null, classes.map(link)),
    )
  );
}

/**
 * @param {Named} saved
 * @param {() => unknown} done
 */
export async function archiveClass({ id, name }, done) {
  const detail = t(
    "Its link and its pupils' cards stop working. Its reports stay, and you can restore it.",
  );
  if (!(await confirm(t("Archive {name}?", { name }), detail, t("Archive")))) return;
  await ask("archive_class", { class_id: id });
  await done();
}

/**
 * @param {Named & {successor?: string | null}} saved
 * @param {() => unknown} done
 */
export async function restoreClass({ id, name, successor }, done) {
  const detail = t("Its pupils come back from the class that they moved up to.");
  if (successor && !(await confirm(t("Restore {name}?", { name }), detail, t("Restore")))) return;
  await ask("restore_class", { class_id: id });
  await done();
}

/**
 * @param {Named} saved
 * @param {() => unknown} done
 */
export async function eraseClass({ id, name }, done) {
  const detail = t(
    "Its lessons and reports go, and so do its archived pupils. Pupils who are now in another class keep their records.",
  );
  if (!(await confirmErasing(name, detail))) return;
  await ask("delete_class", { class_id: id });
  await done();
}

/**
 * @param {string} name
 * @param {string} detail
 */
export const confirmErasing = (name, detail) =>
  confirm(
    t("Erase {name} for good?", { name }),
    `${detail} ${t("This can't be undone.")}`,
    t("Erase for good"),
  );
