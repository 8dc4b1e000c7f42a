// The line under the dice: how the point stands, and its clock.

import { h } from "../../lib/dom.js";
import { listed, rich, t, tn } from "../../lib/words.js";
import { clockRing } from "../../ui/clock-ring.js";
import { marker } from "../../ui/marker.js";
import { maths } from "../../ui/maths.js";
import { needsEquation } from "./controls.js";
import { result } from "./review.js";

/** @import {CallView, View} from "../../generated/powers.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Client} from "./client.js" */

/**
 * While some may call and the others not yet: who, and until when.
 * @param {Client} client
 * @param {View} game
 */
function headStart(client, { phase, players, settings, calls, buzz, opened_at, second_chance }) {
  if (phase !== "calling" || calls.length || buzz || second_chance) return null;
  const starts = players.map(({ seat }) => settings.head_starts[seat] ?? 0);
  const seconds = Math.max(...starts) - Math.min(...starts);
  const until = (opened_at ?? 0) + seconds * 1000;
  if (!seconds || !client.before(until)) return null;
  const ahead = players.filter((player) => !client.before(player.may_call_from));
  return { seats: ahead.map(({ seat }) => seat), until, seconds };
}

/**
 * What to say before anyone has called.
 * @param {Client} client
 * @param {View} game
 */
function invitation(client, game) {
  if (game.buzz) {
    const { seat } = game.buzz;
    return client.isYou(seat)
      ? t("You buzzed!")
      : t("{name} buzzed!", { name: client.nameOf(seat) });
  }
  const ahead = headStart(client, game)?.seats ?? [];
  if (!ahead.length && !game.second_chance) return t("How close can you get?");
  const left = game.players.filter(({ in_point }) => in_point).map(({ seat }) => seat);
  const seats = ahead.length ? ahead : left;
  const others = seats.filter((seat) => !client.isYou(seat));
  const names = listed(others.map((seat) => client.nameOf(seat)));
  const count = seats.length;
  if (ahead.length) {
    if (count > 2)
      return tn("Head start for {count} player!", "Head start for {count} players!", count);
    if (others.length === count) return t("Head start for {names}!", { names });
    return others.length
      ? t("Head start for you and {name}!", { name: names })
      : t("Head start for you!");
  }
  if (game.players.some(({ seat, failed }) => failed && !client.mayBlame(seat)))
    return t("Calls are open again!");
  if (count > 2)
    return tn(
      "Not proved! A second chance for {count} player.",
      "Not proved! A second chance for {count} players.",
      count,
    );
  if (others.length === count) return t("Not proved! A second chance for {names}.", { names });
  return others.length
    ? t("Not proved! A second chance for you and {name}.", { name: names })
    : t("Not proved! A second chance for you.");
}

/**
 * One line on how the point stands.
 * @param {Client} client
 * @param {View} game
 */
export function news(client, game) {
  const { calls, prover, roller } = game;
  if (game.review) return result(client, game, game.review);
  if (roller !== null) {
    const name = client.nameOf(roller);
    return h(
      "p",
      null,
      client.isYou(roller) ? t("Your turn to roll") : t("{name}'s turn to roll", { name }),
    );
  }
  if (game.phase === "dealing") return h("p", null, t("Shaking the dice…"));
  const call = calls.filter(({ seat }) => prover === null || seat === prover).at(-1);
  if (!call) return h("p", { key: "invitation" }, invitation(client, game));
  return h(
    "p.shout",
    { key: `${calls.length} ${prover}`, class: call.equation && "worked" },
    marker(call.seat),
    withSmallWords(standing(client, game, call)),
  );
}

/**
 * Who leads with a call, or must prove it.
 * @param {Client} client
 * @param {View} game
 * @param {CallView} call
 */
function standing(client, { prover, players }, { seat, text, equation }) {
  const isYou = client.isYou(seat);
  const parts = { name: client.nameOf(seat), call: equation ? maths(equation, text) : maths(text) };
  if (prover === null)
    return isYou ? rich("You lead with {call}", parts) : rich("{name} leads with {call}", parts);
  if (!players.some((player) => player.failed))
    return isYou ? rich("You must prove {call}", parts) : rich("{name} must prove {call}", parts);
  return isYou
    ? rich("Next closest: You must prove {call}", parts)
    : rich("Next closest: {name} must prove {call}", parts);
}

/** A sentence's words in small type, on whichever side of its maths they fall. @param {Child[]} pieces */
function withSmallWords(pieces) {
  const at = pieces.findIndex((piece) => typeof piece === "object");
  const [before, after] = [pieces.slice(0, at), pieces.slice(at + 1)]
    .map((words) => words.join("").trim())
    .map((words) => words && h("small", null, words));
  return [before, pieces[at], after];
}

/**
 * @param {Client} client
 * @param {View} game
 */
export function clock(client, game) {
  const { buzz, deadline, settings } = game;
  if (buzz) {
    const seconds = needsEquation(game) ? settings.equation_seconds : settings.buzz_seconds;
    return buzz.until !== null && seconds !== null && clockRing(buzz.until, seconds, client.now);
  }
  const ahead = headStart(client, game);
  if (ahead) return clockRing(ahead.until, ahead.seconds, client.now);
  const seconds =
    game.prover === null
      ? (settings.roll_seconds ?? settings.call_seconds)
      : settings.equation_seconds;
  return deadline !== null && seconds !== null && clockRing(deadline, seconds, client.now);
}
