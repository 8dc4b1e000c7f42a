// A first point of Powers, against Pip.

import { h } from "../../../lib/dom.js";
import { rich, t, tn } from "../../../lib/words.js";
import { face } from "../../../ui/characters/face.js";
import { firstRoll } from "./first-roll.js";

/** @import {Settings} from "../../../generated/powers.js" */
/** @import {Guide, Step} from "./guide.js" */

/**
 * @param {Pick<Settings, "target" | "ops" | "mode" | "equation_with_call" | "points_to_win"> & {use?: string}} settings
 * @param {boolean} [buzzers]
 * @returns {Guide}
 */
export function firstPoint(
  { target, ops, mode, equation_with_call, points_to_win, use = "all" },
  buzzers,
) {
  const roll = firstRoll(target, ops);
  const { near, value, way: equation } = roll;
  const pips = h("p.shout", null, face("pip"), t("{number}!", { number: near }));
  /** @type {Step[]} */
  const calling =
    mode !== "standard" || equation_with_call
      ? [
          {
            picture: roll.table(pips),
            says: rich("You can get closer! Tap {equation}, then = and what it makes.", {
              equation,
            }),
            task: roll.task("answer", t("Call it!")),
          },
        ]
      : [
          {
            picture: roll.table(pips),
            says: rich("You can get closer! {equation} makes {value}. Call it!", {
              equation,
              value,
            }),
            task: roll.task("number", t("Call it!")),
          },
          {
            picture: roll.table(h("p.shout", null, t("{number}!", { number: value }))),
            says: rich("Now show me how you made it: {equation}.", { equation }),
            task: roll.task("equation", t("Prove it!")),
            sound: "call",
          },
        ];
  const goal = [
    tn(
      "Your point! The first to {count} point wins.",
      "Your point! The first to {count} points wins.",
      points_to_win,
    ),
    mode !== "standard" && t("A new way that is just as close takes the lead."),
    buzzers && t("Press your buzzer before you call."),
  ];
  return {
    teaches: ["powers", "practice"],
    steps: () => [
      ...roll.rolling,
      {
        picture: roll.table(pips),
        says:
          use === "all"
            ? t("Use each white die once to get close to the target. I can make {near}!", { near })
            : t("Get close to the target. You needn't use every die. I can make {near}!", { near }),
        button: t("My turn"),
        sound: "roll",
      },
      ...calling,
      {
        picture: roll.table(roll.worked),
        says: goal.filter(Boolean).join(" "),
        button: t("Let's play!"),
        sound: "point",
      },
    ],
  };
}
