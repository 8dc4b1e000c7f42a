// What the projector, the private view and a pupil's screen all show.

import { h } from "../../lib/dom.js";
import { clockRing } from "../../ui/clock-ring.js";
import { scoringDice, target } from "../../ui/target.js";

/** @import {Client} from "./client.js" */
/** @import {RollView, View} from "../../generated/classroom.js" */

/** A chosen or typed target may have no dice of its own. @param {RollView} roll */
export const kindOf = (roll) => (roll.target_dice.length ? roll.kind : "fixed");

/** @param {View} game */
export function theRoll({ roll, number, own }) {
  return (
    roll &&
    h(
      ".the-roll",
      { class: roll.own_dice && !own && "spare-dice" },
      target(kindOf(roll), roll.target_dice, roll.target, number),
      // Pips on some screens would show from afar who has the small numbers.
      scoringDice(roll.dice, number, roll.own_dice),
    )
  );
}

/** @param {Client} client */
export function theClock({ game: { deadline, opened_at }, now }) {
  return deadline !== null && clockRing(deadline, (deadline - (opened_at ?? deadline)) / 1000, now);
}

/** @param {Client} client */
export function timeIsUp(client) {
  return client.game.deadline !== null && !client.before(client.game.deadline);
}

/** How many signs an equation shows, by which its type is sized. @param {string} typeset */
export const lengthOf = (typeset) => typeset.replace(/[\^{} ]/g, "").length;

/** For the race and for pairs: the lesson's, until the teacher chooses others. @param {Client} client */
export const tablesOf = ({ local, game }) => local.tables ?? game.tables;
