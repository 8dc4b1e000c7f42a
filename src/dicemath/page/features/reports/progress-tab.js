// A class's progress: its checks, its pupils by skills, and what is worth going over.

import { ask, fileLink } from "../../lib/api.js";
import { h, loadStyle } from "../../lib/dom.js";
import { asset } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { shortDay } from "../homework/due.js";
import { goingOver } from "../homework/going-over.js";
import { homeworkList } from "../homework/list.js";
import { setCheck } from "../homework/set-homework.js";
import { classFacts } from "./class-facts.js";
import { percent, skillsTable } from "./skills-table.js";

/** @import {ClassEvidence, WeekFigure} from "../../generated/api.js" */

const WEEKS_SHOWN = 14;
const TABLES = {
  pupils: t("Each pupil's totals"),
  tables: t("Who needs which table"),
  facts: t("Facts"),
  skills: t("Skills"),
  checks: t("Checks"),
  gain: t("Change in the checks"),
  weeks: t("Weeks"),
  slips: t("Slips"),
  tournaments: t("Tournaments"),
};

/** @type {import("../../ui/class-tab.js").Tab} */
export async function tab(page) {
  const class_id = page.saved.id;
  const read = () =>
    Promise.all([
      ask("class_progress", { class_id }),
      ask("list_homework", { class_id, kind: "check" }),
      ask("class_facts", { class_id }),
    ]);
  const styles = ["features/homework/homework.css", "features/reports/progress-tab.css"].map(
    (css) => loadStyle(asset(css)),
  );
  let [[evidence, checks, facts]] = await Promise.all([read(), ...styles]);
  const reload = async () => {
    [evidence, checks, facts] = await read();
    page.redraw();
  };
  const setsFor = page.saved.rights.includes("change") ? class_id : null;
  return () => [
    classFacts(facts, setsFor),
    h(
      "section.card.stack",
      null,
      h(
        ".row.spread",
        null,
        h("h2", null, t("Checks")),
        page.saved.rights.includes("change") &&
          h(
            "button.primary",
            { onclick: () => setCheck(class_id, checks).then(reload) },
            icon("plus"),
            t("Set a check"),
          ),
      ),
      checks.homework.length
        ? verdict(evidence)
        : h(
            "p.muted",
            null,
            t("Set a short check today, and again in a few weeks, to see what has changed."),
          ),
      homeworkList(page.saved, checks, reload),
    ),
    goingOver(evidence.going_over, setsFor),
    skillsTable(class_id, evidence),
    byWeek(evidence),
    papers(class_id),
    page.saved.rights.includes("change") && otherZone(class_id, evidence, reload),
  ];
}

/** @param {ClassEvidence} evidence */
function verdict({ gain, headline, explanation, can_show }) {
  return h(
    ".check-verdict",
    { class: gain.trend },
    h("h3", null, headline),
    h("p", null, explanation),
    can_show && h("small", null, can_show),
  );
}

/** @param {ClassEvidence} evidence */
function byWeek({ weeks, rolls, source_titles }) {
  const column = (/** @type {WeekFigure} */ week) =>
    h(
      "li",
      { key: week.monday },
      week.percent === null
        ? h("small.muted", null, t("Too little to tell"))
        : [
            h("b", null, percent(week.percent)),
            h("i", { style: { height: `${week.percent / 20}rem` } }),
          ],
      h("small", null, shortDay(week.monday)),
    );
  return (
    weeks.length > 0 &&
    h(
      "section.card.stack",
      null,
      h("h2", null, t("Answers right, week by week")),
      h(
        "ol.week-columns",
        { tabindex: 0, "aria-label": t("Weeks") },
        weeks.slice(-WEEKS_SHOWN).map(column),
      ),
      h("h3", null, t("Rolls worked on")),
      h(
        "ul.roll-sources",
        null,
        source_titles.map((title, at) =>
          h("li", null, h("b", null, rolls[at]), h("small", null, title)),
        ),
      ),
    )
  );
}

/**
 * @param {string} class_id
 * @param {ClassEvidence} evidence
 * @param {() => Promise<unknown>} reload
 */
function otherZone(class_id, { zone }, reload) {
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const change = () => ask("use_my_time_zone", { class_id }).then(reload);
  return (
    !!zone &&
    zone !== here &&
    h(
      "p.row",
      null,
      h("span.muted", null, t("Days and weeks are those of {zone}.", { zone })),
      h("button", { onclick: change }, t("Use {zone}", { zone: here })),
    )
  );
}

/** @param {string} class_id */
function papers(class_id) {
  const exported = (/** @type {string} */ file) => fileLink("export_progress", { class_id, file });
  const offerCsv = () =>
    openDialog(t("Which table?"), () =>
      h(
        ".dialog-body.stack",
        null,
        Object.entries(TABLES).map(([name, label]) =>
          h("a.button", exported(`${name}.csv`), label),
        ),
      ),
    );
  return h(
    "section.card.stack",
    null,
    h("h2", null, t("To hand on")),
    h(
      ".row",
      null,
      h("a.button", fileLink("heads_pdf", { class_id }), icon("print"), t("A page for the head")),
      h("a.button", fileLink("parents_pdf", { class_id }), icon("print"), t("Pages for parents")),
      h("a.button", exported("progress.xlsx"), icon("download"), t("Excel")),
      h("button", { onclick: offerCsv }, icon("download"), t("CSV")),
    ),
  );
}
