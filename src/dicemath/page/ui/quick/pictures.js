// A fact as a picture: spots, ten-frames, an array or a cube. What is known is in one colour, and
// what is added to it in another.

import { h } from "../../lib/dom.js";
import { partsOf, resultOf, wayIn } from "./sums.js";

/** @import {Question} from "../../generated/facts.js" */
/** @typedef {"first" | "second" | "gone" | "wanted"} Look */

const CELL = 10;
const MOST_IN_FRAMES = 40;
const MOST_IN_A_ROW = 12;

/**
 * Nothing, where its numbers are too big to draw.
 * @param {Question} question
 * @param {boolean} isAsking it must not give the answer away
 */
export function picture(question, isAsking) {
  const { left, op, right } = question;
  if (question.then.length) return null;
  if (op === "count") return frames(many(left, "first"));
  if (op === "+" || op === "-") return frames(counters(question, isAsking));
  if (op === "^" && right === 3) return cube(left);
  if (op === "^" && right !== 2) return null;
  const way = isAsking ? null : wayIn(question);
  const parts = op === "^" ? [left, left] : partsOf(question);
  // Where the second part is sought, the rows count up in the first.
  const [rows, columns] = op === "/" || question.blank === "right" ? parts.reverse() : parts;
  return way ? array(way.wanted, way.kept, way.known) : array(rows, columns, rows, isAsking);
}

/** @param {number} count @param {Look} look @returns {Look[]} */
const many = (count, look) => Array(count).fill(look);

/** @param {Question} question @param {boolean} isAsking */
function counters(question, isAsking) {
  const { left, op, right, blank } = question;
  if (op === "-") return [...many(resultOf(question), "first"), ...many(right, "gone")];
  if (blank !== "result") {
    const [had, wanted] = blank === "left" ? [right, left] : [left, right];
    return [...many(had, "first"), ...many(wanted, isAsking ? "wanted" : "second")];
  }
  const way = isAsking ? null : wayIn(question);
  return [...many(way?.kept ?? left, "first"), ...many(way?.wanted ?? right, "second")];
}

/** @param {Look[]} looks */
function frames(looks) {
  if (looks.length > MOST_IN_FRAMES) return null;
  const count = Math.max(1, Math.ceil(looks.length / 10));
  const [across, down] = [5 * CELL + 5, 2 * CELL + 5];
  const cells = Array.from({ length: 10 * count }, (_, place) => {
    const frame = Math.floor(place / 10);
    const x = (frame % 2) * across + (place % 5) * CELL;
    const y = Math.floor(frame / 2) * down + (place % 10 < 5 ? 0 : CELL);
    return [
      h("rect.box", { x, y, width: CELL, height: CELL }),
      looks[place] && spot(x, y, looks[place], place),
    ];
  });
  const [width, height] = [Math.min(count, 2) * across - 5, Math.ceil(count / 2) * down - 5];
  return drawing("frames", [0, 0, width, height], cells);
}

/**
 * @param {number} rows
 * @param {number} columns
 * @param {number} known how many rows the known fact has, which may be more
 */
function array(rows, columns, known, isAsking = false) {
  const all = Math.max(rows, known);
  if (Math.max(all, columns) > MOST_IN_A_ROW) return null;
  const gap = known === rows ? 0 : 3;
  const spots = Array.from({ length: all }, (_, row) => {
    const look = row >= rows ? "gone" : row >= known ? "second" : "first";
    const y = row * CELL + (look === "first" ? 0 : gap);
    const x = columns * CELL + 3;
    const isMarked = !isAsking && (known === rows || row === rows - 1 || row === known - 1);
    return [
      Array.from({ length: columns }, (_, column) => spot(column * CELL, y, look, 2 * row)),
      isMarked && h("text", { x, y: y + 8.4 }, (row + 1) * columns),
    ];
  });
  const margin = isAsking ? 0 : 22;
  return drawing("array", [0, 0, columns * CELL + margin, all * CELL + gap], spots);
}

/** Its top layer is the square that it is built from. @param {number} side */
function cube(side) {
  if (side > MOST_IN_A_ROW) return null;
  const [unit, depth] = [60 / side, 0.4];
  const faces = {
    front: `translate(0 ${60 * depth})`,
    top: `matrix(1 0 ${-depth} ${depth} ${60 * depth} 0)`,
    flank: `matrix(${depth} ${-depth} 0 1 60 ${60 * depth})`,
  };
  const squares = Object.entries(faces).map(([name, transform]) =>
    h(
      `g.${name}`,
      { transform },
      Array.from({ length: side * side }, (_, place) => {
        const [x, y] = [(place % side) * unit, Math.floor(place / side) * unit];
        const look = name === "top" || y === 0 ? "second" : "first";
        return h("rect.block", { x, y, width: unit, height: unit, class: look });
      }),
    ),
  );
  return drawing("cube", [0, 0, 84, 84], squares);
}

/** @param {number} x @param {number} y @param {Look} look @param {number} order */
function spot(x, y, look, order) {
  return h(
    "g.spot",
    { class: look, style: { "--order": order } },
    h("circle", { cx: x + CELL / 2, cy: y + CELL / 2, r: 3.8 }),
    look === "gone" && h("path", { d: `M${x + 2} ${y + 8}l6-6` }),
  );
}

/**
 * @param {string} kind
 * @param {number[]} box
 * @param {import("../../lib/dom.js").Child} parts
 */
function drawing(kind, [x, y, width, height], parts) {
  const viewBox = `${x - 1} ${y - 1} ${width + 2} ${height + 2}`;
  const props = { class: kind, viewBox, "aria-hidden": true, style: { "--rows": height / CELL } };
  return h("svg.fact-picture", props, parts);
}
