// Who has had a game's guide: each learner once, on any device; and guests once for each browser.

import { ask } from "../../../lib/api.js";
import { recall, remember } from "../../../lib/memory.js";
import { household } from "../../../lib/playing.js";
import { leaving } from "../../../lib/router.js";

/** @typedef {string | null | undefined} Player a learner's id, or nothing for a guest */

/** @param {string} game @param {Player} player */
const key = (game, player) => ["taught", game, player].filter(Boolean).join(".");

/**
 * @param {string} game
 * @param {Player} player
 */
export function isNewTo(game, player) {
  return !(household().guided[player ?? ""]?.includes(game) || recall(key(game, player), false));
}

/**
 * @param {import("./guide.js").Guide} guide
 * @param {Player[]} players
 * @param {AbortSignal} [stop]
 * @returns {Promise<boolean>} false if it was stopped or went with its screen, and so was not played to the end
 */
export async function guideThrough(guide, players, stop) {
  const left = leaving();
  const { playGuide } = await import("./guide.js"); // it brings the keypad, which few visits need
  const isCutShort = () => left.aborted || stop?.aborted;
  if (!isCutShort()) await playGuide(guide, stop);
  if (isCutShort()) return false;
  for (const game of guide.teaches) {
    for (const player of players) {
      // The browser remembers too: a pupil without a login card cannot add to their own record.
      remember(key(game, player), true);
      if (player && household().guided[player]) {
        ask("note_guided", { learner_id: player, game }).catch(() => {});
      }
    }
  }
  return true;
}
