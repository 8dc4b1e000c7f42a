// What a class does together: a race, or one board. Each has a screen for the projector and one for
// a pupil; the countdown, the pause, the end of time and the teacher's steps are the same for both.

import { stars } from "../../../features/lessons/scores.js";
import { h } from "../../../lib/dom.js";
import { play } from "../../../lib/sound.js";
import { announce } from "../../../lib/voice.js";
import { t, tn } from "../../../lib/words.js";
import { confetti } from "../../../ui/confetti.js";
import { timeIsUp } from "../pieces.js";
import * as board from "./board.js";
import * as race from "./race.js";

/** @import {Child} from "../../../lib/dom.js" */
/** @import {Client} from "../client.js" */
/** @import {Together} from "../../../generated/classroom.js" */
/**
 * @typedef {object} Activity
 * @property {string} title
 * @property {string} again
 * @property {(together: Together) => string} aim said during the countdown
 * @property {(client: Client, together: Together) => Child} projected
 * @property {(together: Together) => Child} outcome on the projector
 * @property {(client: Client, together: Together) => Child} answering
 * @property {(together: Together) => Child} ownOutcome
 * @property {(together: Together) => string} cheer the last milestone that the class has passed
 */

/** @type {Record<Together["kind"], Activity>} */
export const ACTIVITIES = { race, board };

/**
 * @param {Client} client
 * @param {Together} together
 */
export function projected(client, together) {
  const activity = ACTIVITIES[together.kind];
  if (together.is_over) return activity.outcome(together);
  if (client.room.paused)
    return sky(h("h2", null, t("Paused")), h("p", null, t("The teacher has stopped the clock.")));
  // Whoever has extra time is still at work, which a score that went on rising would show.
  if (timeIsUp(client) && client.game.board?.present)
    return sky(h("h2", null, t("Time!")), h("p.waiting", null, t("Gathering the answers")));
  return countdown(client, together) || activity.projected(client, together);
}

/**
 * @param {Client} client
 * @param {Together} together
 */
export function ownPart(client, together) {
  const activity = ACTIVITIES[together.kind];
  if (together.is_over) return ownOutcome(activity, together);
  if (client.room.paused)
    return sky(h("h2", null, t("Paused")), h("p.waiting", null, t("Eyes on your teacher")));
  if (timeIsUp(client))
    return sky(h("h2", null, t("Time!")), h("p.waiting", null, t("Gathering the answers")));
  return countdown(client, together) || activity.answering(client, together);
}

/**
 * @param {Activity} activity
 * @param {Together} together
 */
function ownOutcome(activity, together) {
  const { right = 0, stars: earned = 0 } = together.own ?? {};
  return h(
    "section.felt.pupil-notice",
    null,
    h("p.own-stars", { "aria-hidden": true }, stars(1)),
    h("h2", null, right ? t("Well played!") : t("Time!")),
    right > 0 && h("p", null, tn("You earned {count} star.", "You earned {count} stars.", earned)),
    activity.ownOutcome(together),
    h("p.waiting", null, t("Eyes on your teacher")),
  );
}

/** @param {Child[]} children */
const sky = (...children) => h("section.sky.sky-notice", { measured: true }, children);

/**
 * @param {Client} client
 * @param {Together} together
 */
function countdown(client, together) {
  const left = (client.game.opened_at ?? 0) - client.now();
  if (left <= 0) return null;
  client.redrawIn((left % 1000) + 20);
  const count = Math.min(3, Math.ceil(left / 1000));
  if (isProjector(client) && client.local.counted !== count) play("count");
  client.local.counted = count;
  return sky(
    h("p", null, ACTIVITIES[together.kind].aim(together)),
    h("b.countdown", { key: count, role: "timer" }, count),
  );
}

/** @param {Client} client */
const isProjector = ({ game }) => !game.own && !game.pupils;

/**
 * @param {Client} client
 * @param {Together} together
 * @param {Together | null} before
 */
export function narrateTogether(client, together, before) {
  const activity = ACTIVITIES[together.kind];
  if (before?.number !== together.number) return announce(activity.aim(together));
  const hasEnded = together.is_over && !before.is_over;
  if (hasEnded) announce(t("Time!"));
  if (!isProjector(client) || (!hasEnded && timeIsUp(client) && client.game.board?.present)) return;
  const cheer = activity.cheer(together);
  if (hasEnded || cheer !== activity.cheer(before)) {
    announce(cheer);
    play(hasEnded ? "win" : "badge");
    if (hasEnded || isWon(together)) confetti();
  } else if (together.board?.crossed.length !== before.board?.crossed.length) play("call");
}

/** @param {Together} together */
const isWon = ({ race, board }) =>
  race ? race.score > race.goal : board?.crossed.length === board?.possible.length;
