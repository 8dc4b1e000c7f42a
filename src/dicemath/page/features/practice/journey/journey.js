// The journey's map: four islands of three stages, and the one big way on.

import { hasAid, turnAid } from "../../../lib/aids.js";
import { h, render } from "../../../lib/dom.js";
import { playing } from "../../../lib/playing.js";
import { href, refresh } from "../../../lib/router.js";
import { readAloud, voice } from "../../../lib/speech.js";
import { t } from "../../../lib/words.js";
import { botName, face } from "../../../ui/characters/face.js";
import { icon } from "../../../ui/icon.js";
import { ageQuestion } from "../../learners/age.js";
import { starPurse } from "../../learners/prizes/purse.js";
import { meter } from "../../learners/standing.js";
import { whoChips } from "../../learners/who.js";
import { celebrate, finale } from "./finale.js";
import { HEIGHT, ISLANDS, land, STOPS, WIDTH } from "./islands.js";
import { emblem, needed, nextButton, playNext } from "./steps.js";

/** @import {Screens, StageView} from "../../../generated/api.js" */
/** @import {Island, Spot} from "./islands.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["journey"]} data
 */
export function show(root, data) {
  const learner = playing();
  let asksAge = !!learner && !learner.age;
  const { next, has_ended } = data;
  const purse = learner && starPurse(learner.id, draw);

  draw();
  if (learner && has_ended) celebrate(learner);
  else if (learner?.age) readAloud(`${next.title}. ${next.level.title}. ${needed(next.level)}`);
  // After the router's own scroll to the top.
  requestAnimationFrame(() => {
    if (learner?.age) root.querySelector(".stop.here")?.scrollIntoView({ block: "center" });
  });

  function draw() {
    const askAge = () => {
      asksAge = true;
      draw();
      scrollTo(0, 0);
    };
    render(
      root,
      h(
        ".map-head",
        null,
        h("h1", null, t("The journey")),
        learner && voice() && aloud(),
        purse?.(),
      ),
      !learner &&
        h(
          "section.card.stack",
          null,
          h("h2", null, t("Who's playing?")),
          whoChips(refresh, { guest: false, most: 4 }),
        ),
      learner && asksAge && ageQuestion(learner, refresh),
      learner && has_ended && finale(learner, data.best_height),
      h("ol.sea", null, ISLANDS.map(island), purse && h("li.island", null, purse.island())),
      learner &&
        !asksAge &&
        h(
          ".way-on",
          null,
          nextButton(next, () => playNext(learner.id, next)),
          h("small", null, needed(next.level)),
        ),
      h(
        "nav.row",
        { "aria-label": t("More to do") },
        h("a.button", { href: href("practice") }, icon("star"), t("Practise")),
        learner &&
          !asksAge &&
          h("button.quiet", { onclick: askAge }, icon("edit"), t("Change my age")),
      ),
    );
  }

  function aloud() {
    const isOn = hasAid("read_aloud");
    const onclick = () => turnAid("read_aloud", !isOn).then(draw);
    const label = t("Read aloud");
    const props = { onclick, "aria-pressed": isOn, "aria-label": label, title: label };
    return h("button.round", props, icon("sound"));
  }

  /** @param {Island} drawn @param {number} place */
  function island(drawn, place) {
    const stages = data.stages.slice(STOPS.length * place, STOPS.length * (place + 1));
    const isDone = stages.every(({ status }) => status === "finished");
    return h(
      "li.island",
      null,
      h("h2", null, face(botName(stages[0].bot), isDone ? "clapping" : "calm"), drawn.title),
      h(
        ".shore",
        null,
        land(drawn),
        stages.map((stage, n) => stop(stage, STOPS[n])),
      ),
    );
  }

  /** @param {StageView} stage @param {Spot} spot */
  function stop(stage, spot) {
    const { name, number, title, status, passed, levels } = stage;
    const isHere = !has_ended && name === next.level.stage;
    const label = {
      locked: t("Stage {number}, {title}: locked", { number, title }),
      open: t("Stage {number}, {title}", { number, title }),
      finished: t("Stage {number}, {title}: finished", { number, title }),
    }[status];
    return h(
      "a.stop",
      {
        href: href(`journey/${name}`),
        class: [status, name, isHere && "here"],
        style: placed(spot),
        "aria-label": label,
        "aria-current": isHere && "step",
      },
      isHere && learner && h("span.traveller", null, face(learner.avatar)),
      h(
        "span.stone",
        { "aria-hidden": true },
        emblem(stage),
        status !== "open" && icon(status === "locked" ? "lock" : "check"),
      ),
      h("b", null, title, status === "open" && passed > 0 && meter((100 * passed) / levels, title)),
    );
  }
}

/** @param {Spot} spot */
const placed = ([x, y]) => ({ left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` });
