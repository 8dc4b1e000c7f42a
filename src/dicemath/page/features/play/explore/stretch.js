// A stretch of the number line, with what the dice can make lit up.

import { h } from "../../../lib/dom.js";
import { locale, richN, t, tn } from "../../../lib/words.js";
import { icon } from "../../../ui/icon.js";
import { maths } from "../../../ui/maths.js";

/** @typedef {import("../../../generated/api.js").Stretch} Stretch */

/**
 * @param {Stretch} stretch
 * @param {string | undefined} target
 * @param {(value: string) => unknown} aimAt
 * @param {(value: string) => unknown} moveTo
 */
export function numberLine(
  { numbers, made, fractions, count, least, most, before, after },
  target,
  aimAt,
  moveTo,
) {
  const stop = (/** @type {string} */ value, /** @type {number} */ place) =>
    h(
      "li",
      { key: value },
      fractions
        ?.filter((mark) => Math.floor(mark.place) === place)
        .map((mark) => h("i", { style: { "--along": mark.place % 1 } })),
      h(
        "button",
        {
          class: made[place] && "made",
          "aria-pressed": value === target,
          "aria-label": made[place]
            ? t("{number}: can be made", { number: value })
            : t("{number}: can't be made", { number: value }),
          onclick: () => aimAt(value),
        },
        value,
      ),
    );
  const move = (
    /** @type {string | null} */ to,
    /** @type {import("../../../lib/dom.js").Children} */ ...label
  ) =>
    h("button", { "aria-disabled": to === null, onclick: () => to !== null && moveTo(to) }, label);
  return [
    h(
      "p",
      null,
      count !== null && least !== null && most !== null
        ? richN(
            "These dice make {count} different number, from {least} to {most}.",
            "These dice make {count} different numbers, from {least} to {most}.",
            count,
            { count: count.toLocaleString(locale()), least: maths(least), most: maths(most) },
          )
        : t("Six dice make too many numbers to count, so here are just the whole ones."),
      " ",
      t("Tap a number to see how."),
    ),
    h(
      "ol.number-line",
      { style: { "--digits": Math.max(...numbers.map((value) => value.length)) } },
      numbers.map(stop),
    ),
    h(
      ".row.spread",
      null,
      move(before, icon("back"), t("Smaller")),
      move(after, t("Bigger"), icon("next")),
    ),
    fractions === null
      ? count !== null &&
        h("p.muted", null, t("There are too many fractions in between to draw them here."))
      : fractions.length > 0 &&
        h(
          "details",
          null,
          h(
            "summary",
            null,
            tn(
              "{count} fraction in between (the small ticks)",
              "{count} fractions in between (the small ticks)",
              fractions.length,
            ),
          ),
          h(
            ".chips",
            null,
            fractions.map(({ value }) =>
              h(
                "button.chip",
                { "aria-pressed": value === target, onclick: () => aimAt(value) },
                maths(value),
              ),
            ),
          ),
        ),
  ];
}
