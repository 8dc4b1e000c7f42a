// A saved class: its name, and one tab at a time.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { NAME_LENGTH } from "../../lib/names.js";
import { go, here, href, leaving, setAddress } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { form, textField } from "../../ui/controls.js";
import { askToDelete, openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icon.js";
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
  let wanted = TABS.find(({ name }) => name === here().query.get("tab")) ?? TABS[0];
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

  async function remove() {
    const detail = t("Its pupils, their practice and all its lessons go too.");
    if (await askToDelete(page.saved.name, detail, () => ask("delete_class", { class_id })))
      go("class", { replace: true });
  }

  function rename() {
    const field = { value: page.saved.name, autofocus: true, maxlength: NAME_LENGTH };
    openDialog(t("Rename the class"), ({ close }) =>
      form(
        ({ name }) => ask("change_class", { class_id, name }).then(reload).then(close),
        h(".dialog-body", null, textField(t("The class's name"), "name", field)),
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
        h("h1.grow", null, page.saved.name),
        !page.saved.covering && [
          iconButton("edit", t("Rename the class"), rename),
          iconButton("bin", t("Delete the class"), remove),
        ],
      ),
      h("nav.class-tabs", { "aria-label": t("This class") }, TABS.map(tab)),
      shown && h(".stack.class-tab", { key: shown.entry.name }, shown.draw()),
    );
  }
}
