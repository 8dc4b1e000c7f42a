// The screen of Powers: the scores, the dice on the felt, and the console to play from.

import { moodAfter, seatFace } from "../../features/play/room/seat-face.js";
import { victory } from "../../features/play/room/victory.js";
import { h } from "../../lib/dom.js";
import { rich, t, tIn, tn, written } from "../../lib/words.js";
import { dieFaces } from "../../ui/die-faces.js";
import { seatClass } from "../../ui/marker.js";
import { maths } from "../../ui/maths.js";
import { OPERATOR, operatorsIn } from "../../ui/operators.js";
import { rulesLine, unrolled } from "../../ui/roll-rules.js";
import { scoringDice, target } from "../../ui/target.js";
import { controls } from "./controls.js";
import { title } from "./cover.js";
import { clock, news } from "./news.js";
import { review } from "./review.js";

export { onKey } from "./controls.js";
export { narrate } from "./narration.js";
export { tools } from "./retyping.js";
export { tutorial } from "./tutorial.js";

/** @import {Client} from "./client.js" */
/** @import {Player, View} from "../../generated/powers.js" */

const MOST_PIPS = 6;
const MOST_USED = 5;

/** @param {Client} client */
export function heading({ game }) {
  const { mode, points_to_win, tiles } = game.settings;
  const name = tiles ? t("Six numbers") : title(game.settings);
  return [
    mode === "standard" ? name : t("Equal or Better"),
    h("small", null, t("First to {points}", { points: points_to_win })),
  ];
}

/** @param {Client} client */
export function draw(client) {
  const { game } = client;
  const won = game.review?.equation;
  const cheering = victory(client, game.winner, won && maths(won.typeset, won.makes));
  return h(
    ".powers",
    { class: [game.players.length > 4 && "crowded", game.winner !== null && "over"] },
    scores(client, game),
    h(
      "section.felt",
      { class: !!cheering && "covered", "aria-label": t("The table") },
      h(".roll", { measured: true }, dice(game)),
      (!game.dice && unusualFaces(game)) || usedWays(game) || reminder(game),
      h(".news", null, news(client, game), clock(client, game)),
    ),
    cheering,
    h(
      "section.console",
      { "aria-label": t("Your move") },
      game.review ? review(client, game, game.review) : controls(client, game),
    ),
  );
}

/** @param {Client} client */
export function mini(client) {
  return h(".powers-mini", null, scores(client, client.game), h(".felt", null, dice(client.game)));
}

/** @param {View} game */
function dice({ settings, number, target_dice, target: value, dice }) {
  return [
    target(settings.target, target_dice, value, number),
    scoringDice(dice ?? unrolled(settings), number),
  ];
}

/**
 * @param {Client} client
 * @param {View} game
 */
function scores(client, game) {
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
    { "aria-label": t("Scores") },
    game.players.map((player) => {
      const { seat, score } = player;
      const pips = Array.from({ length: goal }, (_, place) =>
        h("i", { class: place < score && "won" }),
      );
      const note = noteOn(client, game, player);
      return h(
        "li",
        { key: seat, class: [seatClass(seat), seat === active && "active"] },
        seatFace(client, seat, moodOf(game, player)),
        h("b", null, client.label(seat)),
        h(
          "span.points",
          { role: "img", "aria-label": tn("{count} point", "{count} points", score) },
          goal <= MOST_PIPS && pips,
          h("span", null, score),
        ),
        note && h("span.note", { key: note }, note),
      );
    }),
  );
}

/**
 * A face looks the same whether or not its player has gone wrong.
 * @param {View} game
 * @param {Player} player
 */
function moodOf({ review, phase, prover, leader }, { seat, passed, failed, in_point }) {
  if (review) return moodAfter(seat, review.winner);
  const isLooking = phase === "calling" && in_point && !passed && !failed && seat !== leader;
  return isLooking || seat === prover ? "thinking" : "calm";
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {Player} player
 */
function noteOn(client, game, { seat, passed, failed, in_point }) {
  const held = client.seat(seat);
  if (held && !held.bot && !held.connected) return tIn("not connected", "Away");
  if (game.phase !== "calling" && game.phase !== "proving") return null;
  const isOut = failed || !in_point;
  if (isOut && client.mayBlame(seat)) return tIn("out of this point", "Out");
  // To anybody else, being out looks like having no more to say.
  return passed || (isOut && game.phase === "calling")
    ? t("Passed")
    : written(game.calls.filter((call) => call.seat === seat).at(-1)?.text ?? "");
}

/** In Equal or Better, the answers before the leader's, so that nobody repeats one. @param {View} game */
function usedWays({ settings, calls, review }) {
  const used =
    settings.mode === "standard" || review ? [] : calls.slice(-1 - MOST_USED, -1).reverse();
  return (
    used.length > 0 &&
    h(
      "ul.used-ways",
      { "aria-label": t("Used already"), tabindex: 0 },
      used.map(({ equation, text }) => h("li", null, maths(equation ?? "", text))),
    )
  );
}

/** Before a roll, where a die has a number twice, since nobody would guess that. @param {View} game */
function unusualFaces({ settings: { target, blue_die, red_die, scoring_dice } }) {
  const dice = [blue_die, red_die, ...scoring_dice];
  const isUnusual = dice.some((faces) => faces.length <= 6 && new Set(faces).size < faces.length);
  const isRolled = ["product", "sum", "power"].includes(target);
  return isUnusual && isRolled && dieFaces(dice, ["blue", "red"]);
}

/** It keeps its place between points, so that the dice stay still. @param {View} game */
function reminder({ settings, phase }) {
  const signs = operatorsIn(settings.ops.replace("^", "")).map(({ sign }) => `${sign} `);
  const powers = settings.ops.includes("^") && OPERATOR["^"].inList;
  const operations = h("span.operations", null, h("span.signs", null, signs), powers);
  return h(
    "p.reminder",
    { class: phase !== "calling" && phase !== "proving" && "resting" },
    rulesLine(settings, operations, rich("Use each white die once: {operations}", { operations })),
  );
}
