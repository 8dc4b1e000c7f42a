// A first turn of Three in a Row, which finishes a row.

import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/words.js";
import { maths } from "../../ui/maths.js";
import { scoringDice } from "../../ui/target.js";
import { board, example } from "./board.js";

const DICE = [2, 3, 6];
/** @type {Record<string, [string, string, number]>} for each operation, a play from those dice */
const EXAMPLES = {
  "+": ["3+6", "3 + 6", 9],
  "-": ["6-2", "6 − 2", 4],
  "*": ["2*6", "2 × 6", 12],
  "/": ["6/2", "6 ÷ 2", 3],
  "^": ["3^2", "3^{2}", 9],
};
const WANTED = 4; // the middle square

/**
 * @param {import("./client.js").Client} client
 * @returns {import("../../features/play/guide/guide.js").Guide}
 */
export function tutorial({ game: { settings } }) {
  const ops = settings.cards === "off" ? settings.ops : "+";
  const [leadsTo, way, target] = EXAMPLES[ops[0]];
  const numbers = [5, 8, 1, 7, target, 11, 2, 10, 6];
  const looks = (/** @type {number} */ square) => square === WANTED && "wanted";
  /** @param {import("./board.js").Dress} [dress] */
  const before = (dress) => board([example(numbers, "0.1..1..0")], { looks, ...dress });
  const table = (/** @type {import("../../lib/dom.js").Children} */ ...pieces) =>
    h(".rows-example", null, pieces);
  const worked = h("p.shout", null, maths(way, target));
  const goal = [
    settings.boards === 1 && !settings.every_row
      ? t("Three in a row! The first row wins the game, so block the other side too.")
      : t("Three in a row! Make the most rows to win, and block the other side too."),
    settings.cards === "off"
      ? t("Can't make a number? Pass.")
      : t("Each turn, a card tells you which operation to use."),
  ];
  return {
    teaches: ["rows"],
    steps: (next) => [
      {
        picture: table(before(), scoringDice([null, null, null])),
        says: t("Hello, I'm Pip! You have two corners, so {target} would make a row.", { target }),
        button: t("Roll the dice"),
      },
      {
        picture: table(before(), scoringDice(DICE)),
        says: rich("Make {target} from two or more dice. Tap {equation}.", {
          target,
          equation: maths(way),
        }),
        task: { mode: "equation", leadsTo, go: t("Done"), target, dice: DICE, ops, use: "some" },
        sound: "roll",
      },
      {
        picture: table(
          before({
            onSquare: (square) =>
              square === WANTED &&
              h("button", {
                autofocus: true,
                "aria-label": t("Cover {target}", { target }),
                onclick: next,
              }),
          }),
          worked,
        ),
        says: t("Now tap the square that shows your answer."),
      },
      {
        picture: table(board([example(numbers, "0.1.01..0", [0, 4, 8])]), worked),
        says: goal.join(" "),
        button: t("Let's play!"),
        sound: "point",
      },
    ],
  };
}
