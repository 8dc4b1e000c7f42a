// A report's rounds, and what each pupil did in one.

import { ask } from "../../lib/api.js";
import { WHEN } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { refresh } from "../../lib/router.js";
import { rich, t, tIn, tn } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { maths } from "../../ui/maths.js";
import { howFar, stars } from "../lessons/scores.js";

/** @import {LessonReport, RoundReport, Try, Work} from "../../generated/api.js" */

/**
 * @param {LessonReport} lesson
 * @param {boolean} dated whether it is one lesson among several
 */
export function byRound(lesson, dated) {
  const card = (/** @type {RoundReport} */ round, /** @type {number} */ at) =>
    h(
      "section.card.stack",
      null,
      h(
        ".row.spread",
        null,
        h("h2", null, question(round)),
        dated && h("span.tag", null, WHEN.format(lesson.played_at)),
        !dated && h("button", { onclick: () => strike(lesson, round, true) }, t("Strike out")),
      ),
      h(
        "p",
        null,
        round.best_away === "0"
          ? rich("Best possible: {way}, spot on", { way: maths(round.best) })
          : rich("Best possible: {way}, {distance} away", {
              way: maths(round.best),
              distance: round.best_away,
            }),
      ),
      round.took_part > 0 &&
        h(
          "ul.star-counts",
          null,
          [3, 2, 1, 0].map((earned) =>
            h(
              "li",
              null,
              stars(earned, 3),
              h("i.share", { style: { "--share": round.stars[earned] / lesson.pupils.length } }),
              h("b", null, round.stars[earned]),
            ),
          ),
        ),
      round.called_out && [
        h(".row", null, h("h3", null, t("Called out")), score(round.called_out)),
        equations(round.called_out.tries),
      ],
      round.found.some(([, count]) => count) && [
        h("h3", null, t("Ways found")),
        h(
          "ul.ways",
          null,
          round.found.map(
            ([way, count]) =>
              count > 0 &&
              h(
                "li",
                null,
                maths(way),
                h("small.muted", null, tn("{count} pupil", "{count} pupils", count)),
              ),
          ),
        ),
      ],
      round.missed.length > 0 && [
        h("h3", null, t("Best ways that nobody found")),
        h(
          "ul.ways",
          null,
          round.missed.map((way) => h("li", null, maths(way))),
        ),
      ],
      round.took_part > 0 &&
        h(
          "details",
          null,
          h("summary", null, t("Every equation")),
          h(
            ".everyone",
            null,
            lesson.pupils.map(
              ({ name, rounds }) =>
                rounds[at] && h("div", null, h("b", null, name), equations(rounds[at].tries)),
            ),
          ),
        ),
    );
  return lesson.rounds.map(card);
}

/**
 * The rounds that count for nothing, each with the way back.
 * @param {LessonReport} lesson
 */
export function struckRounds(lesson) {
  const row = (/** @type {RoundReport} */ round) =>
    h(
      ".row.spread",
      { key: round.number },
      h("s", null, question(round)),
      h("button", { onclick: () => strike(lesson, round, false) }, t("Count it again")),
    );
  return (
    lesson.struck.length > 0 &&
    h(
      "section.card.stack",
      null,
      h("h2", null, t("Struck out")),
      h("p.muted", null, t("Left out of the stars, the goal and every pupil's progress.")),
      lesson.struck.map(row),
    )
  );
}

/**
 * @param {LessonReport} lesson
 * @param {RoundReport} round
 * @param {boolean} struck
 */
async function strike({ id }, { number }, struck) {
  await ask("strike_round", { room_id: id, number, struck });
  refresh();
}

/** @param {Work | null} work */
export function score(work) {
  if (!work) return h("span.muted", null, tIn("a pupil who was absent", "away"));
  return [stars(work.stars, 3), work.marks > 0 && h("small", null, ` +${work.marks}`)];
}

/** @param {Try[]} tries */
export function equations(tries) {
  const line = (/** @type {Try} */ { equation, right, away, note }) =>
    h(
      "li",
      { class: !right && "wrong" },
      icon(right ? "check" : "close"),
      h("span.unseen", null, right ? t("Right:") : t("Wrong:"), " "),
      maths(equation),
      h("small.muted", null, away === null ? note : howFar(away)),
    );
  return tries.length
    ? h("ol.attempts", null, tries.map(line))
    : h("p.muted", null, t("No answer"));
}

/** @param {RoundReport} round */
export function question({ number, target_typeset, dice }) {
  return rich("Round {number}: {target} with {dice}", {
    number,
    target: maths(target_typeset),
    dice: dice.join(", "),
  });
}
