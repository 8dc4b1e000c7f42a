// Taking a class or a family to another dicemath as a file, and adding one that has come.

import { fileLink } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { refresh } from "../../lib/router.js";
import { listed, t } from "../../lib/words.js";
import { setting } from "../../ui/controls.js";
import { icon } from "../../ui/icon.js";
import { addFile, fileButton } from "./files.js";

/** @import {Screens} from "../../generated/api.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["move"]} data
 */
export function show(root, { classes, family }) {
  /** @type {(name: string, who: string, link: object) => import("../../lib/dom.js").Child} */
  const row = (name, who, link) =>
    setting(
      h("span", null, name),
      who,
      h(
        "a.button",
        { ...link, "aria-label": t("Save {name} as a file", { name }) },
        icon("download"),
        t("Save"),
      ),
    );
  const add = async (/** @type {File} */ file) => (await addFile(file)) && refresh();
  render(
    root,
    h(
      "section.card.stack.reading",
      null,
      h("h1", null, t("Move to another dicemath")),
      h(
        "p",
        null,
        t(
          "Save a class or a family as a file. Then open this page on the other dicemath, and add it there.",
        ),
      ),
      classes.map(({ id, name }) => row(name, "", fileLink("class_file", { class_id: id }))),
      family.length > 0 && row(t("Your family"), listed(family), fileLink("family_file", {})),
      classes.length + family.length > 0 &&
        h(
          "p.muted",
          null,
          t("The file holds names, work and login cards. Keep it safe, and delete it afterwards."),
        ),
    ),
    h(
      "section.card.stack.reading",
      null,
      h("h2", null, t("Add one here")),
      h(
        "p",
        null,
        t("It is added to what is here, and nothing is replaced. A whole backup works too."),
      ),
      h(".row", null, fileButton([icon("plus"), t("Add a file")], add)),
    ),
  );
}
