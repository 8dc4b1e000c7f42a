// One step that moves every class up a year.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { NAME_LENGTH } from "../../lib/names.js";
import { verbatim } from "../../lib/verbatim.js";
import { t, tn } from "../../lib/words.js";
import { dropdown, form } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";

/** @import {Prospect} from "../../generated/api.js" */

/** @type {[Prospect["fate"], string][]} */
const FATES = [
  ["up", t("Moves up to")],
  ["leaves", t("Leaves the school")],
  ["stays", t("Stays as it is")],
];

/** @param {() => unknown} done */
export async function openNewYear(done) {
  const classes = (await ask("new_year_prospects", {})).map((each) => ({ ...each }));
  openDialog(
    t("A new school year"),
    ({ close, redraw }) => {
      const changing = classes.filter(({ fate }) => fate !== "stays");
      const start = async (/** @type {Record<string, string>} */ names) => {
        const next = changing.map(({ class_id }) => ({ class_id, name: names[class_id] ?? null }));
        await ask("start_new_year", { classes: next });
        close();
        await done();
      };
      const row = (/** @type {(typeof classes)[number]} */ each) => {
        const { class_id, name, pupils, next_name, fate } = each;
        const choose = (/** @type {Prospect["fate"]} */ chosen) => {
          each.fate = chosen;
          redraw();
        };
        return h(
          "li",
          { key: class_id },
          h(
            "span",
            null,
            h("b", null, verbatim(name)),
            h("small", null, tn("{count} pupil", "{count} pupils", pupils)),
          ),
          dropdown(t("What happens to {name}", { name }), FATES, fate, choose, "bare"),
          fate === "up" &&
            h("input", {
              name: class_id,
              value: next_name,
              required: true,
              maxlength: NAME_LENGTH,
              autocomplete: "off",
              "aria-label": t("Next year's name for {name}", { name }),
            }),
        );
      };
      return form(
        start,
        h(
          ".dialog-body.stack",
          null,
          h(
            "p",
            null,
            t(
              "Pupils keep their records and cards. This year's classes go to the archive, with their reports.",
            ),
          ),
          h("ul.prospects", null, classes.map(row)),
        ),
        h(
          ".dialog-foot",
          null,
          h("button.primary", { disabled: !changing.length }, t("Start the new year")),
        ),
      );
    },
    "wide",
  );
}
