// Correcting real dice that were mistyped.

import { toast } from "../../lib/voice.js";
import { t } from "../../lib/words.js";
import { confirm } from "../../ui/dialog.js";
import { retypeButton } from "../../ui/pad/real-dice.js";

/** @import {View} from "../../generated/classroom.js" */
/** @import {Client} from "./client.js" */

/** @param {Client} client */
export function tools(client) {
  const { game, room } = client;
  const retype = async () => {
    const detail = t("The answers so far won't count, and this round starts again.");
    const isBegun = game.board?.present || game.board?.called_out.length;
    if (isBegun && !(await confirm(t("Correct the dice?"), detail, t("Correct them")))) return;
    if (client.game.opened_at === game.opened_at) client.act("Retype");
  };
  return game.board?.may_retype && room.host && retypeButton(retype);
}

/**
 * Tells everybody when a roll is withdrawn, and keeps its faces to be put right.
 * @param {Client} client
 * @param {View} before
 */
export function mindRetyping(client, before) {
  const { phase, number } = client.game;
  if (before.phase !== "open" || phase !== "typing" || number !== before.number) return;
  client.local.mistyped = before;
  toast(t("The dice are being typed in again."));
  client.redraw();
}
