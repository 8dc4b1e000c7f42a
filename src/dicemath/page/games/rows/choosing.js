// The board to play on: choosing a square by touch or by keys.
//
// Every small board has a button for each square and one that enlarges it. The stylesheet shows
// the first kind wherever a square is big enough to touch, and the second elsewhere.

import { h } from "../../lib/dom.js";
import { toast } from "../../lib/voice.js";
import { t, tIn } from "../../lib/words.js";
import { iconButton } from "../../ui/icon.js";
import { endsWithValue, resultOf, spending } from "../../ui/pad/typing.js";
import { withTries } from "../../ui/tries.js";
import { board, smallBoard } from "./board.js";
import { hintInSight } from "./hints.js";
import { boardWords, whereIs } from "./places.js";
import { triesLeft } from "./words.js";

/** @import {AnswerPad} from "../../ui/pad/answer-pad.js" */
/** @import {Client} from "./client.js" */
/** @import {Dress} from "./board.js" */
/** @import {View} from "../../generated/rows.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Client} client
 * @param {View} game
 */
export function playingBoard(client, game) {
  const { boards } = game;
  const enlarged = passing(client).enlarged;
  const dress = dressed(client, game);
  const onSmall = (/** @type {number} */ place) =>
    h("button.enlarge", {
      "aria-label": describeSmall(client, game, place),
      onclick: () => enlarge(client, place),
    });
  return h(
    "section.felt.board-felt",
    { "aria-label": t("The board"), class: isMyPlay(client) && "choosing", measured: true },
    h(
      ".whole",
      { class: boards.length === 1 && "single", "aria-hidden": enlarged !== undefined },
      // Behind an enlarged board it is only a picture.
      board(boards, enlarged === undefined ? { ...dress, onSmall } : { looks: dress.looks }),
    ),
    enlarged !== undefined &&
      h(
        ".enlarged",
        {
          role: "group",
          "aria-label": boardWords(boards, enlarged).name,
          onclick: (/** @type {Event} */ event) =>
            event.target === event.currentTarget && shrink(client),
        },
        smallBoard(boards[enlarged], enlarged, dress),
        iconButton("close", t("Back to the whole board"), () => shrink(client)),
      ),
  );
}

/**
 * Arrows move about the board, and Escape leaves an enlarged one.
 * @param {Client} client
 * @param {KeyboardEvent} event
 */
export function onKey(client, event) {
  if (event.key === "Escape") shrink(client);
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const all = targets();
  const from = all.find((each) => each === document.activeElement)?.getBoundingClientRect();
  if (!from) return focusBoard();
  const distance = (/** @type {HTMLElement} */ to) => {
    const { x, y } = to.getBoundingClientRect();
    const [dx, dy] = [x - from.x, y - from.y];
    const along = dx * step[0] + dy * step[1];
    return along > 1 && Math.abs(dx * step[1] + dy * step[0]) < from.width / 2 ? along : Infinity;
  };
  const ahead = all.filter((each) => distance(each) < Infinity);
  ahead.sort((a, b) => distance(a) - distance(b))[0]?.focus();
}

/**
 * Enter, on the pad. With a result written, only the squares that show it are left to choose from.
 * @param {Client} client
 * @param {string} text
 */
export function aim(client, text) {
  const game = client.game;
  const result = resultOf(text)?.match(/^\d+$/)?.[0];
  const aimed = game.boards
    .flatMap((small) => small.numbers)
    .flatMap((number, square) => (number === Number(result) && isOpen(game, square) ? square : []));
  if (aimed.length === 1) return cover(client, aimed[0]);
  if (result && !aimed.length)
    return toast(t("No open square shows {number}.", { number: result }));
  Object.assign(passing(client), { aimed, enlarged: undefined });
  client.redraw();
  focusBoard();
}

/**
 * The equation has changed, so its result no longer stands.
 * @param {Client} client
 * @param {string} text
 */
export function rebuilt(client, text) {
  const now = passing(client);
  const ready =
    endsWithValue(text) && spending(text, client.game.turn?.dice ?? []).spent.length > 1;
  if (!now.aimed.length && ready === !!now.ready) return;
  Object.assign(now, { aimed: [], ready });
  client.redraw();
}

/** Whether an equation waits for its square. @param {Client} client */
export const isReady = (client) => isMyPlay(client) && !!passing(client).ready;

/** @param {Client} client */
export const isMyPlay = (client) =>
  client.game.phase === "play" && client.holds(client.game.turn?.side ?? null);

/**
 * What this screen remembers until the turn is over.
 * @param {Client} client
 */
function passing({ local, game }) {
  const plays = game.plays.at(-1)?.number;
  if (!local.turn || local.turn.plays !== plays) local.turn = { plays, aimed: [] };
  return local.turn;
}

/**
 * @param {Client} client
 * @param {View} game
 * @returns {Dress}
 */
function dressed(client, game) {
  const { aimed, enlarged } = passing(client);
  // A side may play several turns running, and the other wants to find them all.
  const run = game.plays.filter((play, at, all) =>
    all.slice(at).every(({ side }) => side === play.side),
  );
  const missed = latestOfEachSide(game).filter(
    (play) => play.passed && client.mayBlame(play.side) && game.phase !== "finished",
  );
  const hinted = (/** @type {number} */ square) => game.turn?.hints?.includes(square);
  const middle = 9 * (enlarged ?? Math.floor((game.boards.length - 1) / 2)) + 4;
  const within = (/** @type {number} */ square) =>
    enlarged === undefined || Math.floor(square / 9) === enlarged;
  const stops = [aimed, [client.local.cursor ?? middle], [middle]]
    .map((squares) => squares.filter(within))
    .find((squares) => squares.length);
  return {
    looks: (square) => [
      hinted(square) && "hinted",
      hintInSight(client)?.square === square && "suggested",
      aimed.includes(square) && "aimed",
      run.some((play) => play.square === square && !play.passed) && "latest",
      missed.some(
        (play) => play.square === square && !(isMyPlay(client) && client.holds(play.side)),
      ) &&
        isOpen(game, square) &&
        "missed",
    ],
    onSquare: (square) =>
      h("button.pick", {
        "data-square": square,
        tabindex: stops?.includes(square) ? 0 : -1,
        "aria-disabled": !isMyPlay(client) || !isOpen(game, square),
        "aria-label": [
          describeSquare(client, game, square),
          whereIs(game, square),
          game.boards[Math.floor(square / 9)].closed && tIn("a small board", "closed"),
          hinted(square) && t("the dice can make it"),
        ]
          .filter(Boolean)
          .join(", "),
        onfocus: () => {
          client.local.cursor = square;
          queueMicrotask(client.redraw);
        },
        onclick: () => isMyPlay(client) && isOpen(game, square) && cover(client, square),
      }),
  };
}

/** @param {View} game */
export function latestOfEachSide({ plays }) {
  return plays.filter((play, at) => plays.slice(at + 1).every(({ side }) => side !== play.side));
}

/**
 * @param {View} game
 * @param {number} square
 */
function isOpen({ boards }, square) {
  const small = boards[Math.floor(square / 9)];
  return !small.closed && small.marks[square % 9] === null;
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {number} square
 */
function describeSquare(client, { boards }, square) {
  const { numbers, marks } = boards[Math.floor(square / 9)];
  const side = marks[square % 9];
  const number = numbers[square % 9];
  if (side === null) return `${number}`;
  return client.isYou(side)
    ? t("{number} under your marker", { number })
    : t("{number} under {name}'s marker", { number, name: client.nameOf(side) });
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {number} place
 */
function describeSmall(client, game, place) {
  const { numbers, closed, rows } = game.boards[place];
  const squares = numbers.map((_, cell) => describeSquare(client, game, 9 * place + cell));
  const won = rows.map(({ side }) =>
    client.isYou(side) ? t("your row") : t("{name}'s row", { name: client.nameOf(side) }),
  );
  const state = closed ? [tIn("a small board", "closed"), ...won] : [...won, ...squares];
  return boardWords(game.boards, place).enlarge(state.join(", "));
}

/**
 * @param {Client} client
 * @param {number} square
 */
function cover(client, square) {
  const pad = /** @type {AnswerPad} */ (document.querySelector("answer-pad"));
  if (!client.game.turn) return;
  const { side, number } = client.game.turn;
  if (!pad.text.trim())
    return toast(t("Build an equation first, then tap the square that it makes."));
  pad.submit(async (text) => {
    const refusal = await client.send("Cover", { square, text }, side);
    // A wrong answer may end the turn and take the pad away; its player still needs to hear why.
    if (refusal && (client.game.phase !== "play" || client.game.turn?.number !== number))
      toast(refusal.message);
    return withTries(refusal, triesLeft(client.game));
  });
}

/**
 * @param {Client} client
 * @param {number} place
 */
function enlarge(client, place) {
  passing(client).enlarged = place;
  client.redraw();
  focusBoard();
}

/** @param {Client} client */
function shrink(client) {
  const place = passing(client).enlarged;
  if (place === undefined) return;
  passing(client).enlarged = undefined;
  client.redraw();
  targets()[place]?.focus();
}

/** The buttons of the board that are in sight. */
function targets() {
  const shown = document.querySelector(".enlarged") ?? document.querySelector(".board-felt");
  const all = /** @type {HTMLElement[]} */ ([
    ...(shown?.querySelectorAll(".pick, .enlarge") ?? []),
  ]);
  return all.filter((each) => each.offsetWidth);
}

function focusBoard() {
  const stops = targets().filter((each) => each.tabIndex === 0);
  (stops.find((each) => each.parentElement?.querySelector(".aimed")) ?? stops[0])?.focus();
}
