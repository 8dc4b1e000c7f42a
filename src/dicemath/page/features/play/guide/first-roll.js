// The roll that a guide to Powers, practice or a lesson is played on, and its opening steps.

import { h } from "../../../lib/dom.js";
import { rich, t } from "../../../lib/words.js";
import { maths } from "../../../ui/maths.js";
import { hasTwoTargetDice } from "../../../ui/roll-rules.js";
import { scoringDice, target } from "../../../ui/target.js";

/** @import {Step, Task} from "./guide.js" */
/** @import {Child} from "../../../lib/dom.js" */

const BY_ADDING = {
  faces: [4, 3],
  value: 7,
  dice: [1, 2, 4],
  keys: "1+2+4",
  way: "1 + 2 + 4",
  near: 5,
};
const BY_TIMES = {
  faces: [5, 5],
  value: 25,
  dice: [4, 5, 5],
  keys: "4*5+5",
  way: "4 × 5 + 5",
  near: 14,
};

/**
 * Its maths suits the game's: nobody who only adds is shown a power.
 * @param {string} kind of target
 * @param {string} ops
 */
export function firstRoll(kind, ops) {
  const times = ops.includes("*") && kind !== "sum";
  const roll = times ? BY_TIMES : BY_ADDING;
  const shown = !hasTwoTargetDice(kind) ? "fixed" : times ? kind : "sum";
  const { value, dice, keys, way, near } = roll;
  const faces = shown === "fixed" ? [] : shown === "power" ? [5, 2] : roll.faces;
  /** @type {Record<string, string>} */
  const meanings = {
    power: t("5² means 5 × 5, so this target is 25."),
    product: t("Blue times red makes the target: 25."),
    sum: t("Blue and red add up to the target: 7."),
    fixed:
      kind === "fixed"
        ? t("The target is the same every time.")
        : t("The target is {target}.", { target: value }),
  };
  const blanks = scoringDice(dice.map(() => null));
  /** @param {Child} [more] */
  const table = (more) => [
    h(".guide-roll", null, target(shown, faces, value), scoringDice(dice)),
    more,
  ];

  return {
    value,
    near,
    table,
    way: maths(way),
    worked: h("p.shout", null, maths(way, value)),
    /** @type {Step[]} */
    rolling: [
      {
        picture: h(".guide-roll", null, target(shown, null, null), blanks),
        says: t("Hello, I'm Pip! Let's play one together."),
        button: t("Roll the target"),
      },
      {
        picture: h(".guide-roll", null, target(shown, faces, value), blanks),
        says: meanings[shown],
        button: t("Roll the dice"),
        sound: "roll",
      },
    ],
    /**
     * @param {Task["mode"]} mode
     * @param {string} go
     * @returns {Task}
     */
    task(mode, go) {
      const leadsTo = { number: `${value}`, equation: keys, answer: `${keys}=${value}` }[mode];
      // A first number needs only digits; and house rules may leave out the + that this roll needs.
      return { mode, go, leadsTo, target: value, dice, ops: mode === "number" ? "+" : `${ops}+` };
    },
  };
}

/**
 * For practice and lessons, where nobody calls against you.
 * @param {ReturnType<typeof firstRoll>} roll
 * @param {string} go
 * @param {string} [use] how many of the dice an answer must spend
 * @returns {Step}
 */
export function solvingAlone(roll, go, use = "all") {
  const equation = roll.way;
  return {
    picture: roll.table(),
    says:
      use === "all"
        ? rich("Use each white die once. Tap {equation}, then = and what it makes.", { equation })
        : rich("Use the dice that you need. Tap {equation}, then = and what it makes.", {
            equation,
          }),
    task: roll.task("answer", go),
    sound: "roll",
  };
}
