// One stage of the journey: its picture to touch, its puzzles, and its match.

import { h, render } from "../../../lib/dom.js";
import { playing } from "../../../lib/playing.js";
import { href, refresh } from "../../../lib/router.js";
import { toast } from "../../../lib/voice.js";
import { t } from "../../../lib/words.js";
import { botName, face } from "../../../ui/characters/face.js";
import { icon } from "../../../ui/icon.js";
import { askWhoPlays } from "../../learners/who.js";
import { picture } from "./picture.js";
import { begin, prospect, wayToMatch } from "./steps.js";

/** @import {Requests, Screens} from "../../../generated/api.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["stage"]} stage
 */
export function show(root, stage) {
  const { name, number, title, blurb, status, bot, may_play_match } = stage;
  const drawPicture = picture(name, draw);
  draw();

  /** @param {Requests["begin_stage"]["step"]} step */
  async function start(step) {
    const learner = playing();
    if (learner) await begin(learner.id, name, step);
    else if (await askWhoPlays({ guest: false })) refresh();
  }

  function draw() {
    const isLocked = status === "locked";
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
          h(
            ".rival",
            null,
            face(
              botName(bot),
              status === "finished" ? "clapping" : may_play_match ? "cheering" : "calm",
            ),
            h("div", null, h("p", null, prospect(stage)), !isLocked && wayToMatch(stage)),
          ),
          !isLocked &&
            h(
              ".ways-on",
              null,
              h(
                "button.big",
                { class: !may_play_match && "primary", onclick: () => start("puzzles") },
                icon("star"),
                t("Puzzles"),
              ),
              h(
                "button.big",
                {
                  class: may_play_match && "primary",
                  "aria-disabled": !may_play_match,
                  onclick: () => (may_play_match ? start("match") : toast(prospect(stage))),
                },
                icon(may_play_match ? "play" : "lock"),
                t("Play {name}", { name: bot.name }),
              ),
            ),
          status !== "finished" &&
            h(
              "button.test-out",
              { class: isLocked ? "big" : "quiet", onclick: () => start("test") },
              h("span", null, t("I know this: test out")),
              isLocked && h("small", null, t("Three puzzles, with no hints")),
            ),
        ),
      ),
    );
  }
}
