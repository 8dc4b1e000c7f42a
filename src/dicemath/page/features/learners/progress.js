// A learner's progress: their level over time, and what they know.

import { ask, stream } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { revise } from "../../lib/memory.js";
import { reloadHousehold } from "../../lib/playing.js";
import { go, href } from "../../lib/router.js";
import { locale, t, tn } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";
import { confirm } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { makeFile } from "../../ui/make-file.js";
import { maths } from "../../ui/maths.js";
import { operatorFor } from "../../ui/operators.js";
import { chart } from "./chart.js";
import { askAvatar } from "./choosing-avatar.js";
import { learnerShelf } from "./honours/shelf.js";
import { meter, standing } from "./standing.js";
import { learnerTournaments } from "./tournaments.js";
import { askNickname } from "./who.js";

/** @import {Screens} from "../../generated/api.js" */
/** @import {Learner, Progress, Skill} from "./standing.js" */

/** @type {Record<string, [string, import("../../ui/icon.js").IconName | null]>} */
const GRASPS = {
  known: [t("Known"), "star"],
  growing: [t("Getting there"), "check"],
  shaky: [t("Needs practice"), "flag"],
  new: [t("Not tried yet"), null],
};

const OUTCOMES = { won: t("Won"), drew: t("Drawn"), lost: t("Played") };
const DAY = new Intl.DateTimeFormat(locale(), { day: "numeric", month: "short" });

/**
 * @param {HTMLElement} root
 * @param {Screens["progress"]} data
 */
export function show(root, data) {
  const { learner, progress } = data;
  const whose = { learner_id: learner.id };
  const tournaments = learnerTournaments(learner.id, draw);
  const shelf = learnerShelf(learner.id, draw);
  draw();

  function save() {
    makeFile(`${learner.name} practice.json`, (stop) => stream("make_learner_export", whose, stop));
  }

  function draw() {
    const { goes, facts, operations, slips } = progress;
    const highest = Math.max(3, ...goes.map(({ level }) => Math.floor(level) + 1));
    const practise = h(
      "a.button.primary.big",
      { href: href(`practice?learner=${learner.id}`) },
      t("Practise"),
    );
    render(
      root,
      h(
        "section.felt.hero",
        null,
        data.may_practise
          ? h(
              "button.quiet",
              { "aria-label": t("Change my animal"), onclick: () => askAvatar(learner).then(draw) },
              face(learner.avatar),
              icon("edit"),
            )
          : face(learner.avatar),
        h("h1", null, learner.name),
        standing(progress),
        data.may_practise && practise,
      ),
      shelf(),
      goes.length === 0
        ? h("p.notice", null, t("No practice yet. The charts will grow from the first go."))
        : h(
            ".pair",
            null,
            card(
              t("Level"),
              chart(t("Level"), goes, (go) => go.level, { least: 1, most: highest }),
            ),
            card(
              t("Powers known"),
              chart(t("Powers known"), goes, (go) => go.facts_known, {
                least: 0,
                most: facts.length,
              }),
            ),
          ),
      progress.lately.length > 0 &&
        card(t("Lately"), totals(progress), h("ul.lately", null, progress.lately.map(recent))),
      tournaments(),
      card(
        t("Squares and cubes"),
        data.may_practise && h("p.muted", null, t("Tap one to practise hitting it.")),
        ["^2", "^3"].map((power) =>
          h("ul.facts", null, facts.filter(({ name }) => name.endsWith(power)).map(fact)),
        ),
        h(
          "ul.legend",
          null,
          Object.keys(GRASPS).map((grasp) =>
            h("li", { class: grasp }, badge(grasp), GRASPS[grasp][0]),
          ),
        ),
        h(
          "small.muted",
          null,
          t("Each percentage is an estimate of the chance of getting it right."),
        ),
      ),
      h(
        ".pair",
        null,
        card(
          t("Operations"),
          h("ul.operations", null, operations.map(operation)),
          h("small.muted", null, t("The share of recent answers that were right.")),
        ),
        card(
          t("Slips to watch for"),
          slips.length
            ? h("ul.slips", null, slips.map(slip))
            : h("p.muted", null, t("None so far.")),
        ),
      ),
      h(
        ".row.no-print",
        null,
        h("button", { onclick: save }, icon("download"), t("Export")),
        !learner.pupil && [
          h("button", { onclick: rename }, icon("edit"), t("Rename")),
          h("button.danger", { onclick: erase }, icon("bin"), t("Delete")),
        ],
      ),
    );
  }

  /** @param {Screens["progress"]["progress"]["lately"][number]} played */
  function recent({ game, at, outcome, score }) {
    const stars = tn("{count} star", "{count} stars", score);
    return h(
      "li",
      null,
      h("b", null, data.titles[game]),
      h("small.muted", null, DAY.format(at)),
      h("span.tag", null, outcome ? OUTCOMES[outcome] : stars),
    );
  }

  /** @param {Skill} skill */
  function fact({ name, value, percent, grasp }) {
    const link = data.may_practise ? href(`practice?learner=${learner.id}&target=${value}`) : null;
    return h(
      "li",
      { class: grasp },
      h(
        "a",
        { href: link },
        maths(name.replace(/\^(\d+)/, "^{$1}")),
        h("small", null, `= ${value}`),
        h("span.estimate", null, badge(grasp), percent !== null && t("{percent}%", { percent })),
        h("span.unseen", null, GRASPS[grasp][0]),
      ),
    );
  }

  async function rename() {
    const renamed = await askNickname(t("A new nickname"), learner.name, (name) =>
      ask("rename_learner", { ...whose, name }),
    );
    Object.assign(learner, renamed);
    await reloadHousehold();
    draw();
  }

  async function erase() {
    if (
      !(await confirm(
        t("Delete {name}?", { name: learner.name }),
        t("Their stars, their level and all their practice go for good."),
        t("Delete"),
      ))
    )
      return;
    await ask("delete_learner", whose);
    forgetInBrowser(learner);
    go("practice", { replace: true });
  }
}

/**
 * Their settings, their place in each line-up, and their name wherever it was typed.
 * @param {{id: string, name: string}} learner
 */
function forgetInBrowser({ id, name }) {
  revise((key, value) => {
    if (value?.learner === id) return { name: "", bot: null };
    if (value === name && key.endsWith("name")) return "";
    const isTheirs = key.includes(id) || key.includes(JSON.stringify(name));
    const isAboutThem = key.startsWith("dicemath.") && JSON.stringify(value).includes(id);
    return isTheirs || isAboutThem ? undefined : value;
  });
}

/**
 * @param {string} title
 * @param {import("../../lib/dom.js").Children} content
 */
function card(title, ...content) {
  return h("section.card.stack", null, h("h2", null, title), content);
}

/** @param {Screens["progress"]["progress"]} progress */
function totals({ games, wins, lessons, puzzles }) {
  const counts = [
    games > 0 && tn("{count} game", "{count} games", games),
    wins > 0 && tn("{count} win", "{count} wins", wins),
    lessons > 0 && tn("{count} lesson", "{count} lessons", lessons),
    puzzles > 0 && tn("{count} puzzle", "{count} puzzles", puzzles),
  ];
  return h(
    "p.row",
    null,
    counts.map((count) => count && h("span.tag", null, count)),
  );
}

/** @param {string} grasp */
function badge(grasp) {
  const name = GRASPS[grasp][1];
  return h("span.badge", null, name && icon(name));
}

/** @param {Skill} skill */
function operation({ name, percent, grasp, tries }) {
  const title = operatorFor(name)?.skill ?? name;
  return h(
    "li",
    { class: grasp },
    title,
    percent === null
      ? h("small.muted", null, tries ? t("Too little to tell") : GRASPS.new[0])
      : [meter(percent, title), t("{percent}%", { percent })],
  );
}

/** @param {[string, number]} slip */
function slip([summary, times]) {
  return h(
    "li",
    null,
    summary[0].toLocaleUpperCase(locale()) + summary.slice(1),
    h("span.tag", null, times === 1 ? t("once") : tn("{count} time", "{count} times", times)),
  );
}
