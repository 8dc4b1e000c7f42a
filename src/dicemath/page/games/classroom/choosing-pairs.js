// The teacher chooses who meets whom.

import { h } from "../../lib/dom.js";
import { listed, t } from "../../lib/words.js";
import { choices } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";

/**
 * Pairs of seats, or nothing if the dialog is dismissed.
 * @param {import("./client.js").Client} lesson
 * @returns {Promise<[number, number][] | undefined>}
 */
export function askForPairs(lesson) {
  /** @type {[number, number][]} */
  let pairs = [];
  let waiting = -1;
  return openDialog(t("Choose the pairs"), (/** @type {Pairs} */ { close, redraw }) => {
    const free = lesson.room.seats.filter(({ seat, held }) => held && !pairs.flat().includes(seat));
    const pick = (/** @type {number} */ seat) => {
      if (waiting >= 0 && waiting !== seat) pairs.push([waiting, seat]);
      waiting = waiting < 0 ? seat : -1;
      redraw();
    };
    const chosen = (/** @type {[number, number]} */ pair) => {
      const part = () => {
        pairs = pairs.filter((other) => other !== pair);
        redraw();
      };
      const names = listed(pair.map((seat) => lesson.nameOf(seat)));
      const label = t("Part {names}", { names });
      return h("button", { onclick: part, "aria-label": label }, names, icon("close"));
    };
    return [
      h(
        ".dialog-body.stack",
        null,
        h("p.muted", null, t("Choose two names for each table. Any others are paired by lot.")),
        choices(
          t("Pupils"),
          free.map(({ seat }) => [seat, lesson.nameOf(seat)]),
          waiting,
          pick,
        ),
        h(".row", null, pairs.map(chosen)),
      ),
      h(".dialog-foot", null, h("button.primary", { onclick: () => close(pairs) }, t("Start"))),
    ];
  }).closed;
}

/** @typedef {import("../../ui/dialog.js").Dialog<[number, number][]>} Pairs */
