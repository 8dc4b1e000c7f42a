// A guided first point: Pip says what to do, and the newcomer does it with the game's own pieces.

import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { play } from "../../../lib/sound.js";
import { readAloud, stopReading } from "../../../lib/speech.js";
import { t } from "../../../lib/words.js";
import { face } from "../../../ui/characters/face.js";
import { openDialog } from "../../../ui/dialog.js";
import { answerPad } from "../../../ui/pad/answer-pad.js";
import { folded } from "../../../ui/pad/keyboard.js";
import { inOps } from "../../../ui/pad/typing.js";
import { soundOffer } from "../../../ui/sound-offer.js";

/** @import {Refusal} from "../../../lib/api.js" */
/** @import {Child} from "../../../lib/dom.js" */
/** @import {Pad} from "../../../ui/pad/answer-pad.js" */
/**
 * @typedef {object} Task something to enter on the pad
 * @property {Pad["mode"]} mode
 * @property {string} leadsTo the answer whose keys light up; any other right one will do
 * @property {string} go
 * @property {number} target
 * @property {number[]} dice
 * @property {string} ops
 * @property {"all" | "some"} [use] how many of the dice it must spend
 */
/**
 * @typedef {object} Step with no button and no task, its picture has something to tap
 * @property {Child} picture
 * @property {Child} says
 * @property {string} [button]
 * @property {Task} [task]
 * @property {"roll" | "call" | "point"} [sound] as it begins
 */
/**
 * @typedef {object} Guide
 * @property {string[]} teaches the games that need no guide after it; its own is first
 * @property {(next: () => void) => Step[]} steps
 */

/**
 * Resolves when it has been played through, skipped or closed.
 * @param {Guide} guide
 * @param {AbortSignal} [stop]
 */
export function playGuide(guide, stop) {
  let at = 0;
  const visit = Math.random();
  const readStep = () => readAloud(document.querySelector(".guide-says p")?.textContent ?? "");
  const dialog = openDialog(
    t("How to play"),
    ({ redraw, close }) => {
      const from = at;
      const next = () => {
        if (at !== from) return;
        if (++at === steps.length) return close();
        const { sound } = steps[at];
        if (sound) play(sound);
        redraw();
        requestAnimationFrame(readStep);
      };
      const steps = guide.steps(next);
      const { picture, says, button, task } = steps[Math.min(at, steps.length - 1)];
      const isLast = at >= steps.length - 1;
      const skip = h("button.quiet", { onclick: () => close() }, t("Skip"));
      return h(
        ".guide-step",
        { class: task && "with-pad" },
        h(".felt", null, picture),
        h(
          ".guide-says",
          { "aria-live": "polite" },
          face("pip", isLast ? "cheering" : "calm"),
          h("p", { key: at }, says),
        ),
        h(
          ".guide-does",
          { key: at },
          task && pad(`guide ${visit} ${at}`, task, next, skip),
          button && h("button.primary.big", { autofocus: true, onclick: next }, button),
          !task && !isLast && h(".row", null, skip, at === 0 && soundOffer(redraw)),
        ),
      );
    },
    "guide",
  );
  stopReading();
  requestAnimationFrame(readStep);
  stop?.addEventListener("abort", () => dialog.close());
  return dialog.closed;
}

/**
 * @param {string} id
 * @param {Task} task
 * @param {() => void} next
 * @param {Child} beside
 */
function pad(id, task, next, beside) {
  const { mode, leadsTo, go, dice, ops } = task;
  const send = async (/** @type {string} */ text) => {
    const refusal = await judge(task, text);
    if (!refusal) next();
    return refusal;
  };
  const prompt = t("Tap the keys that light up");
  const plain = !ops?.includes("^") && !leadsTo.includes("(");
  return answerPad({ id, mode, prompt, dice, ops, plain, go, leadsTo, beside, send });
}

/**
 * @param {Task} task
 * @param {string} text
 * @returns {Promise<Refusal | null>}
 */
async function judge({ mode, leadsTo, target, dice, ops, use = "all" }, text) {
  if (inOps(folded(text)) === leadsTo) return null;
  // This code empties the pad, so that the keys light up again from the start.
  const code = "not_closer";
  if (mode === "number") return { code, message: t("Let's call {target} this time.", { target }) };
  const verdict = await ask("settle_argument", { dice, ops, use, target: `${target}`, text });
  if (verdict.right && verdict.away === "0") return null;
  const message =
    verdict.message ?? t("We want {target}. Follow the keys that light up.", { target });
  return { code, message };
}
