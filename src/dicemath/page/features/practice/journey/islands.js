// The map's four islands, one for each bot. Each is drawn 400 wide and 280 high.

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { line, oval, patch } from "../../../ui/characters/drawing.js";

/** @import {Child} from "../../../lib/dom.js" */
/** @typedef {[x: number, y: number]} Spot */
/**
 * @typedef {object} Island
 * @property {string} title
 * @property {[top: string, cliff: string, road: string]} colours
 * @property {Child} scenery
 */

export const [WIDTH, HEIGHT] = [400, 280];
/** @type {Spot[]} */
export const STOPS = [
  [78, 166],
  [200, 186],
  [322, 160],
];
const COAST =
  "M14 172C8 120 56 94 112 92c40-22 120-24 170-6 62-4 110 30 106 84 2 50-46 74-106 74-44 20-130 20-170 2C56 246 16 220 14 172z";
const ROAD = "M78 166c44-34 70 30 122 20s70-56 122-26";

/** @param {number} x @param {number} y @param {number} size @param {Child[]} parts */
const at = (x, y, size, ...parts) =>
  h("g", { transform: `translate(${x} ${y}) scale(${size})` }, parts);

const tree = [
  patch("M-3 0v-18h6V0z", "#8a5a2b"),
  patch(oval(0, -30, 18, 17), "#2f9e4f"),
  patch(oval(-5, -35, 9, 8), "#49bd63"),
  [oval(8, -30, 2.6), oval(-7, -23, 2.6)].map((d) => patch(d, "#ff6b6b")),
];
const flower = [
  [oval(-3, 0, 2.6), oval(3, 0, 2.6), oval(0, -3, 2.6), oval(0, 3, 2.6)].map((d) =>
    patch(d, "#fff"),
  ),
  patch(oval(0, 0, 2), "#ffb400"),
];
const palm = [
  line("M0 0q-2-26 8-46", "#a9713a", 6),
  patch(
    "M8-46q-18-16-34 4 18-6 34-4 20 0 32 12-4-26-32-12 6-18 24-18-20-10-24 18-4-20-24-20 16 6 24 20z",
    "#23a05a",
  ),
  patch(oval(8, -42, 4), "#6b3d1e"),
];
const starfish = patch("M0-8l2.5 5.5 6 .5-4.5 4 1.5 6L0 5l-5.5 3L-4 2l-4.5-4 6-.5z", "#ff7a59");
const volcano = [
  [oval(4, -86, 11, 8), oval(16, -98, 8, 6)].map((d) => patch(d, "#fffc")),
  patch("M-58 0q28-26 42-72h32Q30-26 58 0q-58 14-116 0z", "#6a4a8c"),
  patch("M-16-72h32l7 20q-7 12-11-2-3 26-12 22-6-2-5-20-8 14-17-2z", "#ff7a3d"),
  patch(oval(0, -72, 16, 4), "#ffc933"),
];
const crystal = [
  patch("M-4 0l-5-14 7-10 7 10L2 0z", "#7de3ff"),
  patch("M1 0l5-13 8-2v9L7 0z", "#c3f3ff"),
];
const peak = [
  patch("M-52 0L0-84 52 0Q0 12-52 0z", "#8398c9"),
  patch("M0-84L52 0Q30 5 12 6z", "#6b7fb3"),
  patch("M0-84l21 34-11-4-8 12-9-12-14 4z", "#fff"),
];
const pine = [
  patch("M-2 0v-8h4v8z", "#6b3d1e"),
  patch("M0-40l10 16H6l9 18h-30l9-18h-4z", "#1f7f66"),
];

/** @type {Island[]} */
export const ISLANDS = [
  {
    title: t("Pip's Meadow"),
    colours: ["#93d96c", "#a9713a", "#fff1c4"],
    scenery: [
      at(52, 124, 1, tree),
      at(196, 108, 1.25, tree),
      at(228, 120, 0.85, tree),
      at(362, 134, 0.8, tree),
      [
        [140, 200],
        [150, 128],
        [262, 206],
        [34, 176],
        [252, 142],
        [372, 180],
      ].map(([x, y]) => at(x, y, 1, flower)),
    ],
  },
  {
    title: t("Dot's Beach"),
    colours: ["#ffe19a", "#e0a94f", "#fffdf7"],
    scenery: [
      patch(oval(206, 124, 44, 13), "#6fd6e8"),
      at(146, 126, 1.25, palm),
      at(256, 116, 1, palm),
      at(44, 140, 0.8, palm),
      [
        [140, 204],
        [262, 204],
        [370, 176],
      ].map(([x, y]) => at(x, y, 1, starfish)),
    ],
  },
  {
    title: t("Zap's Volcano"),
    colours: ["#c9a6e8", "#7b5aa6", "#ffe2a8"],
    scenery: [
      at(200, 122, 1.05, volcano),
      [
        [42, 146],
        [138, 208],
        [262, 210],
        [366, 150],
        [124, 120],
      ].map(([x, y]) => at(x, y, 0.9, crystal)),
    ],
  },
  {
    title: t("Max's Mountain"),
    colours: ["#f4f9ff", "#9db7e0", "#b9d3f5"],
    scenery: [
      at(168, 122, 0.8, peak),
      at(220, 124, 1.2, peak),
      [
        [40, 146],
        [138, 214],
        [262, 214],
        [368, 146],
      ].map(([x, y]) => at(x, y, 0.85, pine)),
    ],
  },
];

/** @param {Island} island */
export function land({ colours: [top, cliff, road], scenery }) {
  return h(
    "svg.land",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true, "stroke-linecap": "round" },
    line("M16 84q8-7 16 0t16 0M352 262q8-7 16 0t16 0M10 258q8-7 16 0t16 0", "#fff7"),
    h("path", {
      d: COAST,
      fill: "#fff5",
      stroke: "#fff5",
      "stroke-width": 14,
      transform: "translate(0 13)",
    }),
    h("path", { d: COAST, fill: cliff, transform: "translate(0 12)" }),
    patch(COAST, top),
    line(ROAD, road, 15),
    h("path", {
      d: ROAD,
      fill: "none",
      stroke: cliff,
      "stroke-width": 3,
      "stroke-dasharray": "1 9",
    }),
    scenery,
  );
}
