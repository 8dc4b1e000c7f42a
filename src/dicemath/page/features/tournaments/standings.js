// A table of players' results, for the teacher's eyes.

import { h } from "../../lib/dom.js";

/** @import {Child} from "../../lib/dom.js" */

/**
 * @param {string[]} heads
 * @param {Child[]} rows a `tr` for each player
 */
export function standingsTable(heads, rows) {
  const cells = heads.map((head) => h("th", { scope: "col" }, head));
  return h(
    "table.tournament-table",
    null,
    h("thead", null, h("tr", null, cells)),
    h("tbody", null, rows),
  );
}
