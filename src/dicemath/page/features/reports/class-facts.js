// A class's grid of facts, and who needs which table.

import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { href } from "../../lib/router.js";
import { listed, t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { spoken } from "../../ui/maths.js";
import { OPERATOR } from "../../ui/operators.js";
import { practiseTables } from "../homework/set-homework.js";
import { factGrid, gridKey } from "../learners/fact-grid.js";

/** @import {ClassFacts, TableNeed} from "../../generated/api.js" */

/**
 * It needs homework.css.
 * @param {ClassFacts} facts
 * @param {string | null} class_id null for one who may not set homework
 */
export function classFacts(facts, class_id) {
  const { sign, grid, needs } = facts;
  const isBegun = grid.flat().some(({ met }) => met > 0);
  const row = (/** @type {TableNeed} */ { table, title, who }) =>
    h(
      "li",
      { key: table },
      h(".homework-name", null, h("b", null, title), h("span", null, namesOf(who))),
      class_id &&
        h(
          "button",
          { onclick: () => practiseTables(class_id, [table], who) },
          icon("star"),
          t("Practise this"),
        ),
      h(
        "a.button.round.quiet",
        { href: href(`print?tables=${table}#facts`), "aria-label": t("Print a sheet instead") },
        icon("print"),
      ),
    );
  const nobody = isBegun
    ? t("Nobody's answers show a weak table.")
    : t("This fills in as pupils play, practise and do their homework.");
  return h(
    "section.card.class-facts",
    null,
    h(
      ".stack",
      null,
      h("h2", null, sign === "+" && !needs.length ? t("Adding") : t("Who needs which table")),
      needs.length
        ? h("ul.homework-list.table-needs", null, needs.map(row))
        : (sign === "*" || !isBegun) && h("p.muted", null, nobody),
    ),
    isBegun && classGrid(facts),
  );
}

/** @param {TableNeed["who"]} who */
export const namesOf = (who) => listed(who.map(({ name }) => shortName(name)));

/** @param {ClassFacts} facts */
function classGrid({ sign, numbers, grid, pupils }) {
  const { typeset } = OPERATOR[sign];
  const cell = (/** @type {number} */ a, /** @type {number} */ b) => {
    const { grasp, met, known } = grid[numbers.indexOf(a)][numbers.indexOf(b)];
    const count = t("{done} of {total}", { done: known, total: pupils.length });
    const said = `${spoken(`${a} ${typeset} ${b}`)}: ${met ? count : t("Not met yet")}`;
    return { grasp, text: met ? known : null, said };
  };
  const label = t("Each square counts the pupils who know that fact.");
  return h(
    ".own-grid",
    null,
    factGrid({ label, sign: OPERATOR[sign].sign, rows: numbers, columns: numbers, cell }),
    gridKey(["shaky", "growing", "known"]),
    h("small.muted", null, label),
  );
}
