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
  const isDrill = settings.mode === "drill";
  const asked = {
    picture: roll.question,
    says: t("Work it out in your head, and tap in the number."),
    task: roll.task("number", t("Check")),
  };
  return {
    // A drill's question explains itself, so its guide is shown only when it is asked for.
    teaches: isDrill ? [] : ["practice"],
    steps: () => [
      ...(isDrill ? [asked] : [...roll.rolling, solvingAlone(roll, t("Check"), puzzle?.use)]),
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
