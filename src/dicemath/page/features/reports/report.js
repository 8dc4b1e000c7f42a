// The report of a lesson, or of a class's lessons, from `app/reports/lesson_reports.py`.

import { ask, fileLink, reasonFor } from "../../lib/api.js";
import { WHEN } from "../../lib/dates.js";
import { h, loadStyle, render, scope } from "../../lib/dom.js";
import { asset, go, here, href, setAddress } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { choices } from "../../ui/controls.js";
import { icon, iconButton } from "../../ui/icon.js";
import { goingOver } from "../homework/going-over.js";
import { deleteLesson } from "../lessons/lesson-list.js";
import { goalBar } from "../lessons/scores.js";
import { classTournaments } from "../tournaments/records.js";
import { exportButtons } from "./exports.js";
import { classTable, lessonTable, showPupil } from "./pupils.js";
import { byRound, struckRounds } from "./rounds.js";

/** @import {ClassReport, LessonReport, Screens} from "../../generated/api.js" */
/** @import {Details, Who} from "./pupils.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["report"]} data
 */
export async function show(root, { report, class_id, going_over }) {
  await loadStyle(asset("features/homework/homework.css"));
  scope("game-classroom"); // for the stars, the goal and the attempts
  const lesson = "lessons" in report ? null : report;
  const shown = "lessons" in report ? report.lessons : [report];
  const back = class_id ? `class/${class_id}` : "class";
  const tournaments = class_id && !lesson ? classTournaments(class_id, draw) : () => null;
  /** @type {Details | undefined} */
  let details;
  let by = here().query.get("by") === "round" || !report.pupils.length ? "round" : "pupil";
  if (by === "round") await loadDetails();
  draw();

  /** A lesson that cannot be read is named, and spoils no other. */
  async function loadDetails() {
    if (details && !details.troubles.length) return details;
    const read = await Promise.all(
      shown.map(({ id, played_at }) =>
        ask("lesson_details", { room_id: id }).catch((error) =>
          t("{when}: {trouble}", { when: WHEN.format(played_at), trouble: reasonFor(error) }),
        ),
      ),
    );
    details = {
      lessons: read.filter((each) => typeof each !== "string"),
      troubles: read.filter((each) => typeof each === "string"),
    };
    return details;
  }

  /** @param {string} chosen */
  async function arrange(chosen) {
    by = chosen;
    const query = new URLSearchParams(here().query);
    if (by === "round") query.set("by", by);
    else query.delete("by");
    setAddress([here().path, `${query}`].filter(Boolean).join("?"));
    if (by === "round") await loadDetails();
    draw();
  }

  function draw() {
    const choose = async (/** @type {Who} */ who) =>
      showPupil(who, await loadDetails(), class_id, !lesson);
    const arrangements = /** @type {[string, string][]} */ ([
      ["pupil", t("By pupil")],
      ["round", t("By round")],
    ]);
    render(
      root,
      h(
        ".row",
        null,
        h("a.button.round", { href: href(back), "aria-label": t("Back") }, icon("back")),
        h(
          ".report-title",
          null,
          h("h1", null, report.title),
          h("p.muted", null, facts(report).join(" · ")),
        ),
        lesson && pdfButton(lesson.id),
      ),
      lesson && [goalBar(lesson.goal), struckRounds(lesson)],
      goingOver(going_over, class_id),
      (lesson ? lesson.rounds.length + lesson.pupils.length : shown.length) > 0
        ? [
            h(
              ".row.spread",
              null,
              report.pupils.length > 0 && choices(t("Arrange"), arrangements, by, arrange),
              "lessons" in report && otherLessons(report, by),
            ),
            by === "round"
              ? [
                  details?.troubles.map((trouble) => h("p.notice", null, trouble)),
                  details?.lessons.map((each) => byRound(each, !lesson)),
                ]
              : "lessons" in report
                ? classTable(report, choose)
                : lessonTable(report, choose),
          ]
        : "lessons" in report && report.taught
          ? otherLessons(report, by)
          : !lesson?.struck.length && h("p.card", null, t("No round has been played yet.")),
      tournaments(),
      h(".row", null, exportButtons(report, class_id), lesson && lessonTools(lesson.id, back)),
    );
  }
}

/** @param {LessonReport | ClassReport} report */
function facts(report) {
  const pupils = tn("{count} pupil", "{count} pupils", report.pupils.length);
  const [played, ...others] =
    "lessons" in report
      ? [report.taught, tn("{count} lesson", "{count} lessons", report.taught)]
      : [
          report.rounds.length,
          WHEN.format(report.played_at),
          tn("{count} round", "{count} rounds", report.rounds.length),
        ];
  return [...others, report.pupils.length || !played ? pupils : t("Without devices")];
}

/** @param {string} room_id */
function pdfButton(room_id) {
  const pdf = { ...fileLink("report_pdf", { room_id, choices: {} }), target: "_blank" };
  return h("a.button", pdf, icon("print"), t("PDF"));
}

/**
 * @param {string} room_id
 * @param {string} back
 */
function lessonTools(room_id, back) {
  return [
    h("a.button", { href: href(`print?lesson=${room_id}`) }, t("Print options")),
    iconButton(
      "bin",
      t("Delete this lesson"),
      async () => (await deleteLesson(room_id)) && go(back, { replace: true }),
    ),
  ];
}

/**
 * @param {ClassReport} report
 * @param {string} by
 */
function otherLessons({ older, newer }, by) {
  const link = (/** @type {number | null} */ skip, /** @type {string} */ label) =>
    skip !== null && h("a.button", { href: href(`${here().path}?skip=${skip}&by=${by}`) }, label);
  return h(".row", null, link(older, t("Older lessons")), link(newer, t("Newer lessons")));
}
