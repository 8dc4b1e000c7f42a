// The six-week sequence: a lesson, a note and a worksheet for each week.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { go, href } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { maths } from "../../ui/maths.js";
import { weekPapers } from "./weeks.js";

/** @import {Screens, WeekInfo} from "../../generated/api.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["sequence"]} data
 */
export function show(root, { weeks, saved }) {
  const back = saved ? `class/${saved.id}` : "class";
  const teach = async (/** @type {WeekInfo} */ { settings }) => {
    const { id } = await (saved
      ? ask("open_lesson", { class_id: saved.id, settings })
      : ask("open_room", { game: "classroom", settings }));
    go(`room/${id}`);
  };
  const planAll = async (/** @type {string} */ class_id) => {
    await ask("plan_sequence", { class_id });
    go(back);
  };
  const card = (/** @type {WeekInfo} */ week) =>
    h(
      "li.card.week",
      null,
      h(".felt", { "aria-hidden": true }, h("p.shout", null, maths(week.example))),
      h("h2", null, h("small", null, t("Week {number}", { number: week.number })), " ", week.title),
      h("p", null, week.aim),
      h(
        ".row",
        null,
        weekPapers(week.number),
        h("button", { onclick: () => teach(week) }, icon("screen"), t("Teach it now")),
      ),
    );
  render(
    root,
    h(
      ".row",
      null,
      h("a.button.round", { href: href(back), "aria-label": t("Back") }, icon("back")),
      h("h1.grow", null, t("Six weeks on powers")),
      saved?.may_plan &&
        h(
          "button.primary",
          { onclick: () => planAll(saved.id) },
          icon("plus"),
          t("Plan all six for {name}", { name: saved.name }),
        ),
    ),
    h(
      "p",
      null,
      t(
        "One lesson of 45 minutes a week, for pupils who know most of their times tables. Each has five chosen rolls, a one-page note for you, and a worksheet. They work with or without devices.",
      ),
    ),
    h("ol.weeks", null, weeks.map(card)),
  );
}
