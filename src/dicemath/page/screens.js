// Every screen, by the name that its use case gives.

/** @import {Screens} from "./generated/api.js" */
/**
 * Draws a screen into a new, empty element. It is called for each visit, and keeps nothing.
 * @template Data
 * @typedef {(root: HTMLElement, data: Data) => unknown} Show
 */
/**
 * @template Data
 * @typedef {object} Entry
 * @property {() => Promise<{show: Show<Data>}>} load
 * @property {string} [style]
 * @property {boolean} [bare] whether it fills the window, with no masthead
 */

/** @type {{[Name in keyof Screens]: Entry<Screens[Name]>}} */
export const SCREENS = {
  backups: { load: () => import("./features/school/backups.js"), style: "school/backups.css" },
  challenge: { load: () => import("./features/play/challenge.js") },
  class: { load: () => import("./features/classes/class.js"), style: "classes/teacher.css" },
  "class-link": { load: () => import("./features/lessons/class-link.js") },
  daily: {
    load: () => import("./features/practice/daily/daily.js"),
    style: "practice/daily/daily.css",
  },
  enter: { load: () => import("./features/school/enter.js") },
  explore: {
    load: () => import("./features/play/explore/explore.js"),
    style: "play/explore/explore.css",
  },
  facts: {
    load: () => import("./features/practice/facts/facts.js"),
    style: "practice/facts/facts.css",
  },
  "game-link": { load: () => import("./features/play/game-link.js") },
  home: { load: () => import("./features/home/home.js"), style: "home/home.css" },
  "homework-link": { load: () => import("./features/homework/homework-link.js") },
  join: { load: () => import("./features/play/join.js") },
  move: { load: () => import("./features/school/move.js") },
  "new-tournament": {
    load: () => import("./features/tournaments/new-tournament.js"),
    style: "tournaments/new-tournament.css",
  },
  tournament: {
    load: () => import("./features/tournaments/tournament.js"),
    style: "tournaments/tournament.css",
    bare: true,
  },
  journey: {
    load: () => import("./features/practice/journey/journey.js"),
    style: "practice/journey/journey.css",
  },
  network: { load: () => import("./features/access/network.js") },
  practice: {
    load: () => import("./features/practice/practice.js"),
    style: "practice/practice.css",
  },
  print: { load: () => import("./features/printing/print.js"), style: "printing/print.css" },
  privacy: { load: () => import("./features/school/privacy.js") },
  prizes: {
    load: () => import("./features/learners/prizes/prizes.js"),
    style: "learners/prizes/prizes.css",
  },
  progress: {
    load: () => import("./features/learners/progress.js"),
    style: "learners/progress.css",
  },
  recover: { load: () => import("./features/access/recover.js") },
  report: { load: () => import("./features/reports/report.js"), style: "reports/report.css" },
  review: { load: () => import("./features/play/review.js"), style: "play/review.css" },
  room: {
    load: () => import("./features/play/room/room.js"),
    style: "play/room/room.css",
    bare: true,
  },
  school: { load: () => import("./features/school/school.js"), style: "school/school.css" },
  "sign-in": { load: () => import("./features/school/sign-in.js") },
  sequence: { load: () => import("./features/lessons/sequence.js"), style: "lessons/sequence.css" },
  stage: {
    load: () => import("./features/practice/journey/stage.js"),
    style: "practice/journey/stage.css",
  },
  tables: {
    load: () => import("./features/practice/exponent-tables.js"),
    style: "practice/exponent-tables.css",
  },
  teacher: { load: () => import("./features/classes/teacher.js"), style: "classes/teacher.css" },
};
