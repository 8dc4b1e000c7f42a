// Choosing who practises, and what.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { NAME_LENGTH } from "../../lib/names.js";
import { household, playAs, playing } from "../../lib/playing.js";
import { go, here, href, refresh, setAddress } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { choices, setting, textField, toggle, withText } from "../../ui/controls.js";
import { icon } from "../../ui/icon.js";
import { seatClass } from "../../ui/marker.js";
import { maths } from "../../ui/maths.js";
import { diceQuestion, scoringDice, target } from "../../ui/target.js";
import { beginGo, standing } from "../learners/standing.js";
import { askWhoPlays, playAsNew, whoChips } from "../learners/who.js";

/** @import {Screens} from "../../generated/api.js" */
/** @import {Learner, Progress} from "../learners/standing.js" */

/** @typedef {{kind: string, faces: number[], value: number, dice: number[], ways: string[]}} Example */

/** @type {Record<Screens["practice"]["topics"][number]["name"], Example>} */
const EXAMPLES = {
  sums: {
    kind: "sum",
    faces: [5, 4],
    value: 9,
    dice: [6, 1, 4],
    ways: ["6 + 4 − 1 = 9", "6 + 2 + 1 = 9"],
  },
  tables: {
    kind: "product",
    faces: [6, 4],
    value: 24,
    dice: [2, 3, 4],
    ways: ["6 × 2 − 4 = 8", "6 + 4 − 2 = 8"],
  },
  powers: {
    kind: "power",
    faces: [7, 2],
    value: 49,
    dice: [2, 3, 4],
    ways: ["(2 × 2)^{3} = 64", "(2^{3})^{2} = 64"],
  },
};

/** It stands with the modes, and leads to its own page. */
const QUICK_FACTS = {
  name: "facts",
  title: t("Quick facts"),
  blurb: t("Quick questions that fill your grid"),
};

/** For each mode: its picture, and the seconds that it allows against the clock. */
const MODES = {
  closest: {
    seconds: 60,
    art: (/** @type {Example} */ { kind, faces, value, dice }) => [
      target(kind, faces, value),
      scoringDice(dice),
    ],
  },
  ways: {
    seconds: 180,
    art: (/** @type {Example} */ { ways }) => ways.map((way) => h("span.shout", null, maths(way))),
  },
  six: {
    seconds: 180,
    art: () => [target("range", [312], 312), scoringDice([25, 6, 2])],
  },
  facts: {
    art: (/** @type {Example} */ { kind, faces }) => [
      diceQuestion(kind, faces, null),
      h("span.shout", null, "= ?"),
    ],
  },
};

/**
 * @param {HTMLElement} root
 * @param {Screens["practice"]} data
 */
export async function show(root, data) {
  const asked = here().query;
  const aim = data.targets.find((value) => `${value}` === asked.get("target")) ?? null;
  /** @type {Progress | null} */
  let progress = null;
  let firstName = "";
  /** @type {string | null} */
  let picked = null;

  // A link chooses a learner once. Left in the address, it would choose them again on Back.
  const linked = household().learners.find(({ id }) => id === asked.get("learner"));
  if (linked) await playAs(linked);
  if (asked.has("learner")) setAddress(aim === null ? "practice" : `practice?target=${aim}`);
  chosen();

  async function chosen() {
    const learner = playing();
    if (learner && !data.suited[learner.id]) return refresh(); // somebody new
    progress = picked = null;
    draw();
    if (!learner) return;
    const found = await ask("learner_progress", { learner_id: learner.id });
    if (playing()?.id === learner.id) progress = found;
    draw();
  }

  /** Practice is at somebody's level, so it is the one thing that a guest cannot do. */
  async function somebody() {
    if (!household().learners.length) return playAsNew(firstName.trim() || t("Me"));
    if (!playing()) await askWhoPlays({ guest: false });
    return playing();
  }

  /** @param {keyof typeof MODES} mode */
  async function start(mode) {
    if (mode === "facts") return go(`facts?topic=${topic().name}`);
    const learner = await somebody();
    const { name } = topic();
    const puzzle_seconds = recall("practice.clock", false) ? MODES[mode].seconds : null;
    if (learner) await beginGo(learner.id, { mode, topic: name, target: aim, puzzle_seconds });
  }

  /** What suits them, unless they choose another for now. A target to aim at is a power. */
  function topic() {
    const name = aim === null ? (picked ?? data.suited[playing()?.id ?? ""]) : "powers";
    return data.topics.find((each) => each.name === name) ?? data.topics[0];
  }

  /** @param {string} name */
  function chooseTopic(name) {
    picked = name;
    draw();
  }

  function draw() {
    const setClock = (/** @type {boolean} */ on) => {
      remember("practice.clock", on);
      draw();
    };
    const racing = recall("practice.clock", false);
    // With only + and −, three dice seldom have a second way.
    const unsuited =
      aim !== null ? ["facts", "six"] : topic().name === "sums" ? ["six", "ways"] : [];
    const modes = [...data.modes, QUICK_FACTS].filter((mode) => !unsuited.includes(mode.name));
    render(
      root,
      h("h1", null, aim === null ? t("Practise") : t("Practise hitting {target}", { target: aim })),
      h(
        "section.card.stack",
        { "aria-label": t("Who is practising") },
        household().learners.length ? who(playing()) : newcomer(),
      ),
      aim === null &&
        choices(
          t("Maths"),
          data.topics.map(({ name, title }) => [name, title]),
          topic().name,
          chooseTopic,
        ),
      h(".modes", null, modes.map(modeButton)),
      h(
        ".card.clock",
        null,
        setting(
          t("Race the clock"),
          racing ? t("On: each puzzle is timed.") : t("Off: take all the time you like."),
          toggle(t("Race the clock"), racing, setClock),
        ),
      ),
      h(
        "nav.row",
        { "aria-label": t("More to do") },
        aim !== null && h("a.button", { href: href("practice") }, icon("star"), t("Any target")),
        topic().name === "powers" &&
          h("a.button", { href: href("tables") }, icon("grid"), t("Power tables")),
        h("a.button", { href: href("explore") }, icon("search"), t("Explore")),
      ),
    );
  }

  function newcomer() {
    const oninput = withText((text) => {
      firstName = text;
    });
    return textField(t("Pick a nickname"), "name", {
      maxlength: NAME_LENGTH,
      placeholder: t("Me"),
      oninput,
    });
  }

  /** @param {Learner | undefined} learner */
  function who(learner) {
    const chips = whoChips(chosen, { guest: false, most: 5 });
    if (!learner) return chips;
    return [
      chips,
      h(
        ".so-far",
        null,
        progress && standing(progress, topic().name),
        h(
          "a.button",
          { href: href(`progress/${learner.id}`), "aria-label": t("My progress") },
          h("span", null, t("My progress")),
          icon("next"),
        ),
      ),
      data.unfinished[learner.id] &&
        h(
          "a.button.primary.big",
          { href: href(`room/${data.unfinished[learner.id]}`) },
          t("Carry on"),
        ),
    ];
  }

  /**
   * @param {typeof QUICK_FACTS} preset
   * @param {number} place
   */
  function modeButton({ name: preset, title, blurb }, place) {
    const name = /** @type {keyof typeof MODES} */ (preset);
    return h(
      "button.mode",
      { class: seatClass(place), onclick: () => start(name) },
      h(
        "span.felt",
        { "aria-hidden": true, class: name, dir: "ltr" },
        MODES[name].art(EXAMPLES[topic().name]),
      ),
      h("span.mode-name", null, h("b", null, title), h("small", null, blurb)),
    );
  }
}
