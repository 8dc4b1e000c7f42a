// Pictures for the games' covers. The real pieces' code would weigh on the first screen.

import { h } from "../lib/dom.js";
import { die } from "./die.js";

/**
 * @param {number} target
 * @param {number[]} dice
 */
export const rollPicture = (target, dice) => [
  h(".target", null, h("b.value.plate", null, target)),
  h(
    ".scoring-dice",
    null,
    dice.map((face) => die(face)),
  ),
];

/**
 * @param {number[]} numbers
 * @param {string[]} covers the colour of the counter on each square that has one
 */
export const boardPicture = (numbers, covers) =>
  h(
    "svg.picture",
    { viewBox: "0 0 98 98", "text-anchor": "middle", "font-size": 17 },
    numbers.map((number, place) => {
      const [x, y, cover] = [33 * (place % 3), 33 * Math.floor(place / 3), covers[place]];
      return [
        h("rect", { x: x + 1, y: y + 1, width: 30, height: 30, rx: 7, fill: "#fffdf7" }),
        cover && h("circle", { cx: x + 16, cy: y + 16, r: 13, fill: cover }),
        h("text", { x: x + 16, y: y + 22, fill: cover ? "#fff" : "#27214d" }, number),
      ];
    }),
  );
