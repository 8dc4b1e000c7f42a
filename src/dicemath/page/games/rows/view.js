// The screen of Three in a Row: the two sides, the board, the turn, and the console to play from.

import { moodAfter, seatFace } from "../../features/play/room/seat-face.js";
import { victory } from "../../features/play/room/victory.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/words.js";
import { clockRing } from "../../ui/clock-ring.js";
import { marker, seatClass } from "../../ui/marker.js";
import { withMaths } from "../../ui/maths.js";
import { operatorFor } from "../../ui/operators.js";
import { board } from "./board.js";
import { isReady, playingBoard } from "./choosing.js";
import { controls, dice, question } from "./controls.js";
import { hintInSight } from "./hints.js";
import { cardSays, extraTurns, triesLeft, verdict, whoseTurn } from "./words.js";

export { onKey } from "./choosing.js";
export { menu, tools } from "./controls.js";
export { narrate } from "./narration.js";
export { tutorial } from "./tutorial.js";

/** @import {Client} from "./client.js" */
/** @import {Side, TurnView, View} from "../../generated/rows.js" */

const OVERTIME_SECONDS = 60;

export const heading = () => t("Three in a Row");

/** @param {Client} client */
export function draw(client) {
  const game = client.game;
  if (!game.boards.length) return h("p.waiting", null, t("Drawing the board"));
  return h(
    ".rows-game",
    null,
    question(client, game),
    sides(client, game),
    playingBoard(client, game),
    victory(client, game.ending?.winner ?? null),
    game.turn ? turnCard(client, game, game.turn) : result(client, game),
    h("section.rows-console", { "aria-label": t("Your move") }, controls(client, game)),
  );
}

/** @param {Client} client */
export function mini(client) {
  const game = client.game;
  return h(
    ".rows-mini",
    null,
    sides(client, game),
    game.boards.length > 0 && h(".felt", { "aria-hidden": true }, board(game.boards)),
  );
}

/**
 * @param {Client} client
 * @param {View} game
 */
function sides(client, game) {
  const [first, second] = game.sides.map((each) => side(client, game, each));
  const { ends_at, settings } = game;
  return h(
    ".sides",
    { role: "group", "aria-label": t("Scores") },
    first,
    ends_at !== null && clockRing(ends_at, settings.game_seconds ?? 0, client.now),
    game.overtime && !game.ending && h("b.last-turns", null, t("Last turns!")),
    second,
  );
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {Side} side
 */
function side(client, game, { seat, score, markers, saved }) {
  const held = client.seat(seat);
  const mayRunOut = game.settings.boards === 9; // fewer have more markers than squares
  const away = game.turn && held && !held.bot && !held.connected;
  const mood = game.turn?.side === seat ? "thinking" : moodAfter(seat, game.ending?.winner ?? null);
  return h(
    ".rows-side",
    {
      key: seat,
      class: [
        seatClass(seat),
        seat === (game.turn?.side ?? game.ending?.winner) && "on",
        !mayRunOut && "short",
      ],
    },
    seatFace(client, seat, mood),
    h("b", null, away ? t("{name} (away)", { name: client.nameOf(seat) }) : client.label(seat)),
    mayRunOut && h("small", null, tn("{count} marker", "{count} markers", markers)),
    h(
      "span.score",
      { key: score, role: "img", "aria-label": tn("{count} row", "{count} rows", score) },
      score,
    ),
    saved > 0 &&
      game.turn &&
      h("span.saved", { key: `saved ${saved}` }, tn("{count} saved", "{count} saved", saved)),
  );
}

/**
 * Whose turn it is, and why.
 * @param {Client} client
 * @param {View} game
 * @param {TurnView} turn
 */
function turnCard(client, game, turn) {
  const { settings, phase } = game;
  const { card, saved } = game.sides[turn.side];
  const starts = turn.number === 1 && phase === "roll";
  const starter = client.isYou(turn.side)
    ? t("You start")
    : t("{name} starts", { name: client.nameOf(turn.side) });
  const tries = client.mayBlame(turn.side) && triesLeft(game);
  const note =
    phase === "choice"
      ? tn("{count} saved turn to use or keep", "{count} saved turns to use or keep", saved)
      : extraTurns(game, turn);
  const hint = hintInSight(client);
  const seconds = Math.min(
    settings.turn_seconds ?? Infinity,
    game.overtime ? OVERTIME_SECONDS : Infinity,
  );
  const isFull = (game.cards && card) || turn.deadline !== null;
  return h(
    "section.turn-card",
    {
      "aria-label": t("This turn"),
      class: [seatClass(turn.side), hint && "with-hint", isFull && "full"],
    },
    dice(game, turn),
    game.cards && card && cards(game.cards, card),
    h(
      "p",
      null,
      h(
        "b",
        null,
        marker(turn.side),
        h("span", null, starts ? starter : whoseTurn(client, turn.side)),
        tries && h("small", null, tries.label),
      ),
      hint
        ? h("span.why.hint", { key: hint.text }, withMaths(hint.text))
        : note && h("span.why", { key: note }, note),
      isReady(client) && h("span.next", { key: "next" }, t("Now tap your answer on the board")),
    ),
    turn.deadline !== null && clockRing(turn.deadline, seconds, client.now),
  );
}

/**
 * @param {string} order
 * @param {string} inPlay
 */
function cards(order, inPlay) {
  return h(
    ".process-cards",
    { role: "img", "aria-label": cardSays(inPlay) },
    [...order].map((op) => h("span", { class: op === inPlay && "in-play" }, operatorFor(op)?.sign)),
  );
}

/**
 * @param {Client} client
 * @param {View} game
 */
function result(client, game) {
  if (!game.ending) return null;
  const { winner } = game.ending;
  const [who, why] = verdict(client, game, game.ending);
  return h(
    "section.turn-card.result",
    { key: "result", "aria-label": t("The result") },
    h(".winners", null, (winner === null ? [0, 1] : [winner, winner, winner]).map(marker)),
    h(
      "p",
      null,
      h("b", null, who),
      h("span", null, why),
      game.settings.code && h("span", null, t("Round code {code}", { code: game.settings.code })),
    ),
  );
}
