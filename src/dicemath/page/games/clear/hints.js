// Hints in Clear the Board: an easy number that is left, then how to make it.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { announce } from "../../lib/voice.js";
import { t } from "../../lib/words.js";
import { iconButton } from "../../ui/icon.js";
import { spoken, withMaths } from "../../ui/maths.js";

/** @import {Client} from "./client.js" */
/** @import {Player} from "../../generated/clear.js" */

const THE_ANSWER = 3;

/**
 * A hint lasts until its number is crossed off.
 * @param {Client} client
 * @param {Player} go
 */
export function hintInSight({ local: { hint } }, go) {
  return hint?.seat === go.seat && hint.number === go.hint?.[0] ? hint : null;
}

/** @param {{hints: string[]}} hint */
export const hintNote = ({ hints }) => [
  h("p", null, withMaths(hints[hints.length - 1])),
  hints.length === THE_ANSWER && h("p.muted", null, t("Answers from hints don't count.")),
];

/**
 * @param {Client} client
 * @param {Player} go
 */
export function hintButton(client, go) {
  const { seat } = go;
  const last = hintInSight(client, go);
  return iconButton("bulb", last ? t("Another hint") : t("Hint"), async () => {
    // A hint that a reload has hidden is shown again, at no further cost.
    if ((last || !go.hint) && (await client.act("AskForHint", {}, seat))) return;
    const { points_at: number, hints } = await ask("game_hints", { room_id: client.room.id });
    if (number === null) return;
    client.local.hint = { seat, number, hints };
    announce(spoken(hints[hints.length - 1]));
    client.redraw();
  });
}
