// Dice, drawn as the solids that they are.

import { hasAid } from "../lib/aids.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

// For each number of sides: the outline, the face that is up, its edges, and where the numeral sits.
/** @type {Record<number, [string, string, string, number, number]>} */
const SOLIDS = {
  4: ["M50 5L97 90H3z", "M50 13L89 85H11z", "", 62, 38],
  8: ["M50 3L92 27V73L50 97L8 73V27z", "M50 3L92 73H8z", "", 51, 38],
  10: [
    "M50 3L96 43V60L50 97L4 60V43z",
    "M50 3L80 62L50 80L20 62z",
    "M80 62L96 60M20 62L4 60M50 80V97",
    51,
    35,
  ],
  12: [
    "M50 3L78 12L95 35V65L78 88L50 97L22 88L5 65V35L22 12z",
    "M50 14L84 39L71 79H29L16 39z",
    "M50 3V14M95 35L84 39M78 88L71 79M22 88L29 79M5 35L16 39",
    51,
    43,
  ],
  20: [
    "M50 3L92 27V73L50 97L8 73V27z",
    "M50 17L83 73H17z",
    "M50 3V17L8 27L17 73L50 97L83 73L92 27L50 17M8 73H92",
    55,
    31,
  ],
};
// The pips of each face, as places on a three-by-three grid.
export const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/**
 * @param {number | null} face
 * @param {"blue" | "red"} [colour]
 */
function spokenDie(face, colour) {
  if (face === null) return t("not rolled yet");
  if (colour === "blue") return t("blue die {face}", { face });
  return colour === "red" ? t("red die {face}", { face }) : t("die {face}", { face });
}

/**
 * A face of null is a die that has not been rolled. Give `tumble` (its place in the throw) to have
 * it roll in whenever it appears, or its `key` changes.
 * @param {number | null} face
 * @param {{sides?: number, colour?: "blue" | "red", numeral?: boolean, tumble?: number, key?: unknown}} [look]
 */
export function die(face, { sides = 6, colour, numeral, tumble, key } = {}) {
  const solid = SOLIDS[sides];
  const [, , , middle, size] = solid ?? ["", "", "", 48, 56];
  const text = String(face ?? "?");
  const pips = !solid && !numeral && !hasAid("numerals") && face && PIPS[face];
  return h(
    "svg.die",
    {
      key,
      class: [colour, face === null && "blank", tumble !== undefined && face !== null && "tumble"],
      style: { "--place": tumble ?? 0 },
      viewBox: "0 0 100 100",
      role: "img",
      "aria-label": spokenDie(face, colour),
    },
    solid
      ? [
          h("path.side", { d: solid[0] }),
          h("path.top", { d: solid[1] }),
          h("path.edge", { d: solid[2] }),
        ]
      : [
          h("rect.side", { x: 6, y: 8, width: 88, height: 88, rx: 20 }),
          h("rect.top", { x: 6, y: 4, width: 88, height: 84, rx: 20 }),
        ],
    pips
      ? [...pips].map((at) =>
          h("circle.pip", { cx: 28 + 22 * (+at % 3), cy: 24 + 22 * Math.floor(+at / 3), r: 8.5 }),
        )
      : h(
          "text",
          { x: 50, y: middle, dy: "0.35em", "font-size": size * Math.min(1, 2.1 / text.length) },
          text,
        ),
  );
}

/** The dice of 7², as a decoration at the head of a card. */
export function emblem() {
  return h(
    ".row",
    { "aria-hidden": true },
    die(7, { sides: 12, colour: "blue" }),
    die(2, { sides: 12, colour: "red" }),
  );
}
