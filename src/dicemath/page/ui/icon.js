import { h } from "../lib/dom.js";

const STROKES = {
  home: "M4 11l8-7 8 7M6 10v10h12V10M12 20v-5",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  finger: "M8 14V4a1.7 1.7 0 013.4 0v6l6.6 1.5q2 .5 1.7 3L18.5 22H9l-5.5-7q1.5-3 4.5 0z",
  pause: "M8 5v14M16 5v14",
  play: "M8 5v14l11-7z",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  erase: "M9 5h12v14H9l-7-7zM12 9l5 6M17 9l-5 6",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 010 6M19 6a8 8 0 010 12",
  share: "M12 15V3M8 7l4-4 4 4M6 11H4v10h16V11h-2",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-3",
  check: "M4 13l5 5L20 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  next: "M5 12h14M13 6l6 6-6 6",
  back: "M19 12H5M11 6l-6 6 6 6",
  help: "M8.5 8.5a3.5 3.5 0 115 3.2c-1 .5-1.5 1.2-1.5 2.3M12 19v.1",
  rules: "M4 7h16M4 17h16M9 4v6M15 14v6",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21a8 7 0 0116 0",
  people:
    "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20a7 6 0 0114 0M16 5a3.5 3.5 0 010 7M19 15c2 1 3 3 3 5",
  bot: "M5 8h14v12H5zM12 8V4M9 13v1M15 13v1M2 13v3M22 13v3",
  devices: "M14 16H2V5h17v3M6 20h7M17 11h5v9h-5z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  archive: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  star: "M12 3l2.8 6 6.2.8-4.5 4.4 1.2 6.3-5.7-3.2-5.7 3.2 1.2-6.3L3 9.8 9.2 9z",
  bulb: "M9 16c0-2-3-3-3-7a6 6 0 0112 0c0 4-3 5-3 7zM10 21h4",
  search: "M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6",
  grid: "M4 4h16v16H4zM4 10h16M10 4v16",
  die: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5v.01M12 12v.01M15.5 15.5v.01",
  heart: "M12 20C-3 10 7-1 12 8c5-9 15 2 0 12z",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
  screen: "M3 4h18v12H3zM12 16v4M7 21h10",
  key: "M8 10a5 5 0 100 10 5 5 0 000-10M12 11l8-8M17 6l3 3",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 3",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 10a2 2 0 100 4 2 2 0 000-4",
  power: "M12 3v8M7 6a8 8 0 1010 0",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  flag: "M5 21V4h14l-4 5 4 5H5",
};

// These point along the line of reading. Erase does not: an equation always runs from the left.
const POINTING = ["next", "back", "undo"];

/** @typedef {keyof typeof STROKES} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h(
    "svg.icon",
    { class: POINTING.includes(name) && "pointing", viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: STROKES[name] }),
  );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h(
    "button.round",
    { type: "button", "aria-label": label, title: label, onclick },
    icon(name),
  );
}
