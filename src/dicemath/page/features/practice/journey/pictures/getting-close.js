// Pictures for near misses and fractions.

import { t } from "../../../../lib/words.js";
import { line, oval, patch, solid } from "../../../../ui/characters/drawing.js";
import { label, PAPER, piece, RED, SUN, upTo } from "./pieces.js";

/** @import {Frame} from "./pieces.js" */

/** A ball lands ever nearer a flag that 2, 4 and 6 cannot hit. @returns {Frame[]} */
export function near_misses() {
  const TARGET = 25;
  /** @type {[string, number][]} */
  const shots = [
    ["2 + 4 + 6", 12],
    ["(6 + 2) × 4", 32],
    ["2^{4} + 6", 22],
    ["4 × 6 + 2", 26],
  ];
  const x = (/** @type {number} */ value) => 16 + (value - 10) * 11.5;
  const course = [
    line(`M${x(10)} 140H${x(35)}`, PAPER),
    upTo(26).map((n) => line(`M${x(10 + n)} 140v${n % 5 ? 6 : 12}`, PAPER, 2)),
    upTo(6).map((n) =>
      piece(`mark ${n}`, { x: x(10 + 5 * n), y: 168 }, label(10 + 5 * n, 17, PAPER)),
    ),
    line(`M${x(TARGET)} 140V24`, PAPER),
    solid(`M${x(TARGET)} 20h52l-10 17 10 17h-52z`, RED),
    piece("flag", { x: x(TARGET) + 21, y: 37 }, label(TARGET, 20)),
  ];
  return shots.map(([way, value], shot) => ({
    art: [
      course,
      line(`M${x(value)} 140H${x(TARGET)}`, SUN, 7),
      shots.slice(0, shot).map(([, old]) => patch(oval(x(old), 128, 6), "#fff6")),
      piece("ball", { x: x(value), y: 116 }, solid(oval(0, 0, 18), SUN), label(value, 18)),
    ],
    sum: `${way} = ${value}`,
    says:
      shot === shots.length - 1
        ? t("Only 1 away! These dice can't hit 25, so that wins.")
        : t("That's {distance} away. Tap to try the same dice again.", {
            distance: Math.abs(value - TARGET),
          }),
  }));
}

/** The pizza that is left over is cut up. @returns {Frame[]} */
export function fractions() {
  const RADIUS = 30;
  /** @param {number} turn @param {number} out */
  const rim = (turn, out) => [
    out * Math.sin(2 * Math.PI * turn),
    -out * Math.cos(2 * Math.PI * turn),
  ];
  /** @param {number} place @param {number} parts */
  function slice(place, parts) {
    const wedge = (/** @type {number} */ r) =>
      parts === 1
        ? oval(0, 0, r)
        : `M0 0L${rim(place / parts, r)}A${r} ${r} 0 0 1 ${rim((place + 1) / parts, r)}z`;
    const toppings = parts === 1 ? [0.1, 0.35, 0.6, 0.85] : [(place + 0.5) / parts];
    return [
      solid(wedge(RADIUS), "#e09a4e"),
      patch(wedge(RADIUS - 6), "#ffdc73"),
      toppings.map((turn) => rim(turn, 14)).map(([x, y]) => patch(oval(x, y, 4.5), "#e2483d")),
    ];
  }
  return [2, 3, 4].flatMap((people) => {
    const x = (/** @type {number} */ n) => 160 + (n - (people - 1) / 2) * 78;
    /** @param {boolean} shared */
    const art = (shared) => [
      upTo(people).map((n) =>
        piece(
          `plate ${people} ${n}`,
          { x: x(n), y: 164 },
          solid("M-36-60q0-36 36-36t36 36v58q0 36-36 36t-36-36z", PAPER),
          slice(0, 1),
        ),
      ),
      upTo(people).map((n) =>
        piece(`${people} ${n}`, shared ? { x: x(n), y: 102 } : { x: 160, y: 33 }, slice(n, people)),
      ),
    ];
    const sum = `${people + 1} ÷ ${people}`;
    return [
      {
        art: art(false),
        sum: `${sum} = ?`,
        says: t("One each, and one left over. Tap to share that too."),
      },
      {
        art: art(true),
        sum: `${sum} = 1 1/${people}`,
        says: t("More than 1 and less than 2: a fraction can get closer!"),
      },
    ];
  });
}
