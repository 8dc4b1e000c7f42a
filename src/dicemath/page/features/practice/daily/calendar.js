// A month of daily rolls. Days played are marked, and any other day that has come can be played.

import { h } from "../../../lib/dom.js";
import { locale, t, tn } from "../../../lib/words.js";
import { icon, iconButton } from "../../../ui/icon.js";
import { dateOf, dayOf, inWords, today } from "./days.js";
import { LEVELS } from "./pieces.js";

/** @import {DayPlayed} from "../../../generated/api.js" */

const WEEK = 7;

/**
 * @param {string} chosen a day of the month
 * @param {DayPlayed[]} played
 * @param {(day: string) => unknown} choose
 */
export function calendar(chosen, played, choose) {
  const date = dateOf(chosen);
  /** The month's nth day, which may lie in the month before or after. @param {number} number */
  const nth = (number) => dayOf(new Date(date.getFullYear(), date.getMonth(), number, 12));
  const length = new Date(date.getFullYear(), date.getMonth() + 1, 0).getDate();
  const blanks = (dateOf(nth(1)).getDay() - firstWeekday() + WEEK) % WEEK;
  const isLatest = nth(length) >= today();
  const later = today().startsWith(nth(length + 1).slice(0, 7)) ? today() : nth(length + 1);
  const range = (/** @type {number} */ count) => [...Array(count).keys()];
  return h(
    "section.card.calendar",
    { "aria-label": t("Days played") },
    h(
      ".row.spread",
      { "data-repeats": true },
      iconButton("back", t("The month before"), () => choose(nth(0))),
      h("h2", null, inWords(chosen, { month: "long", year: "numeric" })),
      h(
        "button.round",
        { "aria-label": t("The month after"), disabled: isLatest, onclick: () => choose(later) },
        icon("next"),
      ),
    ),
    h(
      ".days",
      null,
      range(WEEK).map((place) =>
        h("small", { "aria-hidden": true }, inWords(nth(place + 1 - blanks), { weekday: "short" })),
      ),
      range(blanks).map(() => h("i")),
      range(length).map((place) => cell(nth(place + 1))),
    ),
    h(
      "p.muted",
      null,
      played.length > 0 && [
        h("b", null, tn("{count} day played.", "{count} days played.", played.length)),
        " ",
      ],
      t("Every day's roll waits for you. Tap a day to play it."),
    ),
  );

  /** @param {string} day */
  function cell(day) {
    const number = +day.slice(8);
    if (day > today()) return h("span.to-come", { key: day }, number);
    const solved = played.find((each) => each.day === day)?.solved;
    const date = inWords(day, { day: "numeric", month: "long" });
    const label = solved
      ? tn(
          "{date}: played, {count} roll solved",
          "{date}: played, {count} rolls solved",
          solved.length,
          { date },
        )
      : date;
    return h(
      "button",
      {
        key: day,
        class: solved && "played",
        "aria-label": label,
        "aria-pressed": day === chosen,
        "aria-current": day === today() ? "date" : null,
        onclick: () => choose(day),
      },
      number,
      solved &&
        h(
          "span.spots",
          null,
          Object.keys(LEVELS).map((level) =>
            h("i", { class: solved.some((each) => each === level) && "on" }),
          ),
        ),
    );
  }
}

/** Monday, where the browser cannot say. Sunday is 7. @returns {number} */
function firstWeekday() {
  const place = /** @type {any} */ (new Intl.Locale(locale()));
  return (place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ?? 1;
}
