// Due dates. One is a day on the teacher's calendar, and ends at midnight where they are.

import { h } from "../../lib/dom.js";
import { locale, t } from "../../lib/words.js";
import { withText } from "../../ui/controls.js";

/** Midnight at its start, on this device. @param {string} day such as 2027-01-22 */
const startOf = (day) => new Date(`${day}T00:00`);

/**
 * @param {number} now
 * @param {number} days
 */
export function dayAfter(now, days) {
  const date = new Date(now);
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate() + days);
  return new Date(day).toISOString().slice(0, 10);
}

/** @param {string} day */
export function dueOn(day) {
  const start = startOf(day);
  const ends_at = new Date(start.getFullYear(), start.getMonth(), start.getDate() + 1).getTime();
  return { day, ends_at };
}

/** @param {string} day */
export const dayName = (day) =>
  startOf(day).toLocaleDateString(locale(), { weekday: "long", day: "numeric", month: "long" });

/** @param {string} day */
export const shortDay = (day) =>
  startOf(day).toLocaleDateString(locale(), { day: "numeric", month: "short" });

/**
 * @param {number} now
 * @param {string} day
 * @param {(day: string) => unknown} set
 */
export function dueField(now, day, set) {
  const range = { min: dayAfter(now, 0), max: dayAfter(now, 364) };
  return h(
    "label.field",
    null,
    h("span", null, t("Due by the end of")),
    h("input", { type: "date", required: true, value: day, ...range, oninput: withText(set) }),
  );
}
