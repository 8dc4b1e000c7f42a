// What the stages' pictures are made of. Each is drawn on a table 320 wide and 200 high.

import { h } from "../../../../lib/dom.js";

/** @import {Child} from "../../../../lib/dom.js" */
/**
 * @typedef {object} Frame one touch's worth of a picture
 * @property {Child} art a piece with the same key as in the last frame slides; a new one pops in
 * @property {string} sum typeset
 * @property {string} says
 */

export const [BLUE, RED, SUN, PAPER, INK] = ["#6cb2ff", "#ff8f8f", "#ffc933", "#fffdf7", "#27214d"];

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, place) => place);

/**
 * Parts drawn around 0, 0, and put in their place.
 * @param {string | number} key
 * @param {{x: number, y: number, wait?: number}} where `wait` is its turn to pop in
 * @param {Child[]} parts
 */
export function piece(key, { x, y, wait = 0 }, ...parts) {
  const style = { transform: `translate(${x}px, ${y}px)`, "--wait": wait };
  return h("g.piece", { key, style }, h("g", null, parts));
}

/** @param {string | number} words */
export function label(words, size = 16, fill = INK, y = 0) {
  return h("text", { y, dy: "0.35em", "font-size": size, fill, stroke: "none" }, words);
}

/** @param {number} size @param {string} fill */
export function block(size, fill) {
  const [from, width] = [1 - size / 2, size - 2];
  return h("rect", { x: from, y: from, width, height: width, rx: size / 6, fill });
}

/**
 * Rows of blocks, in the middle of a space that is `room` rows high.
 * @param {{rows: number, across: number, size: number, room?: number, x?: number}} shape
 * @param {(row: number, column: number) => string} colour
 */
export function blocks({ rows, across, size, room = rows, x = 160 }, colour) {
  return upTo(rows).flatMap((row) =>
    upTo(across).map((column) =>
      piece(
        `${size} ${across} ${row} ${column}`,
        {
          x: x + (column - (across - 1) / 2) * size,
          y: 100 + (row - (room - 1) / 2) * size,
          wait: column,
        },
        block(size, colour(row, column)),
      ),
    ),
  );
}

/** @param {number} number @param {number} count @param {string} sign */
export const repeated = (number, count, sign) => Array(count).fill(number).join(` ${sign} `);
