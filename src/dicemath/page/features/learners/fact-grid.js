// A grid of facts that fills up as they are learnt: anybody's, and a learner's own.

import { h } from "../../lib/dom.js";
import { locale, t, tn } from "../../lib/words.js";
import { spoken } from "../../ui/maths.js";
import { OPERATOR } from "../../ui/operators.js";

/** @import {GridCell, OwnGrid} from "../../generated/api.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @typedef {{grasp: GridCell["grasp"] | "mastered", text?: Child, said: string, isNew?: boolean}} Cell */

/** @type {Record<string, string>} */
const NAMES = {
  new: t("Not met yet"),
  shaky: t("Needs practice"),
  growing: t("Getting there"),
  known: t("Known"),
  mastered: t("Known both ways"),
};

/**
 * @param {object} grid
 * @param {string} grid.label
 * @param {string} grid.sign in the corner
 * @param {number[]} grid.rows
 * @param {number[]} grid.columns
 * @param {(row: number, column: number) => Cell} grid.cell
 * @param {(column: number) => Child} [grid.heading] of a column
 */
export function factGrid({ label, sign, rows, columns, cell, heading = String }) {
  const square = (/** @type {Cell} */ { grasp, text, said, isNew }, /** @type {number} */ order) =>
    h(
      "td",
      { class: [`is-${grasp}`, isNew && "is-fresh"], title: said, style: { "--order": order } },
      h("span", { "aria-hidden": true }, text),
      h("span.unseen", null, said),
    );
  return h(
    "table.fact-grid",
    { "aria-label": label, dir: "ltr", style: { "--columns": columns.length + 1 } },
    h(
      "tr",
      null,
      h("td", { "aria-hidden": true }, sign),
      columns.map((column) => h("th", { scope: "col" }, heading(column))),
    ),
    rows.map((row) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, row),
        columns.map((column) => square(cell(row, column), row + column)),
      ),
    ),
  );
}

/** @param {number} seconds */
export const inSeconds = (seconds) =>
  seconds.toLocaleString(locale(), {
    style: "unit",
    unit: "second",
    unitDisplay: "narrow",
    numberingSystem: "latn",
    maximumFractionDigits: 1,
  });

/**
 * A fact's answer appears once it is known.
 * @param {OwnGrid} grid from `learner_facts`
 * @param {{speed?: boolean, isNew?: (cell: GridCell) => boolean}} [options]
 */
export function ownGrid({ topic, title, cells, known }, { speed = false, isNew } = {}) {
  const { sign, typeset } =
    OPERATOR[/** @type {const} */ ({ sums: "+", tables: "*", powers: "^" })[topic]];
  const cell = (/** @type {number} */ row, /** @type {number} */ column) => {
    const found = /** @type {GridCell} */ (
      cells.find(({ left, right }) => left === row && right === column)
    );
    const grasp = found.both_ways ? "mastered" : found.grasp;
    const sum = topic === "powers" ? `${row}^{${column}}` : `${row} ${typeset} ${column}`;
    const seconds = speed ? found.seconds : null;
    const filled = found.grasp === "known" ? found.answer : null;
    return /** @type {Cell} */ ({
      grasp,
      text: speed ? seconds?.toFixed(seconds < 10 ? 1 : 0) : filled,
      said: `${spoken(sum)}: ${NAMES[grasp]}${seconds ? ` (${inSeconds(seconds)})` : ""}`,
      isNew: isNew?.(found),
    });
  };
  const [rows, columns] = /** @type {const} */ (["left", "right"]).map((side) => [
    ...new Set(cells.map((each) => each[side])),
  ]);
  const heading = (/** @type {number} */ power) => ["n", h("sup", null, power)];
  return h(
    ".own-grid",
    { class: topic },
    h(
      "p.grid-count",
      null,
      tn("{known} of {count} fact known", "{known} of {count} facts known", cells.length, {
        known,
      }),
    ),
    h(
      ".grids",
      null,
      topic === "powers"
        ? [rows.slice(0, 6), rows.slice(6)].map((rows) =>
            factGrid({ label: title, sign: "", rows, columns, cell, heading }),
          )
        : factGrid({ label: title, sign, rows, columns, cell }),
    ),
    gridKey(Object.keys(NAMES).slice(1, topic === "powers" ? -1 : undefined)),
  );
}

/** @param {string[]} grasps */
export const gridKey = (grasps) =>
  h(
    "ul.grid-key",
    { "aria-hidden": true },
    grasps.map((grasp) => h("li", null, h("i", { class: `is-${grasp}` }), NAMES[grasp])),
  );
