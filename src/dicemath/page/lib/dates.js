// How a moment is written, in the reader's language and time zone.

import { locale } from "./words.js";

export const WHEN = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });
export const DAY = new Intl.DateTimeFormat(locale(), { dateStyle: "medium" });
export const SHORT_DAY = new Intl.DateTimeFormat(locale(), { day: "numeric", month: "short" });
