// A first number or two of Clear the Board, on the game's own keys and with no clock.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/words.js";
import { maths } from "../../ui/maths.js";
import { numberBoard } from "../../ui/number-board.js";
import { boardPad } from "../../ui/pad/board-pad.js";

const DICE = [2, 3, 4];
const NUMBERS = [1, 9, 14, 21];
const TO_NINE = ["2", "2 +", "2 + 3", "2 + 3 + 4"];

/**
 * @param {import("./client.js").Client} client
 * @returns {import("../../features/play/guide/guide.js").Guide}
 */
export function tutorial({ game: { settings } }) {
  const free_powers = settings.ops.includes("^");
  const ops = `+-${settings.ops.replace(/[-+]/g, "")}`;
  /**
   * @param {number} target
   * @param {number[]} crossed
   * @param {string[]} leadsTo
   * @param {() => void} next
   */
  const task = (target, crossed, leadsTo, next) => {
    const send = async (/** @type {string} */ text) => {
      const question = { dice: DICE, ops, free_powers, target: `${target}`, text };
      const { right, away, message } = await ask("settle_argument", question);
      if (!right || away !== "0")
        return {
          code: "wrong_result",
          message: message ?? t("Try for {number}.", { number: target }),
        };
      next();
      return null;
    };
    const looks = (/** @type {number} */ number) => number === target && "lit";
    const pad = { id: "guide", numbers: NUMBERS, crossed, looks, dice: DICE, ops, leadsTo, send };
    return h(".clear-example", null, boardPad(pad));
  };
  const [second, way] = free_powers ? [21, "2 + 3 + 4^{2}"] : [1, "2 + 3 − 4"];
  return {
    teaches: ["clear"],
    steps: (next) => [
      {
        picture: task(9, [], TO_NINE, next),
        says: rich("Tap {equation}, and then its answer. The last die comes by itself.", {
          equation: maths("2 + 3 + 4"),
        }),
      },
      {
        picture: task(second, [9], [...TO_NINE, way], next),
        says: rich("The equation stays, so one tap makes another: {equation}. Cross it off!", {
          equation: maths(way),
        }),
      },
      {
        picture: h(
          ".clear-example.over",
          null,
          numberBoard({ numbers: NUMBERS, crossed: [9, second] }),
        ),
        says: t("Cross off as many as you can. Tap a die to begin a new equation, or just type."),
        button: t("Let's play!"),
        sound: "point",
      },
    ],
  };
}
