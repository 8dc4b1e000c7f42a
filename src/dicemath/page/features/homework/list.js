// What a class has been set, and how far each pupil has got with it.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { printing } from "../../lib/press.js";
import { t, tn } from "../../lib/words.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icon.js";
import { makeFile } from "../../ui/make-file.js";
import { maths } from "../../ui/maths.js";
import { hasServer } from "../../ui/needs-server.js";
import { GROUP_NAMES } from "../lessons/group-names.js";
import { dayAfter, dayName } from "./due.js";
import { showLink } from "./posting.js";
import { amount, askDueDate } from "./set-homework.js";

/** @import {HomeworkList, HomeworkSummary, PupilStatus, Requests} from "../../generated/api.js" */
/** @typedef {import("../../ui/class-tab.js").ClassPage["saved"]} SavedClass */
/** @typedef {PupilStatus["status"]} Status */

/** @type {Record<Status, {name: string, count: (count: number) => string}>} */
const STATUSES = {
  done: { name: t("Done"), count: (count) => tn("{count} done", "{count} done", count) },
  started: {
    name: t("Started"),
    count: (count) => tn("{count} started", "{count} started", count),
  },
  late: { name: t("Late"), count: (count) => tn("{count} late", "{count} late", count) },
  not_begun: {
    name: t("Not begun"),
    count: (count) => tn("{count} not begun", "{count} not begun", count),
  },
};
const MOST_TO_GO_OVER = 8;
const IN_ORDER = /** @type {Status[]} */ (Object.keys(STATUSES));
const AUDIENCES = { class: t("The whole class"), chosen: t("Chosen pupils"), ...GROUP_NAMES };

/** @param {HomeworkSummary} work */
const titleOf = ({ kind, mode, title, topic_title }) =>
  kind === "check"
    ? topic_title
    : mode === "drill" || mode === "six"
      ? title
      : `${topic_title} · ${title}`;

/** @param {HomeworkSummary} work */
const goesOnPaper = ({ kind, year_four }) => kind === "homework" && !year_four;

/**
 * @param {SavedClass} saved
 * @param {HomeworkList} list
 * @param {() => Promise<unknown>} reload
 */
export function homeworkList(saved, { homework, now }, reload) {
  const class_id = saved.id;
  const row = (/** @type {HomeworkSummary} */ work) => {
    const { id: homework_id, counts } = work;
    const present = IN_ORDER.filter((status) => counts[status]);
    const due = work.taken_back
      ? t("Taken back")
      : t("Due {date}", { date: dayName(work.due_day) });
    return h(
      "li",
      { key: homework_id },
      h(
        ".homework-name",
        null,
        h("b", null, titleOf(work)),
        h("small.muted", null, [due, AUDIENCES[work.audience], amount(work)].join(" · ")),
      ),
      h(
        ".homework-counts",
        null,
        h(
          ".homework-bar",
          { "aria-hidden": true },
          present.map((status) => h("i", { class: status, style: { flex: counts[status] } })),
        ),
        h(
          "small",
          null,
          present.map((status) => STATUSES[status].count(counts[status] ?? 0)).join(" · "),
        ),
      ),
      h(
        ".row",
        null,
        h(
          "button",
          { onclick: () => showPupils(saved, work, now).then(reload) },
          icon("people"),
          t("Who has done it"),
        ),
        goesOnPaper(work) &&
          iconButton("print", t("Print"), () => print({ class_id, homework_id }, work)),
        hasServer() &&
          work.kind === "homework" &&
          iconButton("share", t("A link to post"), () => showLink(homework_id, goesOnPaper(work))),
      ),
    );
  };
  return homework.length > 0 && h("ul.homework-list", null, homework.map(row));
}

/**
 * @param {SavedClass} saved
 * @param {HomeworkSummary} work
 * @param {number} now
 */
async function showPupils({ id: class_id, rights }, work, now) {
  const mayChange = rights.includes("change");
  const which = { class_id, homework_id: work.id };
  let pupils = await ask("homework_status", which);

  async function tick(/** @type {PupilStatus} */ { learner, on_paper }) {
    await ask("tick_on_paper", { ...which, learner, on_paper: !on_paper });
    pupils = await ask("homework_status", which);
    dialog.redraw();
  }

  async function remove() {
    const detail = t("It goes from pupils' screens. What they have done stays, with its scores.");
    if (!(await confirm(t("Take this work back?"), detail, t("Take this work back")))) return;
    await ask("take_back_homework", which);
    dialog.close();
  }

  async function move() {
    const moved = await askDueDate(t("Change the day"), {
      now,
      day: [work.due_day, dayAfter(now, 0)].sort()[1],
      fields: () => null,
      yes: t("Save"),
      send: (due) => ask("move_due_date", { ...which, due }),
    });
    if (moved) dialog.close();
  }

  const row = (/** @type {PupilStatus} */ pupil) =>
    h(
      "li",
      { key: pupil.learner },
      h(
        ".homework-name",
        null,
        h("b", null, shortName(pupil.name)),
        h("small.muted", null, howFar(pupil, work)),
        missedFacts(pupil.missed),
      ),
      h(
        "span.tag",
        { class: pupil.status },
        pupil.done_late ? t("Done late") : STATUSES[pupil.status].name,
      ),
      goesOnPaper(work) &&
        (pupil.status !== "done" || pupil.on_paper) && [
          h(
            "button.chip",
            { "aria-pressed": pupil.on_paper, disabled: !mayChange, onclick: () => tick(pupil) },
            t("Done on paper"),
          ),
          iconButton("print", t("Print it for {name}", { name: pupil.name }), () =>
            print({ ...which, learner: pupil.learner }, work),
          ),
        ],
    );
  const dialog = openDialog(
    titleOf(work),
    () => [
      h(
        ".dialog-body",
        { tabindex: 0 },
        mostMissed(pupils),
        h("ul.homework-list.by-pupil", null, pupils.map(row)),
      ),
      mayChange &&
        !work.taken_back &&
        h(
          ".dialog-foot",
          null,
          iconButton("bin", t("Take this work back"), remove),
          h("span.grow"),
          h("button", { onclick: move }, icon("clock"), t("Change the day")),
        ),
    ],
    "wide",
  );
  await dialog.closed;
}

/** @param {string[]} facts typeset */
const missedFacts = (facts) =>
  facts.length > 0 &&
  h(
    "small.missed-facts",
    null,
    icon("close"),
    h("span.unseen", null, t("To remember")),
    facts.map((fact) => maths(fact)),
  );

/** Those that more than one pupil missed, the commonest first. @param {PupilStatus[]} pupils */
function mostMissed(pupils) {
  const smallerFirst = (/** @type {string} */ fact) =>
    fact.replace(/(\d+)( [×+] )(\d+)/, (_, a, sign, b) => (+a > +b ? b + sign + a : fact));
  const all = pupils.flatMap(({ missed }) => [...new Set(missed.map(smallerFirst))]);
  const times = (/** @type {string} */ fact) => all.filter((each) => each === fact).length;
  const shared = [...new Set(all)].filter((fact) => times(fact) > 1);
  return (
    shared.length > 0 &&
    h(
      ".notice",
      null,
      h("b", null, t("Worth going over")),
      missedFacts(shared.sort((a, b) => times(b) - times(a)).slice(0, MOST_TO_GO_OVER)),
    )
  );
}

/**
 * @param {Requests["homework_pdf"]} which
 * @param {HomeworkSummary} work
 */
function print(which, { due_day }) {
  makeFile(
    `${t("Homework")} ${due_day}.pdf`,
    (stop) => printing("homework_pdf", which, stop),
    t("Print"),
  );
}

/**
 * @param {PupilStatus} pupil
 * @param {HomeworkSummary} work
 */
function howFar({ puzzles, stars, score }, { mode, length }) {
  if (score !== null && mode === "drill")
    return t("{right} of {total} right", { right: score, total: length });
  if (score !== null) return t("{score} of {most} solved", { score, most: length });
  if (puzzles === length) return t("{stars} of {most} stars", { stars, most: 3 * length });
  return puzzles > 0 && t("{done} of {total} done", { done: puzzles, total: length });
}
