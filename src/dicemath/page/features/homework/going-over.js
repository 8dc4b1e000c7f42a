// One line for each misconception: who has it, an example, and a way to practise it.

import { ask, fileLink } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { toast } from "../../lib/voice.js";
import { listed, rich, t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { maths } from "../../ui/maths.js";
import { dayAfter } from "./due.js";
import { askDueDate, fromHome } from "./set-homework.js";

/** @import {Misconception} from "../../generated/api.js" */

/**
 * It needs homework.css.
 * @param {Misconception[]} lines
 * @param {string | null} class_id
 */
export function goingOver(lines, class_id) {
  const row = (/** @type {Misconception} */ line) =>
    h(
      "li",
      { key: line.kind },
      h(
        ".homework-name",
        null,
        h("b", null, line.headline),
        h("span", null, example(line)),
        h("small.muted", null, listed(line.who.map(({ name }) => shortName(name)))),
      ),
      class_id && line.who.some(({ learner }) => learner)
        ? h("button", { onclick: () => practise(class_id, line) }, icon("star"), t("Practise this"))
        : h("a.button", fileLink("slip_pdf", { slip: line.kind }), icon("print"), t("Print")),
    );
  return (
    lines.length > 0 &&
    h(
      "section.card.stack",
      null,
      h("h2", null, t("Worth going over")),
      h("ul.homework-list.going-over", null, lines.map(row)),
    )
  );
}

/** @param {Misconception} line */
const example = ({ example, value }) =>
  rich("For example {equation}, which really makes {value}.", {
    equation: maths(example),
    value: maths(value),
  });

/**
 * @param {string} class_id
 * @param {Misconception} line
 */
async function practise(class_id, line) {
  const { now, reach } = await ask("list_homework", { class_id, kind: "homework" });
  const [slip, listedPupils] = [line.kind, line.who.filter(({ learner }) => learner)];
  const pupils = listedPupils.flatMap(({ learner }) => learner ?? []);
  const names = listed(listedPupils.map(({ name }) => shortName(name)));
  const set = await askDueDate(t("Practise this"), {
    now,
    day: dayAfter(now, 2),
    fields: () => [
      h("p", null, example(line)),
      h("p", null, t("A few questions on just this will be waiting for {names}.", { names })),
      fromHome(reach),
      h(
        ".row",
        null,
        h("a.button", fileLink("slip_pdf", { slip }), icon("print"), t("Print a sheet instead")),
      ),
    ],
    yes: t("Set it"),
    send: (due) => ask("set_slip_homework", { class_id, slip, pupils, due }),
  });
  if (set) toast(t("It is set. Follow it under Homework."));
}
