// How a lesson's scores look, on its screens and in its report.

import { h } from "../../lib/dom.js";
import { t, tIn, tn } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";

/** @import {Goal} from "../../generated/classroom.js" */

/**
 * @param {number} count
 * @param {number} [outOf] the rest are drawn empty
 */
export function stars(count, outOf = count) {
  return h(
    "span.stars",
    { role: "img", "aria-label": tn("{count} star", "{count} stars", count) },
    Array.from({ length: outOf }, (_, place) =>
      h("i", { class: place < count && "won", style: { "--place": place } }, icon("star")),
    ),
  );
}

/** A label to stand alone, never within a sentence. @param {string} away */
export const howFar = (away) =>
  away === "0" ? t("spot on") : t("{distance} away", { distance: away });

/** @param {Goal | null} goal */
export const isReached = (goal) => !!goal && goal.needed > 0 && goal.earned >= goal.needed;

/** @param {Goal | null} goal */
export function goalBar(goal) {
  if (!goal?.needed) return null;
  const { earned, needed } = goal;
  return h(
    ".class-goal",
    { class: isReached(goal) && "reached" },
    h("b", null, isReached(goal) ? t("Goal reached!") : t("Class goal")),
    h(
      ".goal-track",
      { "aria-hidden": true },
      h(".goal-fill", { style: { "--share": Math.min(1, earned / needed) } }, icon("star")),
    ),
    h(
      "b",
      null,
      earned,
      earned <= needed &&
        h("small", null, " ", tIn("stars earned, of those needed", "of {needed}", { needed })),
    ),
  );
}
