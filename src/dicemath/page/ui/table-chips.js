// Choosing times tables.

import { h } from "../lib/dom.js";
import { listed, t } from "../lib/words.js";
import { chips } from "./controls.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icon.js";

const TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/**
 * @param {number[]} chosen
 * @param {(tables: number[]) => unknown} set
 */
export function tableChips(chosen, set) {
  return chips(
    t("Times tables"),
    TABLES.map((table) => [table, `${table}`]),
    (table) => chosen.includes(table),
    (table) => set(TABLES.filter((each) => chosen.includes(each) !== (each === table))),
  );
}

/** @param {number[]} tables */
export function tablesInWords(tables) {
  if (!tables.length || tables.length === TABLES.length) return t("All the tables");
  if (tables.length === 1) return t("The {table} times table", { table: tables[0] });
  // Translators: {tables} is a list, such as "6 and 7".
  return t("The {tables} times tables", { tables: listed(tables) });
}

/**
 * It names the chosen tables, and opens the chips.
 * @param {number[]} chosen
 * @param {(tables: number[]) => unknown} set
 */
export function tablesButton(chosen, set) {
  const choose = async () => {
    let tables = chosen;
    await openDialog(t("Which tables?"), ({ close, redraw }) => [
      h(
        ".dialog-body.stack",
        null,
        tableChips(tables, (changed) => {
          tables = changed;
          redraw();
        }),
        h("p.muted", null, tablesInWords(tables)),
      ),
      h(".dialog-foot", null, h("button.primary", { onclick: () => close() }, t("Done"))),
    ]).closed;
    if (tables !== chosen) set(tables);
  };
  return h("button.grow", { type: "button", onclick: choose }, icon("grid"), tablesInWords(chosen));
}
