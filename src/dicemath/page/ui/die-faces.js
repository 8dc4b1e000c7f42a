// All the faces of dice that are not the ordinary kind, so that players know their chances.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/**
 * @param {number[][]} dice
 * @param {("blue" | "red")[]} [colours] of the first of them
 */
export function dieFaces(dice, colours = []) {
  return h(
    "ul.die-faces",
    { "aria-label": t("The faces of the dice") },
    dice.map((faces, at) => h("li", { class: colours[at] }, faces.join(" "))),
  );
}
