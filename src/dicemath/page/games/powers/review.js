// After a point: who won it, the best possible answer, and the ways that nobody found.

import { afterGame } from "../../features/play/room/ending.js";
import { seatFace } from "../../features/play/room/seat-face.js";
import { h } from "../../lib/dom.js";
import { rich, t, tn } from "../../lib/words.js";
import { wayList, worked } from "../../ui/coach.js";
import { icon } from "../../ui/icon.js";
import { marker } from "../../ui/marker.js";
import { maths } from "../../ui/maths.js";

/** @import {Client} from "./client.js" */
/** @import {CallView, Failure, Review, View} from "../../generated/powers.js" */

const NO_POINT = /** @type {Record<string, string>} */ ({
  all_passed: t("Everyone passed. Roll again!"),
  all_failed: t("Nobody wins this point."),
  no_equation: t("Those dice make nothing. Roll again!"),
});
const HANDS_OFF = 2000;

/**
 * @param {Client} client
 * @param {View} game
 * @param {Review} review
 */
export function verdict(client, game, { winner, reason }) {
  if (winner === null) return NO_POINT[reason];
  const isOver = game.winner !== null;
  if (client.isYou(winner)) return isOver ? t("You win the game!") : t("You win the point!");
  const name = client.nameOf(winner);
  return isOver ? t("{name} wins the game!", { name }) : t("{name} wins the point!", { name });
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {Review} review
 */
export function result(client, game, review) {
  const { winner, equation } = review;
  if (winner === null) return h("p", { key: "none" }, verdict(client, game, review));
  return h(
    "p.shout.verdict",
    { key: "won" },
    h("span.who", null, seatFace(client, winner, "cheering"), verdict(client, game, review)),
    equation && worked(equation),
  );
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {Review} review
 */
export function review(client, game, review) {
  const { winner, best, best_away, best_was_found, unfound, failures, went_out } = review;
  const { mine } = client.room;
  const told = failures.filter(({ seat }) => client.mayBlame(seat));
  const howClose =
    best_away === "0"
      ? t("Best possible: right on the target")
      : rich("Best possible: {distance} away", { distance: maths(best_away ?? "") });
  const next = h(
    "button.primary.big",
    { autofocus: true, onclick: () => client.act("NextPoint", {}, mine[0]) },
    t("Next point"),
    icon("next"),
  );
  return [
    h(
      ".point-review.card",
      { tabindex: 0, role: "group", "aria-label": t("The best answers") },
      failures.length > told.length && h("p.why", null, t("Only a call that is proved can win.")),
      told.map((failure) =>
        h("p.failure", null, marker(failure.seat), h("span", null, failed(client, failure))),
      ),
      went_out
        .filter((seat) => client.mayBlame(seat))
        .map((seat) => h("p.failure", null, marker(seat), h("span", null, wentOut(client, seat)))),
      !failures.length && whyLost(client, game),
      best &&
        h(
          "h2",
          null,
          best_was_found && winner !== null ? [icon("star"), foundBest(client, winner)] : howClose,
        ),
      unfound.length > 0 && [
        best_was_found &&
          h(
            "p.muted",
            null,
            tn("Nobody found this way:", "Nobody found these ways:", unfound.length),
          ),
        wayList(unfound),
      ],
      best_was_found &&
        !unfound.length &&
        h("p.muted", null, t("And there's no other way to do it.")),
      game.settings.code &&
        h("p.muted", null, t("Round code: {code}", { code: game.settings.code })),
    ),
    !stillTyping(client, winner) &&
      (game.winner !== null ? afterGame(client, game.winner) : mine.length > 0 && next),
  ];
}

/**
 * @param {Client} client
 * @param {number} seat
 */
function foundBest(client, seat) {
  return client.isYou(seat)
    ? t("You found the best possible!")
    : t("{name} found the best possible!", { name: client.nameOf(seat) });
}

/**
 * A point can end in the middle of somebody's call, and their next key must not skip its result.
 * @param {Client} client
 * @param {number | null} winner
 */
function stillTyping(client, winner) {
  const wait = (client.local.typedAt ?? -Infinity) + HANDS_OFF - performance.now();
  if (wait <= 0 || client.holds(winner)) return false;
  client.redrawIn(wait + 20);
  return true;
}

/**
 * For whoever lost the point without a mistake.
 * @param {Client} client
 * @param {View} game
 */
function whyLost(client, { calls, settings }) {
  const won = calls.at(-1);
  if (!won || client.isYou(won.seat)) return null;
  const beaten = calls.filter(({ seat }) => seat !== won.seat);
  const rival = beaten.filter(({ seat }) => client.holds(seat)).at(-1) ?? beaten.at(-1);
  const name = client.nameOf(won.seat);
  const say = (/** @type {import("../../lib/dom.js").Children} */ ...words) =>
    h("p.why", null, words);
  if (won.away === "0" && settings.mode === "standard")
    return say(t("{name} called the target first.", { name }));
  if (!rival) {
    const parts = { name, call: won.text, distance: maths(won.away ?? "") };
    return say(
      won.away === "0"
        ? rich("{name}'s {call} was on the target, and nobody beat it.", parts)
        : rich("{name}'s {call} was {distance} away, and nobody beat it.", parts),
    );
  }
  if (rival.away === won.away) return say(t("{name} was the last to find a new way.", { name }));
  return say(gap(client, won), " ", h("br"), gap(client, rival));
}

/**
 * How far a call was from the target.
 * @param {Client} client
 * @param {CallView} call
 */
function gap(client, { seat, text, away }) {
  const parts = { name: client.nameOf(seat), call: text, distance: maths(away ?? "") };
  if (client.isYou(seat)) {
    return away === "0"
      ? rich("Your {call} was on the target.", parts)
      : rich("Your {call} was {distance} away.", parts);
  }
  return away === "0"
    ? rich("{name}'s {call} was on the target.", parts)
    : rich("{name}'s {call} was {distance} away.", parts);
}

/**
 * @param {Client} client
 * @param {number} seat
 */
function wentOut(client, seat) {
  return client.isYou(seat)
    ? t("You ran out of tries.")
    : t("{name} ran out of tries.", { name: client.nameOf(seat) });
}

/**
 * @param {Client} client
 * @param {Failure} failure
 */
function failed(client, { seat, reason, tried, message }) {
  const [isYou, name] = [client.isYou(seat), client.nameOf(seat)];
  if (reason === "time")
    return isYou ? t("You ran out of time.") : t("{name} ran out of time.", { name });
  if (reason !== "wrong") return isYou ? t("You gave up.") : t("{name} gave up.", { name });
  // The name heads a line, as in a script, and is no part of the sentence after it.
  const parts = { player: client.label(seat), equation: tried && worked(tried), why: message };
  return tried ? rich("{player}: {equation}. {why}", parts) : rich("{player}: {why}", parts);
}
