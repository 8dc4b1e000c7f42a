// What has just happened, for screen readers and as sound.

import { play } from "../../lib/sound.js";
import { announce } from "../../lib/voice.js";
import { listed, t } from "../../lib/words.js";
import { confetti } from "../../ui/confetti.js";
import { verdict } from "./ending.js";

/** @import {View} from "../../generated/clear.js" */
/** @import {Client} from "./client.js" */

/**
 * @param {Client} client
 * @param {View | null} before
 */
export function narrate(client, before) {
  const { game } = client;
  if (!before) return;
  const own = game.players.filter(({ seat }) => client.holds(seat));
  for (const { seat, phase, crossed } of own) {
    const was = before.players.find((player) => player.seat === seat);
    if (phase === "playing" && was?.phase === "waiting") {
      announce(t("The dice are {dice}.", { dice: listed(game.dice ?? []) }));
      play("roll");
    }
    for (const number of crossed.slice(was?.crossed.length))
      announce(t("{number}, crossed off", { number }));
    if (phase === "done" && was?.phase === "playing") announce(t("Your go is over."));
  }
  if (game.phase !== "finished" || before.phase === "finished") return;
  const isTriumph = own.some(
    ({ seat, count }) => game.winners.includes(seat) || count === game.most,
  );
  announce(verdict(client));
  play(isTriumph ? "win" : "point");
  if (isTriumph) confetti();
}
