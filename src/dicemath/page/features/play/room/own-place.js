import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { later } from "../../../lib/timers.js";
import { t } from "../../../lib/words.js";
import { placeOf } from "../../learners/tournaments.js";

/** @import {OwnPlace} from "../../../generated/api.js" */
/** @import {Child} from "../../../lib/dom.js" */

const LOOK_EVERY = 5000;

/**
 * A player's own place in a tournament, on their own device, between games.
 * @param {string} room_id
 * @param {() => void} redraw
 * @returns {(moment: unknown, resting: boolean) => Child} it asks again whenever `moment` changes
 */
export function ownPlace(room_id, redraw) {
  /** @type {OwnPlace | null} */
  let own = null;
  /** @type {unknown} */
  let askedAt;
  let timer = 0;
  async function look() {
    // The room itself says when it is out of reach.
    own = await ask("own_place", { room_id }).catch(() => own);
    clearTimeout(timer);
    // A withdrawal or a correction changes nothing in this room, so nothing else would tell them.
    if (own && !own.finished) timer = later(look, LOOK_EVERY);
    if (own) redraw();
  }
  return (moment, resting) => {
    if (moment !== askedAt) look();
    askedAt = moment;
    const isShown = resting || Boolean(own?.walkover_from);
    const name = h("b", null, own?.tournament);
    return own && isShown && h("p.tournament-place", { role: "status" }, name, standing(own));
  };
}

/** @param {OwnPlace} own */
function standing(own) {
  const game = nextGame(own);
  return [own.place !== null && h("span", null, placeOf(own)), game && h("span", null, game)];
}

/** @param {OwnPlace} own */
function nextGame({ next, walkover_from }) {
  if (walkover_from) return t("{name} can't play, so the game is yours.", { name: walkover_from });
  if (!next) return null;
  return next.opponent === null
    ? t("No game for you this round.")
    : t("You play {name} at table {table}.", { name: next.opponent, table: next.table });
}
