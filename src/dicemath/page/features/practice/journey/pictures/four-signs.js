// Pictures for adding, taking away, times, sharing and brackets.

import { h } from "../../../../lib/dom.js";
import { t } from "../../../../lib/words.js";
import { line, oval, patch, solid } from "../../../../ui/characters/drawing.js";
import { PIPS } from "../../../../ui/die.js";
import { BLUE, blocks, label, PAPER, piece, RED, repeated, SUN, upTo } from "./pieces.js";

/** @import {Frame} from "./pieces.js" */

/** The spots of two dice slide into a ten frame. @returns {Frame[]} */
export function adding() {
  /** @param {number[]} faces @param {boolean} together */
  function art(faces, together) {
    const cell = (/** @type {number} */ n) => ({
      x: 88 + 36 * (n % 5),
      y: 138 + 36 * Math.floor(n / 5),
    });
    const spots = faces.flatMap((face, die) =>
      [...PIPS[face]].map((at) => ({
        die,
        x: 79 + 110 * die + 26 * (+at % 3),
        y: 28 + 26 * Math.floor(+at / 3),
      })),
    );
    return [
      [59, 169].map((x) => h("rect", { x, y: 8, width: 92, height: 92, rx: 20, fill: PAPER })),
      upTo(10).map((n) =>
        piece(`cell ${n}`, cell(n), h("rect.slot", { x: -18, y: -18, width: 36, height: 36 })),
      ),
      spots.map((spot, n) =>
        piece(
          `${faces} ${n}`,
          together ? cell(n) : spot,
          solid(oval(0, 0, together ? 14 : 11), spot.die ? RED : BLUE),
          together && label(n + 1),
        ),
      ),
    ];
  }
  return [
    [3, 2],
    [4, 4],
    [6, 4],
  ].flatMap(([blue, red]) => [
    {
      art: art([blue, red], false),
      sum: `${blue} + ${red} = ?`,
      says: t("How many spots? Tap to put them together."),
    },
    {
      art: art([blue, red], true),
      sum: `${blue} + ${red} = ${blue + red}`,
      says: t("Count on from the blue ones."),
    },
  ]);
}

/** Balloons pop. @returns {Frame[]} */
export function taking_away() {
  const balloon = (/** @type {number} */ n) => [
    line("M0 26q-6 10 0 18t0 16", PAPER, 1.5),
    solid("M0 22l-4 7h8z", [RED, SUN, BLUE][n % 3]),
    solid(oval(0, 0, 21, 25), [RED, SUN, BLUE][n % 3]),
    patch(oval(-8, -10, 4, 6), "#fff9"),
  ];
  const burst = line(
    "M0-10v-10M0 10v10M10 0h10M-10 0h-10M8 8l6 6M-8 8l-6 6M8-8l6-6M-8-8l-6-6",
    "#fff8",
  );
  return upTo(5).map((popped) => ({
    art: upTo(8).map((n) => {
      const [where, isGone] = [{ x: 41 + 34 * n, y: n % 2 ? 122 : 48 }, n >= 8 - popped];
      return piece(`${n} ${isGone}`, where, isGone ? burst : balloon(n));
    }),
    sum: popped ? `8 − ${popped} = ${8 - popped}` : "8",
    says: popped ? t("Pop! How many are left?") : t("Tap to pop a balloon."),
  }));
}

/** Rows of apples. @returns {Frame[]} */
export function times() {
  const apple = [
    solid("M0-10c-20-10-22 22-6 25q6-2 12 0c16-3 14-35-6-25z", RED),
    solid("M0-10q1-10 11-9q-1 9-11 9z", "#8fe08a"),
  ];
  return [1, 2, 3, 4, 5].map((rows) => ({
    art: upTo(rows).map((row) => {
      const y = 100 + (row - (rows - 1) / 2) * 38;
      return [
        upTo(4).map((n) => piece(`${row} ${n}`, { x: 80 + 42 * n, y, wait: 2 * n }, apple)),
        piece(
          `total ${row}`,
          { x: 256, y, wait: 8 },
          label(4 * row + 4, 24, row === rows - 1 ? SUN : PAPER),
        ),
      ];
    }),
    sum: `${rows} × 4 = ${4 * rows}`,
    says:
      rows === 1
        ? t("One row of four. Tap for another row.")
        : t("That is quicker than {sum}.", { sum: repeated(4, rows, "+") }),
  }));
}

/** Twelve biscuits go round the plates. @returns {Frame[]} */
export function sharing() {
  const biscuit = [
    solid(oval(0, 0, 12), "#e8b067"),
    [oval(-4, -4, 2), oval(5, -1, 2), oval(-2, 5, 2)].map((d) => patch(d, "#6b3d1e")),
  ];
  return [1, 2, 3, 4, 6].map((plates) => {
    const [share, across] = [12 / plates, plates === 4 ? 2 : Math.min(plates, 3)];
    const radius = { 1: 84, 2: 64 }[plates] ?? 46;
    const middle = (/** @type {number} */ plate) => ({
      x: 160 + ((plate % across) - (across - 1) / 2) * (2 * radius + 12),
      y: plates > 3 ? 51 + 98 * Math.floor(plate / across) : 100,
    });
    return {
      art: [
        upTo(plates).map((plate) =>
          piece(`plate ${plates} ${plate}`, middle(plate), solid(oval(0, 0, radius), PAPER)),
        ),
        upTo(12).map((n) => {
          const [{ x, y }, turn] = [
            middle(n % plates),
            (2 * Math.PI * Math.floor(n / plates)) / share,
          ];
          const out = radius * (plates > 2 ? 0.46 : 0.65);
          return piece(n, { x: x + out * Math.sin(turn), y: y - out * Math.cos(turn) }, biscuit);
        }),
      ],
      sum: plates === 1 ? "12" : `12 ÷ ${plates} = ${share}`,
      says:
        plates === 1 ? t("Twelve biscuits! Tap to share them.") : t("Every plate gets the same."),
    };
  });
}

/** The same three numbers, without brackets and with them. @returns {Frame[]} */
export function brackets() {
  return [
    [2, 3, 4],
    [1, 3, 6],
  ].flatMap(([blue, red, across]) => {
    const all = blocks({ rows: blue + red, across, size: 36 }, (row) => (row < blue ? BLUE : RED));
    return [
      {
        art: all.filter((_, n) => n >= blue * across || n % across === 0),
        sum: `${blue} + ${red} × ${across} = ${blue + red * across}`,
        says: t("Times goes first, so only the red number makes rows. Tap for brackets."),
      },
      {
        art: all,
        sum: `(${blue} + ${red}) × ${across} = ${(blue + red) * across}`,
        says: t("Brackets add first, so blue makes rows too!"),
      },
    ];
  });
}
