// Hints in Clear the Board: an easy number that is left, then how to make it.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { announce } from "../../lib/voice.js";
import { t } from "../../lib/words.js";
import { iconButton } from "../../ui/icon.js";
import { spoken, withMaths } from "../../ui/maths.js";

/** @import {Client} from "./client.js" */
/** @import {Player} from "../../generated/clear.js" */

/**
 * A hint lasts until the next number is crossed off.
 * @param {Client} client
 * @param {Player} go
 */
export function hintInSight({ local: { hint } }, { seat, crossed }) {
  return hint?.seat === seat && hint.count === crossed.length ? hint : null;
}

/** @param {string} text */
export const hintNote = (text) => h("p", null, withMaths(text));

/**
 * @param {Client} client
 * @param {Player} go
 */
export function hintButton(client, go) {
  const last = hintInSight(client, go);
  return iconButton("bulb", last ? t("Another hint") : t("Hint"), async () => {
    const { points_at: number, hints } = await ask("game_hints", { room_id: client.room.id });
    const step = Math.min((last?.step ?? -1) + 1, hints.length - 1);
    const { seat, crossed } = go;
    client.local.hint = { seat, count: crossed.length, number, step, text: hints[step] };
    announce(spoken(hints[step]));
    client.redraw();
  });
}
