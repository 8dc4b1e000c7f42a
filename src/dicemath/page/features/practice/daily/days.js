// Days, as the player's own calendar has them. A day is written 2027-01-31.

import { later } from "../../../lib/timers.js";
import { locale } from "../../../lib/words.js";

const two = (/** @type {number} */ number) => `${number}`.padStart(2, "0");

/** @param {Date} date */
export const dayOf = (date) =>
  `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;

export const today = () => dayOf(new Date());

/**
 * For as long as the screen shows. It looks each second, since a long timer sleeps with the device.
 * @param {() => unknown} follow
 */
export function atEachNewDay(follow, day = today()) {
  later(() => {
    const now = today();
    if (now !== day) follow();
    atEachNewDay(follow, now);
  }, 1000);
}

/** At noon, which no change of the clocks can move to another day. @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** A day that has come, or else today. @param {string | null} asked */
export function playableDay(asked) {
  return asked && dayOf(dateOf(asked)) === asked && asked <= today() ? asked : today();
}

/** @param {string} day */
export const addressOf = (day) => (day === today() ? "daily" : `daily?day=${day}`);

/**
 * The dates are Gregorian in every language, as the calendar's grid is.
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const inWords = (day, parts) =>
  new Intl.DateTimeFormat(locale(), { calendar: "gregory", ...parts }).format(dateOf(day));
