// A child's own island, with their animal and the prizes that stand on it.

import { h } from "../../../lib/dom.js";
import { line, oval, patch } from "../../../ui/characters/drawing.js";
import { face } from "../../../ui/characters/face.js";
import { THINGS, thing } from "../../../ui/characters/things.js";

/** @import {Mood} from "../../../ui/characters/face.js" */

const [WIDTH, HEIGHT] = [400, 280];
const COAST =
  "M38 178c-4-40 40-60 86-62 44-16 112-16 156-2 52 2 86 26 82 64 2 36-40 52-88 54-44 14-110 14-152 0-50-2-82-22-84-54z";

/** Where each has its middle, and its width; the furthest first. @type {Record<string, [number, number, number]>} */
const SPOTS = {
  rainbow: [136, 44, 92],
  saucer: [272, 32, 52],
  kite: [34, 46, 56],
  balloon: [366, 42, 62],
  castle: [204, 86, 88],
  windmill: [128, 108, 64],
  lighthouse: [328, 112, 74],
  rocket: [272, 106, 60],
  dinosaur: [72, 134, 62],
  tent: [138, 166, 52],
  dragon: [272, 166, 56],
  snowman: [80, 188, 46],
  robot: [324, 184, 46],
  chest: [150, 212, 38],
  boat: [38, 244, 56],
  whale: [356, 246, 58],
};
const AFLOAT = ["saucer", "kite", "balloon", "boat", "whale"];

/**
 * @param {string} avatar
 * @param {string[]} owned
 * @param {Mood} [mood]
 */
export function ownIsland(avatar, owned, mood) {
  const dressed = avatar.split(" ").filter((word) => !(word in THINGS));
  return h(
    "span.own-island",
    { "aria-hidden": true },
    land(),
    Object.entries(SPOTS).map(
      ([name, spot]) =>
        owned.includes(name) &&
        h(
          "span",
          { key: name, class: AFLOAT.includes(name) && "afloat", style: placed(spot) },
          thing(name),
        ),
    ),
    h("span", { key: "animal", style: placed([206, 184, 76]) }, face(dressed.join(" "), mood)),
  );
}

/** @param {number[]} spot */
const placed = ([x, y, size]) => ({
  left: `${(100 * (x - size / 2)) / WIDTH}%`,
  top: `${(100 * (y - size / 2)) / HEIGHT}%`,
  width: `${(100 * size) / WIDTH}%`,
});

function land() {
  const coast = (/** @type {string} */ fill, /** @type {number} */ wider, down = 0) =>
    h("path", {
      d: COAST,
      fill,
      stroke: fill,
      "stroke-width": wider,
      transform: `translate(0 ${down})`,
    });
  const daisies = [
    [108, 204],
    [262, 214],
    [176, 142],
    [348, 164],
    [52, 174],
  ];
  return h(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "stroke-linecap": "round" },
    line("M8 112q8-7 16 0t16 0M362 96q8-7 16 0t16 0M90 268q8-7 16 0t16 0", "#fff7"),
    coast("#ffffff55", 34, 9),
    coast("#ffe19a", 20, 7),
    coast("#5fb548", 0, 4),
    coast("#93d96c", 0),
    patch(oval(206, 220, 30, 7), "#5fb548"),
    daisies.map(([x, y]) => [
      patch(`${oval(x, y, 5.5, 2.6)}${oval(x, y, 2.6, 5.5)}`, "#fff"),
      patch(oval(x, y, 2), "#ffb400"),
    ]),
  );
}
