// What the map, a stage, the front page and the end of a level all share: the way into a level.

import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { reloadHousehold } from "../../../lib/playing.js";
import { go } from "../../../lib/router.js";
import { t, tn } from "../../../lib/words.js";
import { botName, face } from "../../../ui/characters/face.js";
import { icon } from "../../../ui/icon.js";
import { maths } from "../../../ui/maths.js";

/** @import {LevelView, NextLevel, StageView} from "../../../generated/api.js" */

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

/** What kind of level it is, without words. @param {LevelView} level */
export function sign({ kind, bot }) {
  if (kind === "match") return face(botName(bot));
  if (kind === "facts" || kind === "missing") return h("b", null, kind === "facts" ? "=" : "?");
  return icon(SIGNS[kind]);
}

const SIGNS = /** @type {const} */ ({
  review: "undo",
  rolls: "die",
  rows: "grid",
  clear: "edit",
  test: "key",
  endless: "flag",
});

/**
 * @param {string} learner
 * @param {string} level
 */
export async function begin(learner, level) {
  const { id, now_aloud } = await ask("begin_level", { learner_id: learner, level });
  if (now_aloud) await reloadHousehold();
  go(`room/${id}`);
}

/**
 * A new stage begins with its picture.
 * @param {string} learner
 * @param {NextLevel} next
 */
export function playNext(learner, { level, is_new_stage }) {
  return is_new_stage ? go(`journey/${level.stage}`) : begin(learner, level.id);
}

/** What passes it. @param {LevelView} level */
export function needed({ kind, family, needs, bot: { name } }) {
  if (kind === "match") return t("Beat {name} to finish this stage.", { name });
  if (kind === "endless") return t("How high can you climb?");
  if (family === "quick") return t("Get {number} right to go on.", { number: needs });
  return family === "game"
    ? tn("Make {count} number to go on.", "Make {count} numbers to go on.", needs)
    : tn("Win {count} star to go on.", "Win {count} stars to go on.", needs);
}

/**
 * The one big thing.
 * @param {NextLevel} next
 * @param {() => unknown} onclick
 * @param {object} [props]
 */
export function nextButton({ level, why, title }, onclick, props) {
  return h(
    "button.primary.big.next-level",
    { onclick, class: why !== "again" && "forward", ...props },
    icon(why === "again" ? "undo" : "play"),
    h("span", null, h("b", null, title), h("small", null, level.title)),
    h("span.emblem", { "aria-hidden": true }, level.emblem ? maths(level.emblem) : sign(level)),
  );
}
