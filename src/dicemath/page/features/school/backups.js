// The administrator's backups: the latest, a second folder, and going back to one.

import { ask, fileLink } from "../../lib/api.js";
import { WHEN } from "../../lib/dates.js";
import { h, render } from "../../lib/dom.js";
import { href, reload } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { form, setting, textField } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { fileButton, send } from "./files.js";

/** @import {ListedBackup, Screens} from "../../generated/api.js" */

/** @type {Record<ListedBackup["reason"], string>} */
const REASONS = {
  daily: t("Daily"),
  manual: t("Asked for"),
  closing: t("When dicemath stopped"),
  "before-upgrade": t("Before an upgrade"),
  "before-purge": t("Before old games were deleted"),
  "before-restore": t("Before a backup was opened"),
};

/**
 * @param {HTMLElement} root
 * @param {Screens["backups"]} data
 */
export function show(root, data) {
  draw();

  /** @param {Screens["backups"]} changed */
  function update(changed) {
    data = changed;
    draw();
  }

  async function save() {
    update(await ask("back_up_now", {}));
    const link = fileLink("backup_file", { name: data.kept[0].name });
    Object.assign(document.createElement("a"), link, { download: data.kept[0].name }).click();
  }

  function latest() {
    const [last] = data.kept;
    return h(
      "section.card.stack.reading",
      null,
      h("h1", null, t("Backups")),
      h(
        "p",
        { role: "status" },
        h(
          "b",
          null,
          last
            ? t("The last backup: {when}", { when: WHEN.format(last.made_at) })
            : t("There is no backup yet."),
        ),
      ),
      data.is_overdue &&
        h(
          "p.notice",
          { role: "alert" },
          t("The daily backup is late. Press Save a backup to find out why."),
        ),
      h(
        "p",
        null,
        t(
          "One is made each day, and before anything is upgraded or replaced. Each is deleted after {days} days.",
          { days: data.days },
        ),
      ),
      h(
        ".row",
        null,
        h("button.primary", { onclick: save }, icon("download"), t("Save a backup")),
        fileButton([icon("undo"), t("Open a backup")], openFile),
      ),
      h("a", { href: href("move") }, t("Add a class or a family, and replace nothing")),
    );
  }

  function secondFolder() {
    const { second, drives } = data;
    const choose = (/** @type {string} */ folder) =>
      ask("choose_second_folder", { folder }).then(update);
    const state = () => {
      if (!second?.is_there) return t("It isn't plugged in. It gets a copy when it is back.");
      return second.copied_at
        ? t("The last backup: {when}", { when: WHEN.format(second.copied_at) })
        : t("There is no backup yet.");
    };
    return h(
      "section.card.stack.reading",
      null,
      h("h2", null, t("A second folder")),
      h(
        "p",
        null,
        t("In case this computer is lost, have backups copied to a USB stick or a shared drive."),
      ),
      second?.trouble && h("p.notice", { role: "alert" }, second.trouble),
      second
        ? setting(
            path(second.folder),
            state(),
            h("button", { onclick: () => choose("") }, t("Stop copying")),
          )
        : [
            drives.length > 0 &&
              h(
                ".row",
                null,
                drives.map((drive) => h("button", { onclick: () => choose(drive) }, path(drive))),
              ),
            form(
              ({ folder }) => choose(folder),
              h(
                ".row.inline-form",
                null,
                textField(t("A folder on the computer that runs dicemath"), "folder", {
                  required: true,
                  dir: "ltr",
                  spellcheck: "false",
                }),
                h("button", null, t("Copy there")),
              ),
            ),
          ],
    );
  }

  function kept() {
    const row = (/** @type {ListedBackup} */ { name, made_at, reason }) => {
      const goBack = async () => {
        if (!(await confirmReplacing())) return;
        await ask("restore_backup", { name });
        reload("");
      };
      return setting(
        WHEN.format(made_at),
        REASONS[reason],
        h("button", { onclick: goBack }, t("Go back to this")),
      );
    };
    return (
      data.kept.length > 0 &&
      h(
        "section.card.stack.reading",
        null,
        h("h2", null, t("Kept on this computer")),
        h("p.muted", null, path(data.folder)),
        data.kept.map((backup) => h("div", { key: backup.name }, row(backup))),
      )
    );
  }

  function draw() {
    render(root, latest(), secondFolder(), kept());
  }
}

/** @param {File} file */
async function openFile(file) {
  if (!(await confirmReplacing())) return;
  if (await send(file, (sent) => ask("restore_file", sent).then(() => true))) reload("");
}

function confirmReplacing() {
  const detail = t(
    "It takes the place of every game and class here. Those are backed up first. Nobody who has been erased or removed comes back.",
  );
  return confirm(t("Open this backup?"), detail, t("Replace everything"));
}

/** @param {string} folder */
function path(folder) {
  return h("span.folder", { dir: "ltr", translate: "no" }, folder);
}
