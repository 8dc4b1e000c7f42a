// The board as a picture. A square is numbered 9 × its small board + its cell.

import { h } from "../../lib/dom.js";
import { marker, seatClass } from "../../ui/marker.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {SmallBoard} from "../../generated/rows.js" */
/**
 * @typedef {object} Dress what a screen adds to the picture
 * @property {(square: number) => unknown} [looks] a square's classes
 * @property {(square: number) => Child} [onSquare]
 * @property {(place: number) => Child} [onSmall]
 */

/** A square would be under 44 px. @param {DOMRectReadOnly} smallBoard */
const isTooSmallToTap = ({ width }) => width < 138;

/**
 * @param {SmallBoard[]} boards
 * @param {Dress} [dress]
 */
export function board(boards, dress) {
  return h(
    ".rows-board",
    { style: { "--across": Math.sqrt(boards.length) } },
    boards.map((small, place) => smallBoard(small, place, dress)),
  );
}

/**
 * @param {SmallBoard} small
 * @param {number} place
 * @param {Dress} [dress]
 */
export function smallBoard({ numbers, marks, rows, closed }, place, dress = {}) {
  const winners = new Set(rows.map((row) => row.side));
  const won = closed && winners.size === 1 && ["won", seatClass(rows[0].side)];
  const squares = numbers.map((number, cell) => {
    const side = marks[cell];
    const inRow = rows.some((row) => row.cells.includes(cell));
    return h(
      ".square",
      { class: [side !== null && "covered", inRow && "in-row", dress.looks?.(9 * place + cell)] },
      side !== null && marker(side),
      // Where there are buttons, they do the talking.
      h("b", { class: number > 99 && "long", "aria-hidden": !!dress.onSquare }, number),
      dress.onSquare?.(9 * place + cell),
    );
  });
  return h(
    ".small-board",
    { class: [closed && "closed", won], measured: isTooSmallToTap },
    h(".squares", null, squares),
    rows.map(stroke),
    dress.onSmall?.(place),
  );
}

/**
 * A small board to show as an example. `marks` has 0 or 1 for each covered cell.
 * @param {number[]} numbers
 * @param {string} [marks]
 * @param {SmallBoard["rows"][0]["cells"]} [row] the cells of one that side 0 has won
 * @returns {SmallBoard}
 */
export function example(numbers, marks = ".........", row) {
  return {
    numbers,
    marks: [...marks].map((mark) => (mark === "." ? null : Number(mark))),
    rows: row ? [{ side: 0, cells: row }] : [],
    closed: !!row,
  };
}

/** The line through a row, a little longer than from centre to centre. @param {{cells: number[]}} row */
function stroke({ cells: [first, , last] }) {
  const [x1, y1, x2, y2] = [first % 3, Math.floor(first / 3), last % 3, Math.floor(last / 3)];
  const [dx, dy] = [(x2 - x1) * 0.12, (y2 - y1) * 0.12];
  const line = { d: `M${x1 - dx} ${y1 - dy}L${x2 + dx} ${y2 + dy}`, pathLength: 1 };
  return h(
    "svg.stroke",
    { key: `${first}${last}`, viewBox: "-0.56 -0.56 3.12 3.12", "aria-hidden": true },
    h("path", line),
    h("path", line),
  );
}
