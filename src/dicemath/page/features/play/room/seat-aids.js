// A pupil who taps their name in a lesson gets the aids that their teacher has set, card or no card.

import { lendAids } from "../../../lib/aids.js";
import { ask, Refused } from "../../../lib/api.js";
import { playing } from "../../../lib/playing.js";
import { leaving } from "../../../lib/router.js";

/** @import {RoomView} from "../../../generated/room.js" */

/**
 * Gives a function to call with each view of the room.
 * @param {string} room_id
 * @param {() => void} redraw
 */
export function seatAids(room_id, redraw) {
  /** @type {string | null} */
  let lender = null;
  leaving().addEventListener("abort", () => lendAids([]));
  return async (/** @type {RoomView} */ { mine, seats }) => {
    const seated = mine.length === 1 && seats.find(({ seat }) => seat === mine[0])?.learner;
    const learner = seated && seated !== playing()?.id ? seated : null;
    if (learner === lender) return;
    lender = learner;
    try {
      const aids = await (learner ? ask("seat_aids", { room_id }) : []);
      if (learner !== lender) return;
      lendAids(aids);
      redraw();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      lender = null; // so that the next view asks again
    }
  };
}
