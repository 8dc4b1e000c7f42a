// Correcting real dice that were mistyped.

import { toast } from "../../lib/voice.js";
import { t } from "../../lib/words.js";
import { confirm } from "../../ui/dialog.js";
import { retypeButton } from "../../ui/pad/real-dice.js";

/** @import {View} from "../../generated/powers.js" */
/** @import {Client} from "./client.js" */

/** @param {Client} client */
export function tools(client) {
  const { game, room } = client;
  const retype = async () => {
    const detail = t("The calls so far won't count, and this point starts again.");
    if (game.calls.length && !(await confirm(t("Correct the dice?"), detail, t("Correct them"))))
      return;
    if (client.game.number === game.number) client.act("Retype", {}, room.mine[0]);
  };
  return game.may_retype && room.mine.length > 0 && retypeButton(retype);
}

/**
 * Tells everybody when a roll is withdrawn, and keeps its faces to be put right.
 * @param {Client} client
 * @param {View} before
 */
export function mindRetyping(client, before) {
  const { number, target_dice, dice, review } = client.game;
  if (!before.may_retype || number !== before.number || target_dice || dice || review) return;
  client.local.mistyped = before;
  client.local.putOut = undefined;
  toast(t("The dice are being typed in again."));
  client.redraw();
}
