// A pupil who leaves a class: for another, for the archive, or for good.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { href } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { confirmErasing } from "./archive.js";

/** @import {Enrolled} from "../../generated/api.js" */
/** @import {ClassPage} from "../../ui/class-tab.js" */

/**
 * @param {ClassPage} page
 * @param {string} learner
 * @param {() => unknown} done
 */
export function openMove({ saved, reload }, learner, done) {
  openDialog(t("Move to another class"), ({ close }) => {
    const move = async (/** @type {string} */ to) => {
      await ask("move_pupil", { class_id: saved.id, learner, to });
      await reload();
      close();
      done();
    };
    const choice = (/** @type {{id: string, name: string}} */ { id, name }) =>
      h("button", { key: id, onclick: () => move(id) }, shortName(name));
    return h(
      ".dialog-body.stack",
      null,
      h("p.muted", null, t("Their record and their card go with them.")),
      h(".name-grid", null, saved.others.map(choice)),
    );
  });
}

/** @param {ClassPage} page */
export function archivedPupils({ saved, reload }) {
  const row = (/** @type {Enrolled} */ { id: learner, name }) => {
    const who = { class_id: saved.id, learner };
    const restore = () => ask("move_pupil", { ...who, to: saved.id }).then(reload);
    const erase = async () => {
      const detail = t(
        "Their name goes from every lesson and report, and their practice goes too.",
      );
      if (await confirmErasing(name, detail)) await ask("delete_pupil", who).then(reload);
    };
    return h(
      "li",
      { key: learner },
      h(".grow", null, h("a", { href: href(`progress/${learner}`) }, shortName(name))),
      !saved.archived_at && h("button", { onclick: restore }, icon("undo"), t("Restore")),
      h("button.danger", { onclick: erase }, icon("bin"), t("Erase for good")),
    );
  };
  return (
    saved.leavers.length > 0 &&
    h(
      "details.card",
      { key: "archived" },
      h("summary", null, t("Archived pupils")),
      h("ul.records", null, saved.leavers.map(row)),
    )
  );
}
