// The prizes that stand on a child's island. Each is drawn on a 100 × 100 square.

import { h } from "../../lib/dom.js";
import { INK, line, oval, pair, patch, solid } from "./drawing.js";

const [RED, SUN, BLUE, WHITE, WOOD] = ["#f2545b", "#ffc933", "#4b9bff", "#fffdf7", "#b9783f"];
const [GREEN, LILAC, STONE] = ["#4cc76a", "#b48cff", "#dcd6f2"];

/** @type {Record<string, import("../../lib/dom.js").Child>} */
export const THINGS = {
  kite: [
    line("M52 66q-16 6-8 14t-18 16", INK, 2.5),
    solid("M56 4l26 28-30 36-22-40z", RED),
    solid("M56 4l-2 27-24-3zM54 31l28 1-30 36z", SUN),
    solid("M36 72l16 10v-10l-16 10zM26 86l14 10v-10l-14 10z", BLUE),
  ],
  windmill: [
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
  boat: [
    solid("M52 8q30 24 32 56H52z", WHITE),
    solid("M45 22v42H18z", SUN),
    line("M50 4v68", INK, 4),
    solid("M10 71h80q-6 20-22 20H32q-16 0-22-20z", RED),
  ],
  whale: [
    line("M36 40V22m0 4q-4-16-16-10m16 10q4-16 16-10", WHITE, 5),
    solid(
      "M6 70q0-30 30-30 22 0 32 20 8 2 10-8-8-6-6-16 8 2 11 8 5-6 14-6 0 12-9 16 0 36-48 36Q6 90 6 70z",
      "#3a6fd8",
    ),
    patch("M10 76q26 10 56 4-10 8-26 8-24 0-30-12z", "#cfe4ff"),
    patch(oval(27, 62, 3.5), INK),
  ],
  balloon: [
    line("M38 66l5 18M62 66l-5 18", INK, 2),
    solid("M38 68Q18 52 18 34a32 31 0 0164 0q0 18-20 34z", RED),
    solid("M45 68Q26 24 50 3q24 21 5 65z", SUN),
    solid("M40 82h20l-3 15H43z", WOOD),
  ],
  dragon: [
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
  snowman: [
    pair(line("M30 64L12 50m6 5l-9 3", "#7a4a22", 3.5)),
    solid(oval(50, 73, 24, 23), WHITE),
    solid(oval(50, 38, 17), WHITE),
    solid("M30 25h40v-4h-9V4H39v17h-9z", INK),
    solid("M34 50q16 9 32 0v7l-4 2 2 15h-8l-1-13q-12 1-21-4z", RED),
    pair(patch(oval(43, 35, 2.4), INK)),
    patch("M49 38l16 4-16 3z", "#ff8a1e"),
  ],
  rocket: [
    solid("M41 76q-2 14 9 22 11-8 9-22z", SUN),
    pair(solid("M36 50Q20 60 20 84l19-10z", RED)),
    solid("M50 2q24 24 12 74H38Q26 26 50 2z", WHITE),
    solid("M50 2q9 9 13 22H37Q41 11 50 2z", RED),
    solid(oval(50, 42, 8), BLUE),
  ],

  tent: [
    line("M50 28V6", INK, 2.5),
    solid("M50 6l20 6-20 7z", BLUE),
    solid("M50 26Q34 66 4 94h92Q66 66 50 26z", "#ff8a1e"),
    solid("M50 26q-6 40-24 68h48Q56 66 50 26z", SUN),
    solid("M50 56q-3 24-13 38h26Q53 80 50 56z", "#5b3a8c"),
  ],
  chest: [
    solid("M16 56l3-28q2-12 14-12h34q12 0 14 12l3 28z", "#8a5a2b"),
    solid("M16 58q4-18 16-13 8-14 20-7 12-7 17 7 12-3 15 13z", SUN),
    solid("M36 44l7 7-7 7-7-7z", RED),
    solid(oval(62, 51, 5), "#6fd6e8"),
    solid("M12 58h76l-3 35H15z", WOOD),
    pair(solid("M23 58h9v35h-8z", SUN), patch("M8 22l2 6 6 2-6 2-2 6-2-6-6-2 6-2z", SUN)),
    solid("M43 58h14v14l-7 5-7-5z", SUN),
    patch(oval(50, 67, 2.5), INK),
  ],
  rainbow: [
    [RED, SUN, GREEN, BLUE].map((colour, band) => {
      const [outer, inner] = [44 - 7 * band, 37 - 7 * band];
      const arcs = `a${outer} ${outer} 0 01${2 * outer} 0h-7a${inner} ${inner} 0 00${-2 * inner} 0`;
      return h("path", { d: `M${50 - outer} 68${arcs}z`, fill: colour, "stroke-width": 1.5 });
    }),
    pair(solid("M8 82a8 8 0 010-16 11 11 0 0120-3 9.5 9.5 0 016 19z", WHITE)),
  ],
  lighthouse: [
    pair(patch("M42 22L2 8v28z", "#ffe98ac0")),
    solid("M39 36h22l8 60H31z", WHITE),
    solid("M37.5 48h25l1.7 12H35.8zM34.2 72h31.6l1.6 12H32.6z", RED),
    solid("M41 16h18v16H41z", SUN),
    solid("M37 16L50 3l13 13zM34 31h32v6H34z", RED),
    solid("M45 96v-6a5 5 0 0110 0v6z", INK),
  ],
  robot: [
    line("M50 18V8", INK, 3),
    solid(oval(50, 7, 4.5), RED),
    line("M32 58Q18 62 18 74M68 58q16-2 16-18", INK, 5),
    solid(`${oval(18, 76, 6)}${oval(84, 37, 6)}`, SUN),
    pair(solid("M35 80h11v16H30v-6h5z", RED)),
    solid("M31 52h38v30H31z", BLUE),
    solid("M34 18h32q6 0 6 6v20q0 6-6 6H34q-6 0-6-6V24q0-6 6-6z", "#cfe4ff"),
    pair(patch(oval(41, 31, 4), INK)),
    line("M43 40q7 6 14 0", INK, 2.5),
    solid("M50 75q-14-10-7-15 4-2 7 3 3-5 7-3 7 5-7 15z", RED),
  ],
  dinosaur: [
    solid("M42 52l5-14 8 11 9-11 4 13 12-6-1 16z", SUN),
    solid(
      "M4 20Q4 6 22 6q16 0 16 20 0 18 4 24 30-8 40 16 10 2 14-10 4 26-18 26v14H65V86H47v10H34V80Q20 66 22 32 4 34 4 20z",
      "#ff8fab",
    ),
    patch(`${oval(52, 62, 4)}${oval(65, 66, 5)}${oval(55, 74, 3)}`, "#d65a8a"),
    patch(oval(22, 16, 3), INK),
    line("M10 24q6 4 12 0", INK, 2),
  ],
  saucer: [
    patch("M36 62h28l16 36H20z", "#ffe98ac0"),
    solid("M27 44a23 30 0 0146 0z", "#c3f3ff"),
    solid(oval(50, 36, 12, 11), GREEN),
    pair(patch(oval(45, 33, 2.2, 3), INK)),
    solid(oval(50, 53, 46, 14), LILAC),
    solid(`${oval(22, 53, 4)}${oval(41, 57, 4)}${oval(59, 57, 4)}${oval(78, 53, 4)}`, SUN),
  ],
  castle: [
    line("M50 14V2", INK, 2),
    solid("M50 1l14 4-14 5z", SUN),
    solid("M39 34h22v30H39z", STONE),
    solid("M35 34l15-22 15 22z", RED),
    solid("M24 56h10v6h8v-6h16v6h8v-6h10v40H24z", STONE),
    pair(
      solid("M8 48h20v48H8z", WHITE),
      solid("M4 48l14-24 14 24z", BLUE),
      patch("M15 68v-7a3 3 0 016 0v7z", INK),
    ),
    patch("M47 50v-7a3 3 0 016 0v7z", INK),
    solid("M39 96V82a11 11 0 0122 0v14z", WOOD),
  ],
};

/** By itself, as large as its box. @param {string} name */
export function thing(name) {
  return h("svg.thing", { viewBox: "0 0 100 100", "aria-hidden": true, stroke: INK }, THINGS[name]);
}
