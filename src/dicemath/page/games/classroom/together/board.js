// One board for the class: each pupil crosses off their own, and the projector shows them as one.

import { h } from "../../../lib/dom.js";
import { rich, t, tn } from "../../../lib/words.js";
import { numberBoard, waysTo } from "../../../ui/number-board.js";
import { operatorsIn } from "../../../ui/operators.js";
import { boardPad } from "../../../ui/pad/board-pad.js";
import { scoringDice } from "../../../ui/target.js";
import { theClock } from "../pieces.js";

/** @import {Child} from "../../../lib/dom.js" */
/** @import {Client} from "../client.js" */
/** @import {BoardInPlay, Together} from "../../../generated/classroom.js" */

export const title = t("Clear the Board");
export const again = t("Another board");

export const aim = () => t("One board for all of us. Can we clear it?");

/** @param {BoardInPlay} board */
const isCleared = ({ crossed, possible }) => crossed.length === possible.length;

/** @param {Together} together */
export const cheer = ({ board }) => (board && isCleared(board) ? t("We cleared the board!") : "");

/** What the dice cannot make is no part of the board to clear. @param {BoardInPlay} board */
function squares({ numbers, crossed, possible }) {
  const looks = (/** @type {number} */ number) => !possible.includes(number) && "out-of-reach";
  return { numbers, crossed, looks };
}

/** @param {BoardInPlay} board */
const count = ({ crossed, possible }) =>
  h(
    "p.cleared",
    null,
    rich("{answered} of {present}", {
      answered: h("b", { key: crossed.length }, crossed.length),
      present: possible.length,
    }),
  );

/**
 * @param {Client} client
 * @param {Together} together
 */
export function projected(client, together) {
  const { board, number } = together;
  if (!board) return null;
  const isCalledOut = client.room.host && (!client.game.board?.present || client.local.callingOut);
  if (isCalledOut)
    return h(
      ".called-board",
      null,
      h(".felt", null, count(board), scoringDice(board.dice, number), theClock(client)),
      pad(client, together, "CallOut", t("What did they call out?")),
    );
  const signs = h(
    "span",
    null,
    operatorsIn(board.ops.replace("^", "")).map(({ inList }) => h("b", null, inList)),
  );
  return beside(board, [
    h(".row.spread", null, count(board), theClock(client)),
    scoringDice(board.dice, number),
    isCleared(board)
      ? [h("h2", null, cheer(together)), h("p", null, t("How many can you cross off yourself?"))]
      : [
          h("p.allowed", null, rich("Use each die once, with {signs}", { signs })),
          board.ops.includes("^") && h("p.allowed", null, t("Any die may carry a power")),
        ],
  ]);
}

/**
 * @param {BoardInPlay} board
 * @param {Child} aside
 */
const beside = (board, aside) =>
  h(
    "section.felt.shared-board",
    null,
    h("div", null, numberBoard(squares(board))),
    h(".aside", { tabindex: 0 }, aside),
  );

/** @param {Together} together */
export function outcome(together) {
  const { board, number } = together;
  return (
    board &&
    beside(board, [
      h("h2", null, cheer(together) || t("Well played, everyone!")),
      h(".row.spread.summed-up", null, count(board), scoringDice(board.dice, number)),
      waysTo(board.ways, board.crossed),
    ])
  );
}

/**
 * @param {Client} client
 * @param {Together} together
 */
export const answering = (client, together) =>
  pad(
    client,
    together,
    "CrossOff",
    together.board?.was_first && t("That one is new for the class!"),
  );

/**
 * @param {Client} client
 * @param {Together} together
 * @param {"CrossOff" | "CallOut"} move
 * @param {string | false | undefined} note
 */
function pad(client, { board, number }, move, note) {
  return (
    board &&
    boardPad({
      id: `${client.room.id} ${number}`,
      ...squares(board),
      dice: board.dice,
      ops: board.ops,
      note: note ? h("p", null, note) : undefined,
      send: (text) => client.send(move, { text }),
    })
  );
}

/** @param {Together} together */
export function ownOutcome({ own }) {
  const right = own?.right ?? 0;
  return (
    right > 0 &&
    h("p", null, tn("You crossed off {count} number.", "You crossed off {count} numbers.", right))
  );
}
