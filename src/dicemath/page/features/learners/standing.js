// A learner's stars and rank, and the way into a go at practice.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { go } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";

/** @typedef {{id: string, name: string, pupil: boolean}} Learner */
/** @typedef {import("../../generated/api.js").Results["learner_progress"]} Progress */

const TOP_LEVEL = 12;

/** Three stars, of which some are won. @param {number} won */
export function stars(won) {
  return h(
    "span.puzzle-stars",
    { role: "img", "aria-label": tn("{count} star", "{count} stars", won) },
    [0, 1, 2].map((place) =>
      h("i", { class: place < won && "won", style: { "--place": place } }, icon("star")),
    ),
  );
}

/** For the end of a go. @param {number} share of what could be won, from 0 to 1 */
export function cheerFor(share) {
  return share === 1 ? t("Perfect!") : share >= 0.6 ? t("Well played!") : t("Good practice!");
}

/**
 * The rank, the way to the next one, and what has been won.
 * @param {Progress} progress
 * @param {string} topic that they are practising
 */
export function standing({ level, stars, powers }, topic) {
  const whole = Math.floor(level);
  const count = powers.filter(({ grasp }) => grasp === "known").length;
  const known = tn("{known} of {count} power", "{known} of {count} powers", powers.length, {
    known: count,
  });
  return h(
    ".standing",
    null,
    h("p.level", null, h("small", null, t("Rank"), " "), h("b", null, whole)),
    whole < TOP_LEVEL
      ? meter(100 * (level - whole), t("The way to rank {rank}", { rank: whole + 1 }))
      : meter(100, t("The top rank")),
    h(
      "p.winnings",
      null,
      h("span", null, icon("star"), tn("{count} star", "{count} stars", stars)),
      topic === "powers" && count > 0 && h("span", null, icon("check"), known),
    ),
  );
}

/**
 * @param {number} percent
 * @param {string} label
 */
export function meter(percent, label) {
  const props = { role: "meter", "aria-label": label, "aria-valuenow": Math.round(percent) };
  return h("span.meter", props, h("i", { style: { width: `${percent}%` } }));
}

/**
 * @param {string} learner
 * @param {Partial<import("../../generated/practice.js").Settings>} settings
 */
export async function beginGo(learner, settings) {
  go(`room/${(await ask("begin_practice", { learner_id: learner, settings })).id}`);
}
