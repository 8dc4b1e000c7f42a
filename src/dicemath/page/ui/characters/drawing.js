// What characters are drawn with. Each is a head on a 100 × 100 square, without eyes or mouth.

import { h } from "../../lib/dom.js";

/** @import {Child} from "../../lib/dom.js" */
/**
 * @typedef {object} Character
 * @property {Child[]} head
 * @property {string} hands their colour
 * @property {number} [eyes] how far down they are; the mouth follows
 * @property {number} [mouth] how far below the eyes
 * @property {number} [brow] how far down a hat sits
 * @property {string} [ink] the colour of the eyes and mouth
 * @property {Child[]} [over] drawn on top of them, as glasses are
 */

export const INK = "#27214d";

/** An outlined shape. @param {string} d @param {string} fill */
export const solid = (d, fill) => h("path", { d, fill });

/** A marking, with no outline. @param {string} d @param {string} fill */
export const patch = (d, fill) => h("path", { d, fill, stroke: "none" });

/** @param {string} d */
export const line = (d, stroke = "currentColor", width = 3) =>
  h("path", { d, fill: "none", stroke, "stroke-width": width });

/** @param {number} x @param {number} y @param {number} across */
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** The left side, and its mirror image. @param {Child[]} left */
export const pair = (...left) => [left, h("g", { transform: "matrix(-1 0 0 1 100 0)" }, left)];

/** The part that moves while its owner thinks or cheers. @param {Child[]} parts */
export const quirk = (...parts) => h("g.quirk", null, parts);
