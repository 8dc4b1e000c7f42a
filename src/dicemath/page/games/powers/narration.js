// What has just happened, for screen readers and as sound.

import { play } from "../../lib/sound.js";
import { announce } from "../../lib/voice.js";
import { listed, t } from "../../lib/words.js";
import { confetti } from "../../ui/confetti.js";
import { spoken } from "../../ui/maths.js";
import { spokenTarget } from "../../ui/target.js";
import { mindRetyping } from "./retyping.js";
import { verdict } from "./review.js";

/** @import {View} from "../../generated/powers.js" */
/** @import {Client} from "./client.js" */

/**
 * @param {Client} client
 * @param {View | null} before
 */
export function narrate(client, before) {
  const { game } = client;
  if (!before) return;
  mindRetyping(client, before);
  if (game.target_dice && !before.target_dice) {
    const target = spokenTarget(game.settings.target, game.target_dice, game.target);
    say(t("The target is {target}.", { target }), "roll");
  }
  if (game.dice && !before.dice)
    say(t("The dice are {dice}.", { dice: listed(game.dice) }), "roll");
  if (game.buzz && !before.buzz) {
    const { seat } = game.buzz;
    const name = client.nameOf(seat);
    say(client.isYou(seat) ? t("You buzzed.") : t("{name} buzzed.", { name }), "buzz");
  }
  for (const { seat, text, equation } of game.review ? [] : game.calls.slice(before.calls.length)) {
    const [name, call] = [client.nameOf(seat), spoken(equation ? `${equation} = ${text}` : text)];
    say(
      client.isYou(seat)
        ? t("You call {call}.", { call })
        : t("{name} calls {call}.", { name, call }),
      "call",
    );
  }
  game.players.forEach(({ seat, passed, failed }, place) => {
    const [isYou, name] = [client.isYou(seat), client.nameOf(seat)];
    if (passed && !before.players[place]?.passed)
      say(isYou ? t("You passed.") : t("{name} passed.", { name }));
    if (failed && client.mayBlame(seat) && !before.players[place]?.failed)
      say(isYou ? t("You didn't prove it.") : t("{name} didn't prove it.", { name }));
  });
  if (game.second_chance && !before.second_chance)
    say(t("Second chance for those who made no call."));
  if (game.prover !== null && game.prover !== before.prover) {
    say(
      client.isYou(game.prover)
        ? t("Your turn to give the equation.")
        : t("{name}'s turn to give the equation.", { name: client.nameOf(game.prover) }),
    );
  }
  if (game.review && !before.review) {
    const { winner } = game.review;
    const isTriumph = game.winner !== null && !client.seat(game.winner)?.bot;
    say(
      verdict(client, game, game.review),
      winner === null ? undefined : isTriumph ? "win" : "point",
    );
    if (isTriumph) confetti();
  }
}

/**
 * @param {string} text
 * @param {Parameters<typeof play>[0]} [tune]
 */
function say(text, tune) {
  announce(text);
  if (tune) play(tune);
}
