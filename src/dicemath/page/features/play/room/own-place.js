import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { placeOf } from "../../learners/tournaments.js";

/** @import {OwnPlace} from "../../../generated/api.js" */
/** @import {Child} from "../../../lib/dom.js" */

/**
 * A player's own place in a tournament, on their own device, between games.
 * @param {string} room_id
 * @param {() => void} redraw
 * @returns {(moment: unknown) => Child} it asks again whenever `moment` has changed
 */
export function ownPlace(room_id, redraw) {
  /** @type {OwnPlace | null} */
  let own = null;
  /** @type {unknown} */
  let askedAt;
  return (moment) => {
    if (moment !== askedAt) {
      askedAt = moment;
      ask("own_place", { room_id }).then(
        (answer) => {
          own = answer;
          if (own) redraw();
        },
        () => {}, // the room itself says when it is out of reach
      );
    }
    return own && h("p.tournament-place", null, h("b", null, own.tournament), standing(own));
  };
}

/** @param {OwnPlace} own */
function standing(own) {
  const { next } = own;
  const game = !next
    ? null
    : next.opponent === null
      ? t("No game for you this round.")
      : t("You play {name} at table {table}.", { name: next.opponent, table: next.table });
  return [own.place !== null && h("span", null, placeOf(own)), game && h("span", null, game)];
}
