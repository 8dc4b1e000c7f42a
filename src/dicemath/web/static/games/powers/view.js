// The screen of Powers: the scores, the dice on the felt, and the console to play from.

import { h } from "../../lib/dom.js";
import { counted } from "../../lib/voice.js";
import { clockRing } from "../../parts/clock-ring.js";
import { marker, seatClass } from "../../parts/marker.js";
import { maths } from "../../parts/maths.js";
import { controls, needsEquation } from "./controls.js";
import { result, review } from "./review.js";
import { scoringDice, target } from "./target.js";

export { onKey } from "./controls.js";
export { narrate } from "./narration.js";
export { tutorial } from "./tutorial.js";

/** @import {Table} from "../../room/table.js" */
/** @import {Player, View} from "./types.js" */

const MOST_PIPS = 6;
const MOST_USED = 5;

/** @param {Table} table */
export function heading({ game }) {
  const { mode, points_to_win } = game.settings;
  return [
    mode === "standard" ? "Powers" : "Equal or Better",
    h("small", null, `First to ${points_to_win}`),
  ];
}

/** @param {Table} table */
export function draw(table) {
  /** @type {View} */
  const game = table.game;
  return h(
    ".powers",
    { class: game.players.length > 4 && "crowded" },
    scores(table, game),
    h(
      "section.felt",
      { "aria-label": "The table" },
      h(".roll", null, dice(game)),
      usedWays(game),
      h(".news", null, news(table, game), clock(table, game)),
    ),
    h(
      "section.console",
      { "aria-label": "Your move" },
      game.review ? review(table, game, game.review) : controls(table, game),
    ),
  );
}

/** @param {Table} table */
export function mini(table) {
  return h(".powers-mini", null, scores(table, table.game), h(".felt", null, dice(table.game)));
}

/** @param {View} game */
function dice({ settings, number, target_dice, target: value, dice }) {
  return [
    target(settings.target, target_dice, value, number),
    scoringDice(dice ?? settings.scoring_dice.map(() => null), number),
  ];
}

/**
 * @param {Table} table
 * @param {View} game
 */
function scores(table, game) {
  const goal = game.settings.points_to_win;
  const active =
    game.winner ??
    game.review?.winner ??
    game.buzz?.seat ??
    game.prover ??
    game.leader ??
    game.roller;
  return h(
    "ul.scores",
    { "aria-label": "Scores" },
    game.players.map((player) => {
      const { seat, score } = player;
      const pips = Array.from({ length: goal }, (_, place) =>
        h("i", { class: place < score && "won" }),
      );
      const note = noteOn(table, game, player);
      return h(
        "li",
        { key: seat, class: [seatClass(seat), seat === active && "active"] },
        marker(seat),
        h("b", null, table.name(seat)),
        h(
          "span.points",
          { role: "img", "aria-label": counted(score, "point") },
          goal <= MOST_PIPS && pips,
          h("span", null, score),
        ),
        note && h("span.note", { key: note }, note),
      );
    }),
  );
}

/**
 * @param {Table} table
 * @param {View} game
 * @param {Player} player
 */
function noteOn(table, game, { seat, passed, failed, in_point }) {
  const held = table.seat(seat);
  if (held && !held.bot && !held.connected) return "Away";
  if (game.phase !== "calling" && game.phase !== "proving") return null;
  if (failed || !in_point) return "Out";
  return passed ? "Passed" : game.calls.filter((call) => call.seat === seat).at(-1)?.text;
}

/** In Equal or Better, the answers before the leader's, so that nobody repeats one. @param {View} game */
function usedWays({ settings, calls, review }) {
  const used = settings.mode === "standard" || review ? [] : calls.slice(-1 - MOST_USED, -1);
  return (
    used.length > 0 &&
    h(
      "ul.used-ways",
      { "aria-label": "Used already" },
      used.map(({ equation, text }) => h("li", null, maths(equation ?? "", text))),
    )
  );
}

/**
 * One line on how the point stands.
 * @param {Table} table
 * @param {View} game
 */
function news(table, game) {
  const { calls, prover, roller, buzz } = game;
  if (game.review) return result(table, game, game.review);
  if (roller !== null)
    return h(
      "p",
      null,
      game.settings.real_dice
        ? `${table.whose(roller)} turn to roll`
        : `${table.whose(roller)} roll`,
    );
  if (game.phase === "dealing") return h("p", null, "Shaking the dice…");
  const call = calls.filter(({ seat }) => prover === null || seat === prover).at(-1);
  if (!call) {
    const invitation = game.second_chance
      ? "Nobody proved it. Second chance!"
      : "How close can you get?";
    return h("p", { key: "invitation" }, buzz ? `${table.name(buzz.seat)} buzzed!` : invitation);
  }
  const fellBack = prover !== null && game.players.some((player) => player.failed);
  const says =
    prover === null
      ? table.does(call.seat, "lead")
      : `${fellBack ? "Next closest: " : ""}${table.does(call.seat, "prove")}`;
  return h(
    "p.shout",
    { key: `${calls.length} ${prover}` },
    marker(call.seat),
    h("small", null, says),
    call.equation ? maths(call.equation, call.text) : maths(call.text),
  );
}

/**
 * @param {Table} table
 * @param {View} game
 */
function clock(table, game) {
  const { buzz, deadline, settings } = game;
  if (buzz) {
    const seconds = needsEquation(game) ? settings.equation_seconds : settings.buzz_seconds;
    return buzz.until !== null && clockRing(buzz.until, seconds, table.now);
  }
  const seconds = game.prover === null ? settings.call_seconds : settings.equation_seconds;
  return deadline !== null && clockRing(deadline, seconds, table.now);
}
