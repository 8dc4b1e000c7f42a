// Pictures for squares, cubes, higher powers, and worked-out bases and exponents.

import { h } from "../../../../lib/dom.js";
import { t, written } from "../../../../lib/words.js";
import { line, solid } from "../../../../ui/characters/drawing.js";
import { BLUE, block, blocks, label, PAPER, piece, RED, repeated, SUN, upTo } from "./pieces.js";

/** @import {Frame} from "./pieces.js" */

/** Each side with each count of rows or layers, up to the whole. @param {number[]} sides */
const building = (sides) => sides.flatMap((side) => upTo(side).map((n) => [side, n + 1]));

/** A square is built a row at a time. @returns {Frame[]} */
export function squares() {
  return [...building([3, 4]), [5, 5], [7, 7]].map(([side, rows]) => {
    const [size, isWhole] = [Math.min(46, 182 / side), rows === side];
    const width = side * size + 6;
    return {
      art: [
        h("rect.slot", { x: 160 - width / 2, y: 100 - width / 2, width, height: width, rx: 9 }),
        blocks({ rows, across: side, size, room: side }, () => (isWhole ? SUN : BLUE)),
      ],
      sum: `${isWhole ? `${side}^{2} = ` : ""}${rows} × ${side} = ${rows * side}`,
      says: isWhole
        ? t("A square! The small 2 says: {side} times itself.", { side })
        : t("Tap to add rows, until it is as tall as it is wide."),
    };
  });
}

/** A cube is built a layer at a time. @returns {Frame[]} */
export function cubes() {
  return [...building([2, 3, 4]), [5, 5]].map(([side, layers]) => {
    const [edge, isWhole] = [Math.min(36, 92 / side), layers === side];
    const [w, d] = [edge * 0.87, edge / 2];
    const [top, left, right] = isWhole ? ["#ffe38f", SUN, "#e09e00"] : ["#b5d8ff", BLUE, "#3f88e0"];
    const cube = [
      solid(`M0 0l${-w} ${-d}l${w} ${-d}l${w} ${d}z`, top),
      solid(`M0 0l${-w} ${-d}v${edge}l${w} ${d}z`, left),
      solid(`M0 0l${w} ${-d}v${edge}l${-w} ${d}z`, right),
    ];
    // From the back and from below, so that nearer blocks cover the others.
    const art = upTo(layers * side * side).map((n) => {
      const [x, y, up] = [n % side, Math.floor(n / side) % side, Math.floor(n / side ** 2)];
      const where = { x: 160 + (x - y) * w, y: 100 + (x + y) * d - up * edge, wait: x + y };
      return piece(`${side} ${n}`, where, cube);
    });
    return {
      art,
      sum: `${isWhole ? `${side}^{3} = ` : ""}${side} × ${side} × ${layers} = ${layers * side ** 2}`,
      says: isWhole
        ? t("A cube! The small 3 says: multiply three of them.")
        : t("Each layer is a square. Tap to stack another."),
    };
  });
}

/** A bar is cut in half, again and again. @returns {Frame[]} */
export function higher_powers() {
  return [1, 2, 3, 4, 5, 6].map((cuts) => {
    const [across, down] = [2 ** Math.ceil(cuts / 2), 2 ** Math.floor(cuts / 2)];
    const [width, height] = [288 / across, 184 / down];
    const bit = {
      x: 2 - width / 2,
      y: 2 - height / 2,
      width: width - 4,
      height: height - 4,
      rx: 5,
    };
    return {
      art: upTo(2 ** cuts).map((n) => {
        const [column, row] = [n % across, Math.floor(n / across)];
        const where = { x: 16 + width * (column + 0.5), y: 8 + height * (row + 0.5), wait: column };
        return piece(
          `${cuts} ${n}`,
          where,
          h("rect", { ...bit, fill: "#d9995f" }),
          label(n + 1, Math.min(30, height * 0.58, width * 0.48)),
        );
      }),
      sum: cuts === 1 ? "2^{1} = 2" : `2^{${cuts}} = ${repeated(2, cuts, "×")} = ${2 ** cuts}`,
      says:
        cuts === 1 ? t("Tap to snap every piece in two.") : t("The small number counts the twos."),
    };
  });
}

/** Two dice make a side, and the side makes a square. @returns {Frame[]} */
export function bases() {
  return [
    [1, 2],
    [2, 3],
    [3, 4],
  ].flatMap(([blue, red]) => {
    const side = blue + red;
    const size = Math.min(46, 182 / side);
    /** @param {number} row @param {number} column */
    const colour = (row, column) => (row ? SUN : column < blue ? BLUE : RED);
    const art = (/** @type {number} */ rows) =>
      blocks({ rows, across: side, size, room: side }, colour);
    return [
      {
        art: art(1),
        sum: `${blue} + ${red} = ${side}`,
        says: t("Two dice make the side. Tap to square it."),
      },
      {
        art: art(side),
        sum: `(${blue} + ${red})^{2} = ${side}^{2} = ${side ** 2}`,
        says: t("Work out the brackets first, then the power."),
      },
    ];
  });
}

/** Two dice say how many to multiply. @returns {Frame[]} */
export function exponents() {
  return [
    [2, 1, 2],
    [2, 2, 2],
    [2, 3, 2],
    [3, 1, 3],
  ].flatMap(([blue, red, base]) => {
    const count = blue + red;
    const at = (/** @type {number} */ n) => 160 + (n - (count - 1) / 2) * 62;
    /** @param {boolean} filled */
    const art = (filled) =>
      upTo(count).map((n) => [
        piece(
          `${blue}${red} ${n}`,
          { x: at(n), y: 72, wait: 2 * n },
          block(46, n < blue ? BLUE : RED),
          filled && label(base, 28),
        ),
        filled && [
          n > 0 && piece(`sign ${n}`, { x: at(n) - 31, y: 72 }, label(written("×"), 18, PAPER)),
          piece(
            `so far ${n}`,
            { x: at(n), y: 146, wait: 8 * n },
            line("M0-44v20m-6-6l6 6 6-6", PAPER),
            label(base ** (n + 1), 28, n === count - 1 ? SUN : PAPER),
          ),
        ],
      ]);
    const power = `${base}^{${blue} + ${red}}`;
    return [
      {
        art: art(false),
        sum: `${power} = ?`,
        says: t("Two dice say how many places there are. Tap to fill them."),
      },
      {
        art: art(true),
        sum: `${power} = ${base}^{${count}} = ${base ** count}`,
        says: t("Work out the small number first, then the power."),
      },
    ];
  });
}
