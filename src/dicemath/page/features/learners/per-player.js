// Settings that are given to one player, such as a head start. A game lists them by seat; the
// front page keeps them by player, so that one never passes to whoever sits there next.

import { recall, revise } from "../../lib/memory.js";
import { household, me } from "../../lib/playing.js";

/** @import {GameInfo} from "../../generated/api.js" */
/** @typedef {Record<string, any>} Settings */
/** @typedef {{name: string, bot: number | null, learner?: string | null, was?: number}} Player */
/** @typedef {Record<string, Record<string, unknown>>} Given by player, and then by setting */

/**
 * Only a learner is known in another seat, or under another name.
 * @param {Player} player
 * @param {number} seat
 */
function keyOf({ learner, bot, name }, seat) {
  return learner ?? JSON.stringify([seat, bot ? null : name]);
}

/**
 * A remembered player, as they are today. One who has gone, or has the first seat, leaves a guest's.
 * @param {Player} player
 * @returns {Player}
 */
export function present(player) {
  if (!player.learner) return player;
  const found = household().learners.find(({ id }) => id === player.learner && id !== me().learner);
  return { name: found?.name ?? "", bot: null, learner: found?.id ?? null };
}

/** @param {GameInfo} info */
function perSeat(info) {
  return Object.entries(info.fields).filter(([, field]) => field.per_seat);
}

/**
 * @param {GameInfo} info
 * @param {Given} given
 * @param {Player[]} players
 * @returns {Settings} the lists by seat, for these players
 */
export function bySeat(info, given, players) {
  const lists = perSeat(info).map(([name, field]) => {
    const usual = /** @type {unknown[]} */ (field.default);
    const own = players.map((player, seat) => given[keyOf(player, seat)]?.[name]);
    const length = usual.length || (own.some(Boolean) ? own.length : 0);
    return [name, Array.from({ length }, (_, seat) => own[seat] ?? usual[seat] ?? 0)];
  });
  return Object.fromEntries(lists);
}

/**
 * After a change of line-up, in which each player says which seat theirs `was`. A guest who is
 * given a name, or moves up, keeps what they had. One who is replaced does not pass it on.
 * @param {Given} given
 * @param {Player[]} before
 * @param {Player[]} after
 */
export function rearranged(given, before, after) {
  const guests = before.flatMap((player, seat) => (player.learner ? [] : [keyOf(player, seat)]));
  const kept = Object.fromEntries(Object.entries(given).filter(([key]) => !guests.includes(key)));
  let isLeftOut = false;
  for (const [seat, player] of after.entries()) {
    const old = before[player.was ?? -1];
    const own = old && !old.learner && given[keyOf(old, player.was ?? -1)];
    if (!own) continue;
    if (!player.learner && ["", player.name].includes(old.name)) kept[keyOf(player, seat)] = own;
    else isLeftOut ||= Object.values(own).some(Boolean);
  }
  return { given: kept, isLeftOut };
}

/** The guest at this screen has given their name. @param {string} learner */
export function passOnGuestSettings(learner) {
  const guest = keyOf({ name: recall("name", ""), bot: null }, 0);
  revise((key, value) =>
    key === "given" ? { ...value, [learner]: value[guest], [guest]: undefined } : value,
  );
}

/**
 * @param {GameInfo} info
 * @param {Settings} settings
 * @param {Player[]} players
 * @returns {Given}
 */
export function byPlayer(info, settings, players) {
  const ownOf = (/** @type {number} */ seat) =>
    Object.fromEntries(
      perSeat(info).map(([name]) => [name, /** @type {unknown[]} */ (settings[name])[seat]]),
    );
  return Object.fromEntries(players.map((player, seat) => [keyOf(player, seat), ownOf(seat)]));
}
