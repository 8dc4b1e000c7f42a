// What stars bring to the map. Each is drawn on a 100 × 100 square.

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { INK, line, oval, pair, patch, solid } from "../../../ui/characters/drawing.js";

/** @import {Child} from "../../../lib/dom.js" */
/** @import {WonderView} from "../../../generated/api.js" */

const [RED, SUN, BLUE, WHITE, WOOD] = ["#f2545b", "#ffc933", "#4b9bff", "#fffdf7", "#b9783f"];

/** @type {Record<WonderView["name"], {title: string, art: Child}>} */
export const WONDERS = {
  kite: {
    title: t("A kite"),
    art: [
      line("M52 66q-16 6-8 14t-18 16", INK, 2.5),
      solid("M56 4l26 28-30 36-22-40z", RED),
      solid("M56 4l-2 27-24-3zM54 31l28 1-30 36z", SUN),
      solid("M36 72l16 10v-10l-16 10zM26 86l14 10v-10l-14 10z", BLUE),
    ],
  },
  windmill: {
    title: t("A windmill"),
    art: [
      solid("M40 40h20l9 56H31z", WHITE),
      solid("M44 96V84a6 6 0 0112 0v12z", WOOD),
      solid("M37 42l13-16 13 16z", RED),
      h(
        "g.sails",
        null,
        [45, 135, 225, 315].map((turn) =>
          h("g", { transform: `rotate(${turn} 50 38)` }, solid("M50 38V2h13v26H50z", SUN)),
        ),
      ),
      solid(oval(50, 38, 4), RED),
    ],
  },
  boat: {
    title: t("A boat"),
    art: [
      solid("M52 8q30 24 32 56H52z", WHITE),
      solid("M45 22v42H18z", SUN),
      line("M50 4v68", INK, 4),
      solid("M10 71h80q-6 20-22 20H32q-16 0-22-20z", RED),
    ],
  },
  whale: {
    title: t("A whale"),
    art: [
      line("M36 40V22m0 4q-4-16-16-10m16 10q4-16 16-10", WHITE, 5),
      solid(
        "M6 70q0-30 30-30 22 0 32 20 8 2 10-8-8-6-6-16 8 2 11 8 5-6 14-6 0 12-9 16 0 36-48 36Q6 90 6 70z",
        "#3a6fd8",
      ),
      patch("M10 76q26 10 56 4-10 8-26 8-24 0-30-12z", "#cfe4ff"),
      patch(oval(27, 62, 3.5), INK),
    ],
  },
  balloon: {
    title: t("A hot-air balloon"),
    art: [
      line("M38 66l5 18M62 66l-5 18", INK, 2),
      solid("M38 68Q18 52 18 34a32 31 0 0164 0q0 18-20 34z", RED),
      solid("M45 68Q26 24 50 3q24 21 5 65z", SUN),
      solid("M40 82h20l-3 15H43z", WOOD),
    ],
  },
  dragon: {
    title: t("A dragon"),
    art: [
      solid("M52 56q2-34 34-38-4 10 4 18-10 2-8 14-10-2-14 12z", "#b48cff"),
      solid("M30 22l4-16 8 14z", SUN),
      solid(
        "M6 34q0-8 12-8 8-10 20-6 12 6 6 30 26-2 32 20 10 6 20-6 0 26-26 22l2 9H58l-2-6H44l-2 6H28l4-12q-10-14-2-38Q6 48 6 34z",
        "#4cc76a",
      ),
      patch("M34 58q12 4 14 28-20-6-14-28z", "#e6f7b0"),
      patch(oval(29, 30, 3), INK),
      patch(oval(12, 33, 1.6), INK),
    ],
  },
  snowman: {
    title: t("A snowman"),
    art: [
      pair(line("M30 64L12 50m6 5l-9 3", "#7a4a22", 3.5)),
      solid(oval(50, 73, 24, 23), WHITE),
      solid(oval(50, 38, 17), WHITE),
      solid("M30 25h40v-4h-9V4H39v17h-9z", INK),
      solid("M34 50q16 9 32 0v7l-4 2 2 15h-8l-1-13q-12 1-21-4z", RED),
      pair(patch(oval(43, 35, 2.4), INK)),
      patch("M49 38l16 4-16 3z", "#ff8a1e"),
    ],
  },
  rocket: {
    title: t("A rocket"),
    art: [
      solid("M41 76q-2 14 9 22 11-8 9-22z", SUN),
      pair(solid("M36 50Q20 60 20 84l19-10z", RED)),
      solid("M50 2q24 24 12 74H38Q26 26 50 2z", WHITE),
      solid("M50 2q9 9 13 22H37Q41 11 50 2z", RED),
      solid(oval(50, 42, 8), BLUE),
    ],
  },
};

/** @param {WonderView["name"]} name */
export function wonderArt(name) {
  const props = { viewBox: "0 0 100 100", "aria-hidden": true, stroke: INK, "stroke-width": 2.5 };
  return h(
    "svg.wonder-art",
    { ...props, "stroke-linejoin": "round", "stroke-linecap": "round" },
    WONDERS[name].art,
  );
}
