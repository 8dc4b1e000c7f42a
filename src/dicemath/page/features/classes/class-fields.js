// A class's name and year group, in a form.

import { h } from "../../lib/dom.js";
import { NAME_LENGTH } from "../../lib/names.js";
import { t } from "../../lib/words.js";
import { textField } from "../../ui/controls.js";

/** As in `app/classes/years.py`. */
const LAST_YEAR = 13;

/** @param {number} number */
export const yearName = (number) => (number ? t("Year {number}", { number }) : t("Reception"));

/** @param {{name: string, year: number | null}} [saved] */
export function classFields(saved) {
  const name = { value: saved?.name, required: true, autofocus: true, maxlength: NAME_LENGTH };
  const years = Array.from({ length: LAST_YEAR + 1 }, (_, year) =>
    h("option", { value: year, selected: year === saved?.year }, yearName(year)),
  );
  return h(
    ".class-choices",
    null,
    textField(t("The class's name"), "name", name),
    h(
      "label.field",
      null,
      h("span", null, t("Year group")),
      h("select", { name: "year" }, h("option", { value: "" }, "–"), years),
    ),
  );
}

/** @param {Record<string, string>} fields */
export const nameAndYear = ({ name, year }) => ({ name, year: year ? Number(year) : null });
