// One stage of the journey: its picture to touch, and its levels.

import { h, render } from "../../../lib/dom.js";
import { playing } from "../../../lib/playing.js";
import { href, refresh } from "../../../lib/router.js";
import { toast } from "../../../lib/voice.js";
import { t } from "../../../lib/words.js";
import { icon } from "../../../ui/icon.js";
import { maths } from "../../../ui/maths.js";
import { askWhoPlays } from "../../learners/who.js";
import { picture } from "./picture.js";
import { begin, needed, nextButton, sign } from "./steps.js";

/** @import {LevelView, Screens} from "../../../generated/api.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["stage"]} data
 */
export function show(root, { stage, units, test, next }) {
  const { name, number, title, blurb, status } = stage;
  const drawPicture = picture(name, draw);
  draw();

  /** @param {LevelView} level */
  async function start(level) {
    const learner = playing();
    if (level.status === "locked") toast(t("This level opens when you finish the one before."));
    else if (learner) await begin(learner.id, level.id);
    else if (await askWhoPlays({ guest: false })) refresh();
  }

  /** @param {LevelView} level */
  function stone(level) {
    const named = { number: level.number, title: level.title };
    const label = {
      locked: t("Level {number}, {title}: locked", named),
      open: t("Level {number}, {title}", named),
      finished: t("Level {number}, {title}: finished", named),
    }[level.status];
    const isHere = level.id === next?.level.id;
    return h(
      "button.level-stone",
      {
        class: [level.status, isHere && "here"],
        "aria-label": label,
        "aria-current": isHere && "step",
        title: level.title,
        onclick: () => start(level),
      },
      sign(level),
    );
  }

  function draw() {
    const back = t("Back to the map");
    render(
      root,
      h(
        ".stage",
        null,
        h(
          "header",
          null,
          h(
            "a.button.round",
            { href: href("journey"), "aria-label": back, title: back },
            icon("back"),
          ),
          h("div", null, h("h1", null, title), h("p.muted", null, blurb)),
          h("span.tag", null, t("Stage {number}", { number })),
        ),
        drawPicture(),
        h(
          ".stage-steps",
          null,
          next && nextButton(next, () => start(next.level)),
          status === "locked" &&
            h("p", null, t("This stage opens when you finish the one before.")),
          status !== "finished" &&
            h(
              "button.test-out",
              { class: next ? "quiet" : "big", onclick: () => start(test) },
              h("span", null, t("I know this: test out")),
              !next && h("small", null, needed(test)),
            ),
        ),
      ),
      h(
        "ol.units",
        null,
        units.map((levels) =>
          h(
            "li",
            null,
            h("b", null, levels[0].emblem ? maths(levels[0].emblem) : levels[0].title),
            h("span", null, levels.map(stone)),
          ),
        ),
      ),
    );
  }
}
