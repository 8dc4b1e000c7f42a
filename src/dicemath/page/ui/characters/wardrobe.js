// The prizes that an animal wears. A hat's brim is at height 0, and so are the eyes behind glasses.

import { h } from "../../lib/dom.js";
import { INK, line, oval, pair, patch, solid } from "./drawing.js";

/** @import {Child} from "../../lib/dom.js" */

const [RED, SUN, BLUE, WHITE, PINK] = ["#f2545b", "#ffc933", "#4b9bff", "#fffdf7", "#ff6fae"];

/** @param {number} x @param {number} y @param {number} size */
function star(x, y, size) {
  const corners = Array.from({ length: 10 }, (_, n) => {
    const [reach, turn] = [n % 2 ? size * 0.55 : size, (n * Math.PI) / 5];
    return `${x + reach * Math.sin(turn)} ${y - reach * Math.cos(turn)}`;
  });
  return `M${corners.join("L")}z`;
}

/** @param {number} x @param {number} y @param {string} fill */
const flower = (x, y, fill) =>
  h(
    "g",
    { transform: `translate(${x} ${y})`, "stroke-width": 2 },
    solid("M-3-5a4 4 0 116 0 4 4 0 112 6 4 4 0 11-5 4 4 4 0 11-5-4 4 4 0 112-6z", fill),
    patch(oval(0, -1, 2.8), "#ffb400"),
  );

/** @param {number} degrees @param {Child[]} parts */
const tilted = (degrees, ...parts) => h("g", { transform: `rotate(${degrees} 50 30)` }, parts);

/** @type {Record<"head" | "eyes" | "neck", Record<string, Child>>} */
export const CLOTHES = {
  head: {
    party_hat: tilted(
      10,
      solid("M34 0l16-31L66 0q-16 7-32 0z", "#9b5cff"),
      patch("M43-14l11-6 3 6-17 9zM41 0l19-9 2 5-11 6z", SUN),
      solid(oval(50, -31, 5), PINK),
    ),
    bow: tilted(
      22,
      pair(solid("M50-3Q34-20 29-14q-4 11 0 22 6 4 21-11z", PINK), patch(oval(36, -6, 2.4), WHITE)),
      solid(oval(50, -3, 5.5), "#e0408a"),
    ),
    cap: [
      solid("M23 4q0-26 27-26T77 4z", RED),
      solid("M22 4q30-9 56-3 14 3 16 9-36-8-72-1z", BLUE),
      patch(star(50, -10, 7), WHITE),
    ],
    flowers: [
      line("M18 9q32-20 64 0", "#2f9e4f", 5),
      flower(22, 7, WHITE),
      flower(78, 7, WHITE),
      flower(35, 1, "#b48cff"),
      flower(65, 1, "#b48cff"),
      flower(50, -2, PINK),
    ],
    pirate_hat: [
      solid("M8 2q10-4 16-15 8-16 26-16t26 16q6 11 16 15-6 8-16 5-26-7-52 0Q14 10 8 2z", "#3b3566"),
      line("M14 2q4 2 10 0 26-7 52 0 6 2 10 0", SUN, 2.5),
      line("M41-13l18 6M59-13l-18 6", WHITE, 2.5),
      patch(oval(50, -17, 6.5, 6), WHITE),
      pair(patch(oval(47.5, -17, 1.6), INK)),
    ],
    chef_hat: [
      solid("M32-7q-16-4-12-15 4-9 15-5 5-8 15-8t15 8q11-4 15 5 4 11-12 15z", WHITE),
      solid("M31-8h38v12q-19-4-38 0z", WHITE),
      line("M42-10l-2-8M58-10l2-8", "#c9c2e0", 2.5),
    ],
    headphones: [
      line("M11 24C8-22 92-22 89 24", INK, 9),
      line("M11 24C8-22 92-22 89 24", "#2ed3c6", 4),
      pair(solid("M16 13Q2 13 2 27t14 14q3-14 0-28z", PINK)),
    ],
    wizard_hat: [
      solid(oval(50, 1, 38, 7), "#4a3fc4"),
      solid("M30-1q8-16 16-28 10-12 28 0-10-2-12 3 2 12 8 25-20 6-40 0z", "#6557f0"),
      patch(`${star(46, -9, 6)}${star(55, -21, 4)}${star(60, -6, 3)}`, SUN),
    ],
    helmet: [
      pair(solid("M28-2Q4-2 8-28q6 14 24 13z", "#fff1d6")),
      solid("M24 2q0-24 26-24T76 2z", "#b9c6dc"),
      solid("M46-22h8V0h-8zM22-2q28-5 56 0v8q-28-5-56 0z", SUN),
    ],
    crown: [
      solid("M28 3l-5-25 15 11 12-16 12 16 15-11-5 25q-22-4-44 0z", SUN),
      solid(`${oval(23, -23, 3)}${oval(50, -28, 3)}${oval(77, -23, 3)}`, WHITE),
      patch("M50-14l5 6-5 6-5-6z", RED),
      pair(patch(oval(36, -4, 2.8), BLUE)),
    ],
  },
  eyes: {
    glasses: [
      pair(line(`${oval(36, 0, 11.5)}M24 -2l-8-3`, "#e5303f", 3.5)),
      line("M48-2h4", "#e5303f"),
    ],
    shades: [
      pair(solid("M21-8h26v6q0 12-13 12T21-2z", "#3b3566"), line("M21-6l-6-2M47-5h3")),
      line("M28 2l6-6M60 2l6-6", "#9fe3ff", 2.5),
    ],
    mask: h("path", {
      d: `M12-12q20-3 38 4 18-7 38-4-2 26-24 24-8-1-14-6-6 5-14 6-22 2-24-24z${oval(37, 0, 8, 7.5)}${oval(63, 0, 8, 7.5)}`,
      fill: BLUE,
      "fill-rule": "evenodd",
      "stroke-width": 2,
    }),
    star_glasses: pair(
      h("path", { d: star(34, 0, 17), fill: "#ffe98a60", stroke: "#e0408a", "stroke-width": 3.5 }),
    ),
  },
  neck: {
    bow_tie: [
      pair(solid("M50 93L32 84q-4 9 0 18z", RED), patch(oval(37, 93, 2), WHITE)),
      solid(oval(50, 93, 4.5), SUN),
    ],
    scarf: [
      solid("M26 90l-6 15 13 3 6-15z", "#2ed3c6"),
      solid("M20 81q30 14 60 0l2 9q-32 17-64 0z", "#2ed3c6"),
      line("M34 89l-1 4M50 91v4M66 89l1 4M25 99l7 2", WHITE, 3.5),
    ],
    medal: [
      pair(solid("M24 82q12 8 26 9v7q-18-2-29-11z", BLUE)),
      solid(oval(50, 97, 10), SUN),
      patch(star(50, 97, 6.5), "#fff6d6"),
    ],
  },
};
