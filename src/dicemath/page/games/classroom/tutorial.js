import { stars } from "../../features/learners/standing.js";
import { firstRoll, solvingAlone } from "../../features/play/guide/first-roll.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/**
 * @param {import("./client.js").Client} client
 * @returns {import("../../features/play/guide/guide.js").Guide}
 */
export function tutorial({ game }) {
  const roll = firstRoll(game.kind, game.ops);
  return {
    // It is about rounds, so it does not open by itself over a race.
    teaches: game.together ? [] : ["classroom", "practice"],
    // The class does not wait, so the dice are rolled already.
    steps: () => [
      solvingAlone(roll, t("Send")),
      {
        picture: [roll.worked, h("p.shout", null, stars(3))],
        says: t("Closer earns more stars, and speed doesn't count. Send as many ways as you like!"),
        button: t("Let's play!"),
        sound: "point",
      },
    ],
  };
}
