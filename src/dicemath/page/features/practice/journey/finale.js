// The end of the journey, which stays at the top of the map.

import { h } from "../../../lib/dom.js";
import { recall, remember } from "../../../lib/memory.js";
import { shortName } from "../../../lib/names.js";
import { play } from "../../../lib/sound.js";
import { announce } from "../../../lib/voice.js";
import { t } from "../../../lib/words.js";
import { face } from "../../../ui/characters/face.js";
import { confetti } from "../../../ui/confetti.js";
import { icon } from "../../../ui/icon.js";

/** @import {LearnerSummary} from "../../../generated/api.js" */

/** @param {LearnerSummary} learner */
const title = ({ name }) => t("{name} has reached the top!", { name: shortName(name) });

/** The first time that they see it. @param {LearnerSummary} learner */
export function celebrate(learner) {
  const key = `finale.${learner.id}`;
  if (recall(key, false)) return;
  remember(key, true);
  play("win");
  confetti();
  announce(title(learner));
}

/**
 * @param {LearnerSummary} learner
 * @param {number} best height in the endless run
 */
export function finale(learner, best) {
  const [pip, dot, zap, max] = ["pip", "dot", "zap", "max"].map((bot) => face(bot, "clapping"));
  return h(
    "section.finale",
    null,
    h("h2", null, title(learner)),
    h(
      ".summit",
      { "aria-hidden": true },
      h(
        "svg.peak",
        { viewBox: "0 0 320 200" },
        h("path", { d: "M0 200L70 120l30 24L160 70l60 74 30-24 70 80z", fill: "#8398c9" }),
        h("path", { d: "M160 70l36 44-20-6-16 16-14-16-22 6z", fill: "#fff" }),
        h("path", { d: "M196 114V30", stroke: "#fff", "stroke-width": 4 }),
        h("path", { d: "M198 30l44 14-44 14z", fill: "#ffc933" }),
      ),
      h("span.champion", null, face(learner.avatar, "cheering")),
      h("span.crowd", null, pip, dot, zap, max),
    ),
    h("p", null, t("The journey is over, but the mountain goes on for ever.")),
    best > 0 && h("p.best", null, icon("flag"), t("Your best: {number}", { number: best })),
  );
}
