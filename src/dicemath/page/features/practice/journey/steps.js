// What the map, a stage, the front page and the end of a go all say about a stage.

import { ask } from "../../../lib/api.js";
import { go } from "../../../lib/router.js";
import { t, tn } from "../../../lib/words.js";
import { maths } from "../../../ui/maths.js";
import { meter } from "../../learners/standing.js";

/** @import {Requests, StageView} from "../../../generated/api.js" */

/** @type {Record<StageView["name"], string>} */
const EMBLEMS = {
  adding: "+",
  taking_away: "−",
  times: "×",
  sharing: "÷",
  brackets: "( )",
  squares: "3^{2}",
  cubes: "2^{3}",
  higher_powers: "2^{5}",
  bases: "?^{2}",
  exponents: "2^{?}",
  near_misses: "≈",
  fractions: "½",
};

/** @param {StageView} stage */
export const emblem = ({ name }) => maths(EMBLEMS[name]);

/**
 * @param {string} learner
 * @param {StageView["name"]} stage
 * @param {Requests["begin_stage"]["step"]} step
 */
export async function begin(learner, stage, step) {
  go(`room/${(await ask("begin_stage", { learner_id: learner, stage, step })).id}`);
}

/** What stands between the learner and the stage's end. @param {StageView} stage */
export function prospect({ status, may_play_match, stars, stars_for_match, bot: { name } }) {
  if (status === "finished") return t("You have finished this stage!");
  if (status === "locked") return t("This stage opens when you finish the one before.");
  if (may_play_match) return t("{name} is ready for your match!", { name });
  const left = stars_for_match - stars;
  return tn("Win {count} star to play {name}.", "Win {count} stars to play {name}.", left, {
    name,
  });
}

/** @param {StageView} stage */
export function wayToMatch({ stars, stars_for_match, may_play_match }) {
  return meter(
    may_play_match ? 100 : Math.min(100, (100 * stars) / stars_for_match),
    t("The way to the match"),
  );
}
