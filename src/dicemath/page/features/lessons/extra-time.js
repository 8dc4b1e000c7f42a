// The extra time that a teacher may give a pupil in each round.

import { t, tIn } from "../../lib/words.js";

/** @type {[number, string][]} */
export const EXTRA_TIMES = [
  [0, tIn("extra time", "None")],
  [15, t("+{seconds} s", { seconds: 15 })],
  [30, t("+{seconds} s", { seconds: 30 })],
  [45, t("+{seconds} s", { seconds: 45 })],
  [60, t("+{minutes} min", { minutes: 1 })],
  [120, t("+{minutes} min", { minutes: 2 })],
];
