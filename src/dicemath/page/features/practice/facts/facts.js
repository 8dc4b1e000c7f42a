// A learner's facts: one big Play, and the grid that it fills.

import { ask } from "../../../lib/api.js";
import { h, render } from "../../../lib/dom.js";
import { recall, remember } from "../../../lib/memory.js";
import { household, playing } from "../../../lib/playing.js";
import { here } from "../../../lib/router.js";
import { isBritish, t } from "../../../lib/words.js";
import { face } from "../../../ui/characters/face.js";
import { choices, setting, toggle } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { icon } from "../../../ui/icon.js";
import { maths } from "../../../ui/maths.js";
import { sendLeftovers } from "../../../ui/quick/outbox.js";
import { tableChips } from "../../../ui/table-chips.js";
import { ownGrid } from "../../learners/fact-grid.js";
import { askWhoPlays, playAsNew } from "../../learners/who.js";
import { madeGames } from "./made-games.js";
import { beginRun, beginYearFour, showsSpeed } from "./starting.js";

/** @import {OwnGrid, Screens} from "../../../generated/api.js" */
/** @typedef {OwnGrid["topic"]} Topic */

/** @type {Record<Topic, {name: string, example: string, sides: number[][]}>} */
const TOPICS = {
  sums: { name: t("Adding"), example: "8 + 5", sides: [from(1, 10), from(1, 10)] },
  tables: { name: t("Times tables"), example: "7 × 8", sides: [from(2, 12), from(2, 12)] },
  powers: { name: t("Squares and cubes"), example: "9^{2}", sides: [from(2, 12), [2, 3]] },
};

/**
 * @param {HTMLElement} root
 * @param {Screens["facts"]} data
 */
export async function show(root, data) {
  const kept = () => `facts.topic.${playing()?.id}`;
  const linked = /** @type {Topic} */ (here().query.get("topic"));
  let topic = Object.keys(TOPICS).includes(linked) ? linked : recall(kept(), data.topic);
  /** @type {OwnGrid | null} */
  let grid = null;
  const made = madeGames(somebody);
  sendLeftovers();
  await load();

  async function load() {
    const learner = playing();
    draw();
    const found = learner && (await ask("learner_facts", { learner_id: learner.id, topic }));
    if (found?.topic === topic) grid = found;
    draw();
  }

  /** A run adds to somebody's record, so a guest cannot have one. */
  async function somebody() {
    if (!household().learners.length) return (await playAsNew(t("Me"))).id;
    if (!playing()) await askWhoPlays({ guest: false });
    return playing()?.id;
  }

  /** @param {number[]} [tables] */
  async function play(tables = []) {
    const learner_id = await somebody();
    remember(kept(), topic);
    if (learner_id) await beginRun({ learner_id, topic, tables });
  }

  async function check() {
    const learner = await somebody();
    if (learner) await beginYearFour(learner);
  }

  function chooseTables() {
    const key = `facts.tables.${playing()?.id}`;
    let tables = recall(key, /** @type {number[]} */ ([]));
    openDialog(t("Choose tables"), ({ redraw }) => [
      h(
        ".dialog-body",
        null,
        tableChips(tables, (chosen) => {
          tables = chosen;
          remember(key, chosen);
          redraw();
        }),
      ),
      h(
        ".dialog-foot",
        null,
        h("button.primary", { disabled: !tables.length, onclick: () => play(tables) }, t("Play")),
      ),
    ]);
  }

  function draw() {
    const learner = playing();
    const shown = grid?.topic === topic ? grid : emptyGrid(topic);
    const speed = showsSpeed(learner?.id);
    const setSpeed = (/** @type {boolean} */ on) => {
      remember(`facts.speed.${learner?.id}`, on);
      draw();
    };
    const choose = (/** @type {Topic} */ chosen) => {
      topic = chosen;
      remember(kept(), topic);
      return load();
    };
    const options = Object.entries(TOPICS).map(
      ([name, each]) => /** @type {[Topic, string]} */ ([name, each.name]),
    );
    render(
      root,
      h("h1.unseen", null, t("Quick facts")),
      choices(t("Maths"), options, topic, choose),
      h(
        ".facts-page",
        null,
        h(
          "section.felt.facts-today",
          null,
          h(
            "p.facts-teaser",
            { "aria-hidden": true },
            face(learner?.avatar ?? "fox", "thinking"),
            maths(TOPICS[topic].example, "?"),
          ),
          h(
            "p",
            null,
            shown.placed
              ? t("Twenty questions, picked for you.")
              : t("First, let's see what you know already."),
          ),
          h("button.primary.big", { onclick: () => play() }, icon("play"), t("Play")),
        ),
        h(
          "section.stack",
          null,
          topic === "tables" && [
            h("button", { onclick: chooseTables }, icon("grid"), t("Choose tables")),
            isBritish() &&
              h("button", { onclick: check }, icon("clock"), t("Year 4 practice check")),
          ],
          made(topic),
        ),
        h(
          "section.card.stack.facts-filled",
          null,
          ownGrid(shown, { speed }),
          learner &&
            setting(
              t("Show my speed"),
              t("Only you can see it."),
              toggle(t("Show my speed"), speed, setSpeed),
            ),
        ),
      ),
    );
  }
}

/** @param {Topic} topic @returns {OwnGrid} */
function emptyGrid(topic) {
  const { name, sides } = TOPICS[topic];
  const empty = /** @type {const} */ ({ answer: 0, grasp: "new", both_ways: false, seconds: null });
  const cells = sides[0].flatMap((left) => sides[1].map((right) => ({ ...empty, left, right })));
  return { topic, title: name, cells, known: 0, placed: false };
}

/** @param {number} first @param {number} last */
function from(first, last) {
  return Array.from({ length: last - first + 1 }, (_, place) => first + place);
}
