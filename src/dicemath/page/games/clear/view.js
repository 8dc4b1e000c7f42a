// The screen of Clear the Board: the counts and the clock, over the board and its keys.

import { seatFace } from "../../features/play/room/seat-face.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/words.js";
import { clockRing } from "../../ui/clock-ring.js";
import { icon } from "../../ui/icon.js";
import { seatClass } from "../../ui/marker.js";
import { numberBoard } from "../../ui/number-board.js";
import { operatorsIn } from "../../ui/operators.js";
import { boardPad } from "../../ui/pad/board-pad.js";
import { realDice, scoringFields } from "../../ui/pad/real-dice.js";
import { scoringDice } from "../../ui/target.js";
import { ending } from "./ending.js";
import { justOver, ownGo } from "./goes.js";
import { hintButton, hintInSight, hintNote } from "./hints.js";

export { narrate } from "./narration.js";
export { tutorial } from "./tutorial.js";

/** @import {Client} from "./client.js" */
/** @import {Player} from "../../generated/clear.js" */

export const heading = () => t("Clear the Board");

/** @param {Client} client */
export function draw(client) {
  const { game } = client;
  const go = ownGo(client);
  const isPlaying = go?.phase === "playing";
  const over = justOver(client);
  const seconds = game.settings.board_seconds;
  const deadline = isPlaying
    ? go.deadline
    : !go && Math.max(...game.players.map((player) => player.deadline ?? 0));
  const finish = () => client.act("Finish", {}, go?.seat);
  return h(
    ".clear",
    null,
    h(
      ".clear-status",
      null,
      counts(client),
      isPlaying && game.settings.hints && hintButton(client, go),
      isPlaying && h("button.finish", { onclick: finish }, icon("flag"), t("Done")),
      deadline && seconds ? clockRing(deadline, seconds, client.now) : null,
    ),
    over
      ? timeUp(client, over)
      : game.phase === "finished"
        ? ending(client)
        : isPlaying
          ? playing(client, go)
          : go
            ? before(client, go)
            : watching(client),
  );
}

/** @param {Client} client */
export function mini(client) {
  const { players, settings } = client.game;
  const boards = players.map(({ crossed }) => numberBoard({ numbers: settings.numbers, crossed }));
  return h(".clear-mini", null, counts(client), h(".felt", null, boards));
}

/** @param {Client} client */
function counts(client) {
  const { players, most } = client.game;
  return h(
    "ul.counts",
    { "aria-label": t("Scores"), class: players.length > 2 && "crowded" },
    players.map(({ seat, count }) =>
      h(
        "li",
        { key: seat, class: seatClass(seat) },
        seatFace(client, seat),
        h("span.name", null, client.label(seat)),
        h("b", { key: count }, count),
        players.length === 1 && most !== null && h("span.most", null, `/ ${most}`),
      ),
    ),
  );
}

/**
 * @param {Client} client
 * @param {Player} go
 */
function playing(client, go) {
  const { settings, dice } = client.game;
  const hint = hintInSight(client, go);
  return boardPad({
    id: `${client.room.id} ${go.seat}`,
    numbers: settings.numbers,
    crossed: go.crossed,
    looks: (number) => number === hint?.number && "lit",
    dice: dice ?? [],
    ops: settings.ops,
    note: hint ? hintNote(hint) : undefined,
    send: (text) => client.send("Cross", { text }, go.seat),
  });
}

/**
 * @param {Client} client
 * @param {Player} go
 */
function timeUp({ game }, { crossed }) {
  const board = numberBoard({ numbers: game.settings.numbers, crossed });
  return h("section.felt.clear-over", null, board, h("h2", null, t("Your go is over.")));
}

/**
 * The clock waits until its player is ready.
 * @param {Client} client
 * @param {Player} go
 */
function before(client, { seat }) {
  const { game, room, local } = client;
  const { settings } = game;
  const isTyping = game.may_type_dice && (game.phase === "real_dice" || local.isRetyping);
  const signs = operatorsIn(settings.ops.replace("^", "")).map(({ sign }) => sign);
  const retype = () => {
    local.isRetyping = true;
    client.redraw();
  };
  const begin = {
    key: `${seat} ${game.phase}`,
    autofocus: true,
    disabled: game.phase !== "playing",
    onclick: () => client.act("Begin", {}, seat),
  };
  return h(
    "section.felt.clear-ready",
    null,
    room.mine.length > 1 && [
      h("h2", null, t("{name}'s turn", { name: client.nameOf(seat) })),
      h("p", null, t("Everybody has the same roll, so the others look away.")),
    ],
    isTyping
      ? typing(client, seat)
      : [
          scoringDice((settings.real_dice && game.dice) || [null, null, null]),
          h("p.signs", { dir: "ltr" }, signs.join(" ")),
          h("p", null, t("Make each number with all three dice.")),
          settings.ops.includes("^") && h("p", null, t("Any die may carry a power")),
          h(
            "button.primary.big",
            begin,
            icon("play"),
            settings.real_dice ? t("Start") : t("Roll the dice"),
          ),
          game.may_type_dice && h("button", { onclick: retype }, t("Correct the dice")),
        ],
  );
}

/**
 * @param {Client} client
 * @param {number} seat
 */
function typing(client, seat) {
  const dice = scoringFields(3, client.game.dice);
  return realDice(t("Roll your own dice and type in what they show."), dice, async (faces) => {
    if (!(await client.act("TypeDice", { faces }, seat))) client.local.isRetyping = false;
    client.redraw();
  });
}

/** Every board, for an onlooker or for somebody whose go is over. @param {Client} client */
function watching(client) {
  const { game, room } = client;
  const left = game.players.filter(({ phase }) => phase !== "done");
  const canSkip = (/** @type {Player} */ { seat, may_be_skipped }) =>
    !!room.host && may_be_skipped && !client.seat(seat)?.bot;
  const board = (/** @type {Player} */ go) => {
    const { seat, crossed } = go;
    const name = client.nameOf(seat);
    const skip = () => client.act("Skip", { seat });
    return h(
      "li",
      { key: seat },
      h("b", null, client.label(seat)),
      numberBoard({ numbers: game.settings.numbers, crossed }),
      canSkip(go) && h("button", { onclick: skip }, t("Skip {name}", { name })),
    );
  };
  return h(
    "section.felt.clear-watching",
    null,
    game.dice && scoringDice(game.dice),
    h(
      "ul.boards",
      {
        class: game.players.some(canSkip) && "skipping",
        tabindex: 0,
        "aria-label": t("The table"),
      },
      game.players.map(board),
    ),
    h(
      "p.waiting",
      null,
      tn("{count} player has yet to finish", "{count} players have yet to finish", left.length),
    ),
  );
}
