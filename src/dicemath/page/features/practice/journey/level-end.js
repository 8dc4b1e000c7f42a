// The end of a go at a level: the stars won beside those needed, and the way on.

import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { href } from "../../../lib/router.js";
import { play } from "../../../lib/sound.js";
import { announce } from "../../../lib/voice.js";
import { t, tn } from "../../../lib/words.js";
import { botName, face } from "../../../ui/characters/face.js";
import { confetti } from "../../../ui/confetti.js";
import { icon } from "../../../ui/icon.js";
import { starPurse } from "../../learners/prizes/purse.js";
import { begin, nextButton, playNext } from "./steps.js";

/** @import {AfterLevel} from "../../../generated/api.js" */
/** @import {AnyClient} from "../../play/room/client.js" */
/** @typedef {{after?: AfterLevel, purse: ReturnType<typeof starPurse>}} Read */
/**
 * @typedef {object} Go
 * @property {number} won stars for rolls, and right answers for quick questions
 * @property {number} [asked] quick questions, which stop early when they are too hard
 * @property {number} [height] reached in the endless run
 */

/** @type {WeakMap<AnyClient, Read>} */
const READ = new WeakMap();

/**
 * @param {AnyClient} client
 * @param {Go} go
 */
export function levelEnd(client, go) {
  const { won, height = 0 } = go;
  const learner = /** @type {string} */ (client.room.learner);
  const { after, purse } = READ.get(client) ?? read(client, learner, go);
  if (!after) return h("section.felt.paused");
  const { level } = after;
  const { title, detail, isGood } = verdict(after, go);
  const isEndless = level.kind === "endless";
  return h(
    ".level-end",
    null,
    h(
      "section.felt",
      { tabindex: 0, role: "group", "aria-label": t("How you did") },
      face(botName(level.bot), isGood ? "cheering" : "calm"),
      h("h2", null, title),
      isEndless ? h("p.height", null, icon("flag"), height) : starRow(won, level),
      detail && h("p", null, detail),
    ),
    purse(),
    waysOn(learner, after, isGood),
  );
}

/**
 * @param {AnyClient} client
 * @param {string} learner_id
 * @param {Go} go
 */
function read(client, learner_id, go) {
  /** @type {Read} */
  const found = { purse: starPurse(learner_id, () => client.redraw()) };
  READ.set(client, found);
  ask("after_level", { learner_id, level: client.room.level ?? "" }).then((after) => {
    found.after = after;
    const { title, detail, isGood } = verdict(after, go);
    play(isGood ? "win" : "point");
    if (isGood) confetti();
    announce(`${title} ${detail}`);
    client.redraw();
  });
  return found;
}

/**
 * @param {AfterLevel} after
 * @param {Go} go
 */
function verdict({ level: { kind, family, needs, most }, next, best_height }, go) {
  const { won, height = 0, asked = most } = go;
  if (kind === "endless") {
    const isGood = height > 0 && height >= best_height;
    const title = isGood ? t("Your best climb!") : t("Well played!");
    return { title, detail: t("Your best: {number}", { number: best_height }), isGood };
  }
  if (won < needs && asked < most && kind !== "test") {
    const detail = t("Let's stop there, and try some easier ones.");
    return { title: t("That was a tricky one"), detail, isGood: false };
  }
  if (won < needs) {
    const detail =
      family === "quick"
        ? t("You needed {needed} right, and got {won}.", { needed: needs, won })
        : tn(
            "You needed {count} star, and won {won}.",
            "You needed {count} stars, and won {won}.",
            needs,
            { won },
          );
    return { title: t("Not quite yet"), detail, isGood: false };
  }
  const cheer = won === most ? t("Perfect!") : t("Well played!");
  const detail = next.why === "leap" ? t("You're flying, so let's jump ahead!") : "";
  return { title: kind === "test" ? t("You tested out!") : cheer, detail, isGood: true };
}

/**
 * A flag stands on the star that passes the level.
 * @param {number} won
 * @param {AfterLevel["level"]} level
 */
function starRow(won, { family, needs, most }) {
  const isQuick = family === "quick";
  const label = isQuick
    ? t("{right} of {total} right", { right: won, total: most })
    : tn("{count} star", "{count} stars", won);
  return h(
    "p.star-row",
    { class: family, role: "img", "aria-label": label },
    Array.from({ length: most }, (_, place) =>
      h(
        "span",
        { class: place < won && "won", style: { "--place": place } },
        icon(isQuick ? "check" : "star"),
        place + 1 === needs && h("i", null, icon("flag")),
      ),
    ),
  );
}

/**
 * @param {string} learner
 * @param {AfterLevel} after
 * @param {boolean} isGood
 */
function waysOn(learner, { level, next }, isGood) {
  const first = { autofocus: true };
  const toMap = { href: href("journey") };
  const again = () => begin(learner, level.id);
  const retry = (/** @type {string} */ tag, props = {}) =>
    h(tag, { onclick: again, ...props }, icon("undo"), t("Try again"));
  // The map has the ending.
  if (level.kind === "test" && isGood && next.level.kind === "endless")
    return h("a.button.primary.big", { ...toMap, ...first }, icon("play"), t("On we go"));
  const isFailedTest = level.kind === "test" && !isGood;
  return [
    isFailedTest
      ? retry("button.primary.big", first)
      : nextButton(next, () => playNext(learner, next), first),
    h(
      ".tools",
      null,
      !isGood && !isFailedTest && next.level.id !== level.id && retry("button"),
      h("a.button", toMap, icon("map"), t("Back to the map")),
    ),
  ];
}
