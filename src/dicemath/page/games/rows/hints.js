// Hints in Three in a Row: a square worth having and why, then how to make it.

import { ask } from "../../lib/api.js";
import { announce } from "../../lib/voice.js";
import { t } from "../../lib/words.js";
import { iconButton } from "../../ui/icon.js";
import { spoken } from "../../ui/maths.js";
import { whereIs } from "./places.js";

/** @import {Client} from "./client.js" */

/** @param {Client} client */
const turnOf = ({ game }) => `${game.phase} ${game.turn?.number}`;

/**
 * The latest hint of this turn, and the square that it leads to.
 * @param {Client} client
 */
export function hintInSight(client) {
  const { hint } = client.local;
  return hint?.turn === turnOf(client) ? hint : null;
}

/** @param {Client} client */
export function hintButton(client) {
  return iconButton("bulb", hintInSight(client) ? t("Another hint") : t("Hint"), async () => {
    const turn = turnOf(client);
    const next = (hintInSight(client)?.step ?? -1) + 1;
    if (await client.act("AskForHint", { nth: next + 1 }, client.game.turn?.side)) return;
    const { points_at: square, hints } = await ask("game_hints", { room_id: client.room.id });
    const step = Math.min(next, hints.length - 1);
    client.local.hint = { turn, square, step, text: hints[step] };
    // For those who cannot see the square light up.
    const place =
      step || square === null ? "" : t("The {square}.", { square: whereIs(client.game, square) });
    announce(`${spoken(hints[step])} ${place}`);
    client.redraw();
  });
}
