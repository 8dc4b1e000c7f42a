// The administrator's page. Each section draws itself, and `refresh` fetches them all afresh.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { href, refresh } from "../../lib/router.js";
import { listed, t } from "../../lib/words.js";
import { confirm } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { classesSection, fillInNeeds } from "./classes.js";
import { staffSection } from "./staff.js";

/** @import {Screens} from "../../generated/api.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["school"]} data
 */
export function show(root, data) {
  render(
    root,
    h(
      ".row",
      null,
      h("a.button.round", { href: href("class"), "aria-label": t("Your classes") }, icon("back")),
      h("h1.grow", null, t("The school")),
      h("a.button", { href: href("school/backups") }, icon("download"), t("Backups")),
    ),
    classesSection(data),
    staffSection(data),
    familiesSection(data.families),
  );
  fillInNeeds(root);
}

/** @param {Screens["school"]["families"]} families */
function familiesSection(families) {
  /**
   * @param {string} person
   * @param {string[]} names
   */
  async function adopt(person, names) {
    if (await confirm(listed(names), t("This can't be undone."), t("Keep on this computer")))
      await ask("adopt_family", { person }).then(refresh);
  }
  const rows = Object.entries(families).map(([person, names]) =>
    h(
      "li",
      { key: person },
      h("b.grow", null, listed(names)),
      h("button", { onclick: () => adopt(person, names) }, t("Keep on this computer")),
    ),
  );
  return (
    rows.length > 0 &&
    h(
      "details.card",
      null,
      h("summary", null, t("Families in other browsers")),
      h(
        "p.muted",
        null,
        t("If a browser has forgotten your own children, you can bring them back."),
      ),
      h("ul.records", null, rows),
    )
  );
}
