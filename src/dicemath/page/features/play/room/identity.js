// A teacher puts right who somebody is: a pupil who tapped the wrong name, or a guest.

import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { shortName } from "../../../lib/names.js";
import { t } from "../../../lib/words.js";
import { choices, setting } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { icon } from "../../../ui/icon.js";

/** @import {SeatView} from "../../../generated/room.js" */
/** @import {AnyClient, RoomMoves, Send} from "./client.js" */

/**
 * Their work so far goes with them.
 * @param {AnyClient} client
 * @param {SeatView} own
 * @param {string} person
 * @param {Send<RoomMoves>} act
 */
export function wrongName({ room }, own, person, act) {
  const offer = (/** @type {string} */ title, /** @type {boolean} */ swap) => {
    const seats = room.seats.filter((s) => s !== own && s.held === swap && (!swap || s.learner));
    /** @type {[number, string][]} */
    const names = seats.map(({ seat, name }) => [seat, shortName(name)]);
    const move = (/** @type {number} */ seat) => act("HandToPerson", { seat, person, swap });
    return names.length > 0 && setting(title, null, choices(title, names, -1, move));
  };
  return [
    offer(t("Wrong name? This is really"), false),
    own.learner && offer(t("Tapped each other's names? Swap with"), true),
  ];
}

/**
 * @param {{room_id: string, seat: number}} at the guest's seat
 * @param {string} class_id
 * @param {() => unknown} done
 */
export function adoptButton(at, class_id, done) {
  const open = async () => {
    const { pupils } = await ask("describe_class", { class_id });
    openDialog(t("Add to the class"), ({ close }) => {
      const adopt = async (/** @type {string | null} */ learner) => {
        await ask("adopt_guest", { ...at, learner });
        close();
        done();
      };
      /** @type {[string | null, string][]} */
      const names = pupils.map(({ id, name }) => [id, shortName(name)]);
      return h(
        ".dialog-body.stack",
        null,
        h("button.primary", { onclick: () => adopt(null) }, t("Add as a new pupil")),
        h("p", null, t("Or, if they are on the list already, this is really:")),
        choices(t("This is really"), names, "", adopt),
      );
    });
  };
  return h("button", { onclick: open }, icon("plus"), t("Add to the class"));
}
