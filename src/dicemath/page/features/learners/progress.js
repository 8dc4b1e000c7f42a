// A learner's progress: what comes next, and what they have done.

import { ask, stream } from "../../lib/api.js";
import { SHORT_DAY } from "../../lib/dates.js";
import { h, render } from "../../lib/dom.js";
import { revise } from "../../lib/memory.js";
import { playAs, reloadHousehold } from "../../lib/playing.js";
import { go, href, refresh } from "../../lib/router.js";
import { locale, t, tn } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";
import { confirm } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { makeFile } from "../../ui/make-file.js";
import { maths } from "../../ui/maths.js";
import { tablesInWords } from "../../ui/table-chips.js";
import { askAvatar } from "./choosing-avatar.js";
import { ownGrid } from "./fact-grid.js";
import { learnerShelf } from "./honours/shelf.js";
import { starPurse } from "./prizes/purse.js";
import { learnerTournaments } from "./tournaments.js";
import { askNickname } from "./who.js";

/** @import {Screens} from "../../generated/api.js" */

/** @type {Record<string, [string, import("../../ui/icon.js").IconName | null]>} */
const GRASPS = {
  known: [t("Known"), "star"],
  growing: [t("Getting there"), "check"],
  shaky: [t("Needs practice"), "flag"],
  new: [t("Not tried yet"), null],
};

const LATELY = 4;

/**
 * @param {HTMLElement} root
 * @param {Screens["progress"]} data
 */
export function show(root, data) {
  const { learner, progress } = data;
  const whose = { learner_id: learner.id };
  const tournaments = learnerTournaments(learner.id, draw);
  const shelf = learnerShelf(learner.id, data.topic, draw);
  const purse = starPurse(learner.id, draw);
  /** @type {import("../../generated/api.js").OwnGrid | null} */
  let grid = null;
  const topic = data.topic === "sums" && !progress.needs.length ? "sums" : "tables";
  ask("learner_facts", { ...whose, topic }).then((found) => {
    grid = found.cells.some(({ grasp }) => grasp !== "new") ? found : null;
    draw();
  });
  draw();

  function save() {
    makeFile(`${learner.name} practice.json`, (stop) => stream("make_learner_export", whose, stop));
  }

  function draw() {
    const { lately, slips } = progress;
    render(
      root,
      h(
        "section.felt.hero",
        null,
        data.may_practise
          ? h(
              "button.quiet",
              {
                "aria-label": t("Change my animal"),
                onclick: () => askAvatar(learner).then(refresh),
              },
              face(learner.avatar),
              icon("edit"),
            )
          : face(learner.avatar),
        h("h1", null, learner.name),
        purse(),
      ),
      h(
        ".pair",
        null,
        h(
          ".stack",
          null,
          card(t("What comes next"), next(), shelf.next()),
          grid && card(grid.title, ownGrid(grid)),
          slips.length > 0 && card(t("Slips to watch for"), h("ul.slips", null, slips.map(slip))),
        ),
        h(
          ".stack",
          null,
          h(".own-sea", null, purse.island()),
          lately.length > 0 &&
            card(
              t("Lately"),
              totals(progress),
              h("ul.lately", null, lately.slice(0, LATELY).map(recent)),
            ),
          shelf.won(),
        ),
      ),
      tournaments(),
      powers(),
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

  /** The tables that they need, or else the journey. */
  function next() {
    const { needs: tables } = progress;
    const onward = async () => {
      if (tables.length) return go(`room/${(await ask("begin_run", { ...whose, tables })).id}`);
      await playAs(learner);
      return go("journey");
    };
    return [
      h(
        "p.needed",
        null,
        tables.length ? [icon("flag"), tablesInWords(tables)] : [icon("map"), t("The journey")],
      ),
      data.may_practise &&
        h("button.primary.big", { onclick: onward }, tables.length ? t("Practise") : t("Play")),
    ];
  }

  /** Only once they have tried one. 7 × 7 counts as 7², so before powers it takes a cube. */
  function powers() {
    const { powers: facts } = progress;
    return (
      facts.some(
        ({ name, grasp }) => grasp !== "new" && (data.topic === "powers" || name.endsWith("^3")),
      ) &&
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
      )
    );
  }

  /** @param {Screens["progress"]["progress"]["lately"][number]} played */
  function recent({ game, at, outcome, stars }) {
    return h(
      "li",
      null,
      h("b", null, data.titles[game]),
      h("small.muted", null, SHORT_DAY.format(at)),
      h(
        "span.tag",
        null,
        outcome === "won" && [t("Won"), " · "],
        tn("{count} star", "{count} stars", stars),
      ),
    );
  }

  /** @param {Screens["progress"]["progress"]["powers"][number]} power */
  function fact({ name, value, grasp }) {
    const link = data.may_practise ? href(`practice?learner=${learner.id}&target=${value}`) : null;
    return h(
      "li",
      { class: grasp },
      h(
        "a",
        { href: link },
        maths(name.replace(/\^(\d+)/, "^{$1}")),
        h("small", null, `= ${value}`),
        badge(grasp),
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
        t("Their stars, their journey and all their practice go for good."),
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
  return (
    counts.some(Boolean) &&
    h(
      "p.row",
      null,
      counts.map((count) => count && h("span.tag", null, count)),
    )
  );
}

/** @param {string} grasp */
function badge(grasp) {
  const name = GRASPS[grasp][1];
  return h("span.badge", null, name && icon(name));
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
