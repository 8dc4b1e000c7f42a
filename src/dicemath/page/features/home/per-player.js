// Settings that are given to one player, such as a head start. A game lists them by seat; the
// front page keeps them by player, so that one never passes to whoever sits there next.

/** @import {GameInfo} from "../../generated/api.js" */
/** @import {Settings} from "../play/house-rules/settings.js" */
/** @import {Player} from "./line-up.js" */
/** @typedef {Record<string, Record<string, unknown>>} Given by player, and then by setting */

/**
 * Only a learner is known in another seat, or under another name.
 * @param {Player} player
 * @param {number} seat
 */
function keyOf({ learner, bot, name }, seat) {
  return learner ?? JSON.stringify([seat, bot ? null : name]);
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
