// A saved class: its name, and one tab at a time.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { go, here, href, leaving, refresh, setAddress } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { form } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icon.js";
import { archiveClass, archivedOn, eraseClass, restoreClass } from "./archive.js";
import { classFields, nameAndYear, yearName } from "./class-fields.js";
import { archivedPupils } from "./leavers.js";
import { TABS } from "./tabs.js";

/** @import {ClassPage} from "../../ui/class-tab.js" */
/** @import {Screens} from "../../generated/api.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @typedef {(typeof TABS)[number]} Entry */

/**
 * @param {HTMLElement} root
 * @param {Screens["class"]} data
 */
export function show(root, { saved, info }) {
  const [class_id, left] = [saved.id, leaving()];
  /** @type {ClassPage} */
  const page = { saved, info, reload, redraw };
  const tabs = TABS.filter(
    ({ name }) => !saved.archived_at || !["pupils", "access"].includes(name),
  );
  let wanted = tabs.find(({ name }) => name === here().query.get("tab")) ?? TABS[0];
  /** @type {{entry: Entry, draw: () => Child} | undefined} */
  let shown;

  return choose(wanted);

  /** The tab on show stays until the next is ready. @param {Entry} entry */
  async function choose(entry) {
    wanted = entry;
    const draw = await (await entry.load()).tab(page);
    if (wanted !== entry || left.aborted) return;
    if (shown) setAddress(`class/${class_id}${entry === TABS[0] ? "" : `?tab=${entry.name}`}`);
    shown = { entry, draw };
    redraw();
  }

  async function reload() {
    page.saved = await ask("describe_class", { class_id, most: page.saved.lessons.length || 1 });
    redraw();
  }

  function rename() {
    openDialog(t("Name and year group"), ({ close }) =>
      form(
        (fields) =>
          ask("change_class", { class_id, ...nameAndYear(fields) })
            .then(reload)
            .then(close),
        h(".dialog-body", null, classFields(page.saved)),
        h(".dialog-foot", null, h("button.primary", null, t("Save"))),
      ),
    );
  }

  function redraw() {
    const tab = (/** @type {Entry} */ entry) =>
      h(
        "button",
        { "aria-current": entry === shown?.entry && "page", onclick: () => choose(entry) },
        icon(entry.icon),
        entry.title,
      );
    render(
      root,
      h(
        ".row.class-title",
        null,
        h("a.button.round", { href: href("class"), "aria-label": t("All classes") }, icon("back")),
        h(
          ".grow",
          null,
          h("h1", null, page.saved.name),
          page.saved.year !== null && h("small.muted", null, yearName(page.saved.year)),
        ),
        saved.rights.includes("change") && [
          iconButton("edit", t("Name and year group"), rename),
          saved.rights.includes("manage") &&
            iconButton("archive", t("Archive the class"), () => archiveClass(page.saved, refresh)),
        ],
      ),
      saved.archived_at && inTheArchive(page.saved, saved.archived_at),
      h("nav.class-tabs", { "aria-label": t("This class") }, tabs.map(tab)),
      shown && h(".stack.class-tab", { key: shown.entry.name }, shown.draw()),
      saved.archived_at && archivedPupils(page),
    );
  }
}

/**
 * @param {ClassPage["saved"]} saved
 * @param {number} since
 */
function inTheArchive(saved, since) {
  const erase = () => eraseClass(saved, () => go("class", { replace: true }));
  return h(
    "section.card.row",
    null,
    h("b.grow.archived-on", null, archivedOn(since)),
    saved.rights.includes("manage") && [
      h("button", { onclick: () => restoreClass(saved, refresh) }, icon("undo"), t("Restore")),
      h("button.danger", { onclick: erase }, icon("bin"), t("Erase for good")),
    ],
  );
}
