import { stars } from "../../features/learners/standing.js";
import { firstRoll, solvingAlone } from "../../features/play/guide/first-roll.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/**
 * @param {import("./client.js").Client} client
 * @returns {import("../../features/play/guide/guide.js").Guide}
 */
export function tutorial({ game: { settings, puzzle } }) {
  const roll = firstRoll(puzzle?.kind ?? "power", puzzle?.ops ?? "+-*/^");
  return {
    teaches: settings.mode === "drill" ? [] : ["practice"],
    steps: () => [
      ...roll.rolling,
      solvingAlone(roll, t("Check"), puzzle?.use),
      {
        picture: h("p.shout", null, stars(3)),
        says: t(
          "Solve it by yourself for three stars. Stuck? Take a hint: each one tells you a little more.",
        ),
        button: t("Let's play!"),
        sound: "point",
      },
    ],
  };
}
