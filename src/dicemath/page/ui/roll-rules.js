// What a roll's rules allow, where they are not the usual ones.

import { h } from "../lib/dom.js";
import { rich, t } from "../lib/words.js";

/** @import {Child} from "../lib/dom.js" */

const TILES = 6;

/**
 * A line to remind the players. `usual` is the game's own, for when every die must be used.
 * @param {{use: string, whole: boolean}} rules
 * @param {Child} operations
 * @param {Child} usual
 */
export function rulesLine({ use, whole }, operations, usual) {
  return [
    use === "all" && usual,
    use === "some" && rich("Use two or more: {operations}", { operations }),
    use === "any" && rich("Use any of them: {operations}", { operations }),
    whole && [" ", h("span.whole-steps", null, t("Whole-number steps"))],
  ];
}

/**
 * One null for each scoring die or tile, as they are before the roll.
 * @param {{tiles: boolean, scoring_dice: unknown[]}} settings
 */
export const unrolled = ({ tiles, scoring_dice }) =>
  Array.from({ length: tiles ? TILES : scoring_dice.length }, () => null);

/** Whether a blue die and a red one make the target. @param {string} kind */
export const hasTwoTargetDice = (kind) => ["power", "product", "sum"].includes(kind);
