// The journey's map: four islands of three stages, and what the learner's stars have brought.

import { h, render } from "../../../lib/dom.js";
import { playing } from "../../../lib/playing.js";
import { href, refresh } from "../../../lib/router.js";
import { play } from "../../../lib/sound.js";
import { toast } from "../../../lib/voice.js";
import { t, tn } from "../../../lib/words.js";
import { botName, face } from "../../../ui/characters/face.js";
import { icon } from "../../../ui/icon.js";
import { ageQuestion, isYoung } from "../../learners/age.js";
import { meter } from "../../learners/standing.js";
import { face as learnerFace, whoChips } from "../../learners/who.js";
import { firstPoint } from "../../play/guide/first-point.js";
import { guideThrough, isNewTo } from "../../play/guide/newcomers.js";
import { HEIGHT, ISLANDS, land, STOPS, WIDTH } from "./islands.js";
import { emblem } from "./steps.js";
import { WONDERS, wonderArt } from "./wonders.js";

/** @import {Screens, StageView, WonderView} from "../../../generated/api.js" */
/** @import {Island, Spot} from "./islands.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["journey"]} data
 */
export function show(root, data) {
  const learner = playing();
  let asksAge = !!learner && !learner.age;
  /** @type {Record<string, number>} */
  const taps = {};

  draw();
  // After the router's own scroll to the top.
  requestAnimationFrame(() => {
    if (learner?.age) root.querySelector(".stop.here")?.scrollIntoView({ block: "center" });
  });
  if (learner?.age && isNewTo("powers", learner.id)) {
    const young = isYoung(learner);
    const maths = young
      ? { target: /** @type {const} */ ("sum"), ops: "+-" }
      : { target: /** @type {const} */ ("power"), ops: "+-*/^" };
    guideThrough(firstPoint({ ...maths, mode: "standard", equation_with_call: young }), [
      learner.id,
    ]);
  }

  function draw() {
    const askAge = () => {
      asksAge = true;
      draw();
      scrollTo(0, 0);
    };
    render(
      root,
      h(".map-head", null, h("h1", null, t("The journey")), learner && haul(data)),
      !learner &&
        h(
          "section.card.stack",
          null,
          h("h2", null, t("Who's playing?")),
          whoChips(refresh, { guest: false, most: 4 }),
        ),
      learner && asksAge && ageQuestion(learner, refresh),
      !data.here &&
        h(
          "p.notice",
          null,
          t("You have finished every stage! Play any of them again, whenever you like."),
        ),
      h("ol.sea", null, ISLANDS.map(island)),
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

  /** @param {Island} drawn @param {number} place */
  function island(drawn, place) {
    const stages = data.stages.slice(STOPS.length * place, STOPS.length * (place + 1));
    const wonders = data.wonders.slice(drawn.wonders.length * place);
    const isDone = stages.every(({ status }) => status === "finished");
    return h(
      "li.island",
      null,
      h("h2", null, face(botName(stages[0].bot), isDone ? "clapping" : "calm"), drawn.title),
      h(
        ".shore",
        null,
        land(drawn),
        drawn.wonders.map((spot, n) => wonder(wonders[n], spot)),
        stages.map((stage, n) => stop(stage, STOPS[n])),
      ),
    );
  }

  /** @param {StageView} stage @param {Spot} spot */
  function stop(stage, spot) {
    const { name, number, title, status } = stage;
    const isHere = name === data.here;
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
      isHere && learner && h("span.traveller", null, learnerFace(learner)),
      h(
        "span.stone",
        { "aria-hidden": true },
        emblem(stage),
        status !== "open" && icon(status === "locked" ? "lock" : "check"),
      ),
      h("b", null, title),
    );
  }

  /** @param {WonderView} wonder @param {Spot} spot */
  function wonder({ name, stars, won }, spot) {
    const promise = tn(
      "Something comes here at {count} star.",
      "Something comes here at {count} stars.",
      stars,
    );
    const onclick = () => {
      if (!won) return toast(promise);
      taps[name] = (taps[name] ?? 0) + 1;
      play("point");
      draw();
    };
    return h(
      "button.wonder",
      {
        class: [name, won ? "won" : "awaited"],
        style: placed(spot),
        "aria-label": won ? WONDERS[name].title : promise,
        "data-repeats": true,
        onclick,
      },
      h("span", { key: taps[name] ?? 0, class: taps[name] && "tapped" }, wonderArt(name)),
      !won && h("small", null, icon("star"), stars),
    );
  }
}

/** @param {Spot} spot */
const placed = ([x, y]) => ({ left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` });

/** Their stars, and how far it is to the next wonder. @param {Screens["journey"]} data */
function haul({ stars, wonders }) {
  const next = wonders.find(({ won }) => !won);
  const total = h(
    "b",
    { role: "img", "aria-label": tn("{count} star", "{count} stars", stars) },
    icon("star"),
    stars,
  );
  if (!next) return h(".star-haul", null, total);
  const toGo = tn(
    "{count} more star brings a surprise",
    "{count} more stars bring a surprise",
    next.stars - stars,
  );
  return h(
    ".star-haul",
    null,
    total,
    h("span", null, meter((100 * stars) / next.stars, toGo), h("small", null, toGo)),
  );
}
