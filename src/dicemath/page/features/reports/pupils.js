// A report's table of pupils, and every equation that one of them sent.

import { ask } from "../../lib/api.js";
import { SHORT_DAY, WHEN } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { href, refresh } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { askToDelete, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { adoptButton, reallyButton } from "../play/room/identity.js";
import { equations, question, score } from "./rounds.js";

/** @import {ClassReport, LessonHeading, LessonReport, PupilReport, PupilRow} from "../../generated/api.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @typedef {PupilReport | PupilRow} Who */
/** @typedef {{lessons: LessonReport[], troubles: string[]}} Details */

/**
 * @param {LessonReport} lesson
 * @param {(who: Who) => unknown} choose
 */
export function lessonTable({ rounds, pupils }, choose) {
  const heads = rounds.map(({ number }) => t("Round {number}", { number }));
  const hasGames = pupils.some(({ games }) => games.length);
  const inGames = (/** @type {PupilReport} */ { games }) =>
    games.length ? games.reduce((sum, { work }) => sum + work.stars, 0) : score(null);
  const cells = (/** @type {PupilReport} */ pupil) => [
    ...pupil.rounds.map(score),
    ...(hasGames ? [inGames(pupil)] : []),
  ];
  return table(hasGames ? [...heads, t("Games")] : heads, pupils, cells, choose);
}

/**
 * @param {ClassReport} report
 * @param {(who: Who) => unknown} choose
 */
export function classTable({ lessons, pupils, taught }, choose) {
  const heads = lessons.map((lesson) =>
    h("a", { href: href(`report/${lesson.id}`) }, dayOf(lesson, lessons)),
  );
  const cells = (/** @type {PupilRow} */ pupil) =>
    pupil.lessons.map((there) => {
      if (!there) return score(null);
      const { stars, rounds, game_stars } = there;
      return [
        rounds > 0 && t("{stars} of {most}", { stars, most: 3 * rounds }),
        (game_stars > 0 || !rounds) &&
          h("div", null, h("small", null, t("Games")), " ", game_stars),
      ];
    });
  const note = taught > lessons.length && t("The totals are for all lessons.");
  return table(heads, pupils, cells, choose, note);
}

/**
 * @template {Who} Pupil
 * @param {Child[]} heads
 * @param {Pupil[]} pupils
 * @param {(pupil: Pupil) => Child[]} cells
 * @param {(who: Who) => unknown} choose
 * @param {Child} [note]
 */
function table(heads, pupils, cells, choose, note) {
  const row = (/** @type {Pupil} */ pupil) =>
    h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        h("button.quiet", { onclick: () => choose(pupil) }, shortName(pupil.name)),
      ),
      [...cells(pupil), h("b", null, pupil.stars), pupil.marks, pupil.right, pupil.wrong].map(
        (cell) => h("td", null, cell),
      ),
    );
  return h(
    "section.card.report-table",
    { tabindex: 0, "aria-label": t("By pupil") },
    h(
      "table",
      null,
      h("caption.muted", null, t("Choose a name to see every equation."), " ", note),
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          [t("Pupil"), ...heads, t("Stars"), t("Marks"), t("Right"), t("Wrong")].map((head) =>
            h("th", { scope: "col" }, head),
          ),
        ),
      ),
      h("tbody", null, pupils.map(row)),
    ),
  );
}

/**
 * @param {Who} who
 * @param {Details} details
 * @param {string | null} class_id
 * @param {boolean} dated whether the report is of several lessons
 */
export function showPupil(who, { lessons, troubles }, class_id, dated) {
  const { name, learner } = who;
  const isThem = (/** @type {PupilReport} */ pupil) =>
    "player" in who
      ? (pupil.learner ?? pupil.guest) === who.player
      : pupil.seat === who.seat && pupil.learner === learner;
  const attended = lessons.flatMap((lesson) =>
    lesson.pupils.filter(isThem).map((pupil) => ({ lesson, pupil })),
  );
  const [latest] = attended
    .slice(-1)
    .map(({ lesson, pupil }) => ({ room_id: lesson.id, seat: pupil.seat }));
  const forget = async () => {
    const detail = t("Their name and their results go from this lesson's report.");
    const remove = () => ask("forget_seat", { ...latest, learner });
    if (await askToDelete(name, detail, remove, !learner)) refresh(); // a guest is erased
  };
  openDialog(
    name,
    () => [
      h(
        ".dialog-body.stack",
        { tabindex: 0, role: "region", "aria-label": t("Every equation") },
        troubles.map((trouble) => h("p.notice", null, trouble)),
        attended.map(({ lesson, pupil }) => [
          dated &&
            h(
              ".row.spread",
              null,
              h("p.tag", null, WHEN.format(lesson.played_at)),
              reallyButton({ room_id: lesson.id, seat: pupil.seat }, true, refresh),
            ),
          work(lesson, pupil),
          pupil.games.map(gameWork),
        ]),
        !latest && !troubles.length && h("p.muted", null, t("They were away for these lessons.")),
      ),
      h(
        ".dialog-foot",
        null,
        latest &&
          !dated &&
          h("button.danger", { onclick: forget }, icon("bin"), t("Delete from this lesson")),
        latest && !dated && reallyButton(latest, true, refresh),
        latest && class_id && !learner && adoptButton(latest, refresh),
        learner &&
          h("a.button", { href: href(`progress/${learner}`) }, icon("star"), t("Their practice")),
      ),
    ],
    "wide",
  );
}

/**
 * @param {LessonReport} lesson
 * @param {PupilReport} pupil
 */
function work(lesson, pupil) {
  return pupil.rounds.map((done, at) => {
    if (!done) return null;
    const round = { ...lesson.rounds[at], ...(done.dice.length > 0 && { dice: done.dice }) };
    return h(
      "section",
      null,
      h(".row.spread", null, h("h3", null, question(round)), h("span", null, score(done))),
      equations(done.tries),
    );
  });
}

/** @param {PupilReport["games"][number]} game */
function gameWork({ title, work: { stars, dice, tries } }) {
  return h(
    "section",
    null,
    h(
      ".row.spread",
      null,
      h("h3", null, [title, dice.join(", ")].filter(Boolean).join(" · ")),
      h("span", null, tn("{count} star", "{count} stars", stars)),
    ),
    equations(tries),
  );
}

/**
 * A heading that tells a lesson from any other on the same day.
 * @param {LessonHeading} lesson
 * @param {readonly LessonHeading[]} lessons
 */
function dayOf(lesson, lessons) {
  const date = (/** @type {LessonHeading} */ { played_at }) => new Date(played_at).toDateString();
  const sameDay = lessons.filter((other) => date(other) === date(lesson));
  const day = SHORT_DAY.format(lesson.played_at);
  return sameDay.length > 1
    ? t("{day}, lesson {number}", { day, number: sameDay.indexOf(lesson) + 1 })
    : day;
}
