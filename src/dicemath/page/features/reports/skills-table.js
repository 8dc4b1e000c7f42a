// Pupils by skills.

import { fileLink } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { href } from "../../lib/router.js";
import { locale, t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";

/** @import {ClassEvidence, HomeworkDone, PupilEvidence, SkillFigure} from "../../generated/api.js" */

const [SECURE_FROM, GROWING_FROM] = [80, 55];
const ARROWS = {
  up: ["▲", t("Better than at first")],
  down: ["▼", t("Worse than at first")],
};

/** @param {number} number */
export const percent = (number) => (number / 100).toLocaleString(locale(), { style: "percent" });

const tooLittle = () =>
  h("span.muted", { role: "img", "aria-label": t("Too little to tell") }, "–");

/** @param {SkillFigure["trend"]} trend */
function arrow(trend) {
  if (trend !== "up" && trend !== "down") return null;
  return h("small", { role: "img", "aria-label": ARROWS[trend][1] }, ARROWS[trend][0]);
}

/** @param {SkillFigure} figure */
function skill({ percent: right, at_first, trend }) {
  if (right === null) return h("td", null, tooLittle());
  const shade = right >= SECURE_FROM ? "secure" : right >= GROWING_FROM ? "growing" : "shaky";
  return h(
    "td",
    { class: `is-${shade}` },
    h("b", null, percent(right), arrow(trend)),
    at_first !== null && h("small", null, t("{percent}% at first", { percent: at_first })),
  );
}

/** @param {HomeworkDone} homework */
const handedIn = ({ set, done }) =>
  h("td", null, set ? t("{done} of {total}", { done, total: set }) : tooLittle());

/**
 * @param {number | null} first
 * @param {number | null} latest
 * @param {SkillFigure["trend"]} trend
 */
function checks(first, latest, trend) {
  const score = (/** @type {number | null} */ solved) =>
    solved === null ? tooLittle() : solved.toLocaleString(locale());
  return [h("td", null, score(first)), h("td", null, h("b", null, score(latest), arrow(trend)))];
}

/**
 * @param {string} class_id
 * @param {ClassEvidence} evidence
 */
export function skillsTable(class_id, evidence) {
  const { pupils, skills, skill_titles, homework, gain, rules } = evidence;
  const heads = [t("Pupil"), t("First check"), t("Latest check"), ...skill_titles, t("Homework")];
  const row = (/** @type {PupilEvidence} */ { learner, name, ...pupil }) =>
    h(
      "tr",
      { key: learner },
      h("th", { scope: "row" }, h("a", { href: href(`progress/${learner}`) }, shortName(name))),
      checks(pupil.first_check, pupil.latest_check, pupil.check_trend),
      pupil.skills.map(skill),
      handedIn(pupil.homework),
      h(
        "td",
        null,
        h(
          "a.button.round.quiet",
          {
            ...fileLink("parents_pdf", { class_id, learner }),
            "aria-label": t("A page for the parents of {name}", { name }),
          },
          icon("print"),
        ),
      ),
    );
  return h(
    "section.card.stack",
    null,
    h("h2", null, t("Answers right, by skill")),
    h(
      ".skills-table",
      { tabindex: 0, role: "group", "aria-label": t("Answers right, by skill") },
      h(
        "table",
        null,
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            [...heads, t("Parents")].map((head) => h("th", { scope: "col" }, head)),
          ),
        ),
        h("tbody", null, pupils.map(row)),
        h(
          "tfoot",
          null,
          h(
            "tr",
            null,
            h("th", { scope: "row" }, t("The whole class")),
            checks(gain.first, gain.latest, gain.trend),
            skills.map(skill),
            handedIn(homework),
            h("td"),
          ),
        ),
      ),
    ),
    h(
      "small.muted",
      null,
      [t("A dash means that there is too little to tell."), ...rules].join(" "),
    ),
  );
}
