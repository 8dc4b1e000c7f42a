// Any dice and any target: every way, the number line, and settling an argument.

import { ask, Refused, reasonFor } from "../../../lib/api.js";
import { h, render } from "../../../lib/dom.js";
import { here, setAddress } from "../../../lib/router.js";
import { later } from "../../../lib/timers.js";
import { t, tIn, written } from "../../../lib/words.js";
import { worked } from "../../../ui/coach.js";
import { chips, choices, withText } from "../../../ui/controls.js";
import { iconButton } from "../../../ui/icon.js";
import { OPERATORS } from "../../../ui/operators.js";
import { answerPad } from "../../../ui/pad/answer-pad.js";
import { asTyped, inStandardForm, wholeNumber } from "../../../ui/typed.js";
import { everyWay } from "./every-way.js";
import { ruling } from "./ruling.js";
import { numberLine } from "./stretch.js";

/** @import {Ruling} from "./ruling.js" */
/** @import {QuestionInput, Stretch, Ways} from "../../../generated/api.js" */

const [FEWEST_DICE, MOST_DICE] = [2, 6];
const TYPING_PAUSE = 300;
/** @type {[Required<QuestionInput>["use"], string][]} */
const USES = [
  ["all", t("Use every die")],
  ["some", t("Any two or more")],
  ["any", t("Any of the dice")],
];

/** @type {["whole" | "free_powers", string][]} */
const SWITCHES = [
  ["whole", t("Whole-number steps")],
  ["free_powers", t("Free powers")],
];

/** @param {HTMLElement} root */
export function show(root) {
  const given = here().query;
  /** @type {Omit<Required<QuestionInput>, "dice"> & {dice: string[]}} */
  const table = {
    dice: (given.get("dice") ?? "2,2,3").split(",").slice(0, MOST_DICE),
    target: asTyped(given.get("target") ?? "64"),
    ops: given.get("ops") ?? "+-*/^",
    use: USES.find(([use]) => use === given.get("use"))?.[0] ?? "all",
    whole: given.get("whole") === "true",
    free_powers: given.get("free_powers") === "true",
  };
  let tab = given.get("tab") ?? "ways";
  /** @type {Ways | null} */
  let found = null;
  /** @type {Stretch | null} */
  let stretch = null;
  /** @type {Ruling[]} latest first */
  let verdicts = [];
  /** Where the number line is open, which follows the target when that is typed. */
  let place = table.target;
  let stretchOf = "";
  let trouble = "";
  const browsing = { showAll: false, opened: "" };
  let showRules =
    table.use !== "all" || table.whole || table.free_powers || table.ops.length < OPERATORS.length;
  let working = false;
  let changes = 0;
  let typing = 0;
  lookUp();

  /** The server's question, or null while the dice are unfinished. */
  function question() {
    const dice = table.dice.flatMap((face) => wholeNumber(face) ?? []);
    return dice.length === table.dice.length && table.target.trim() ? { ...table, dice } : null;
  }

  /** One question at a time, so that quick typing never queues up slow work. */
  async function lookUp() {
    if (working) return;
    const [asked, asOf] = [question(), changes];
    working = true;
    draw();
    try {
      trouble = asked ? "" : t("Put a whole number on every die, and type a target.");
      if (asked) found = await ask("every_way", asked);
      const line = { ...asked, target: place };
      if (asked && tab === "line" && asOf === changes && JSON.stringify(line) !== stretchOf) {
        draw();
        stretch = await ask("number_line", { ...asked, target: place });
        stretchOf = JSON.stringify(line);
      }
    } catch (error) {
      const slow = error instanceof Refused && error.code === "too_slow";
      trouble = slow
        ? t("Phew! That one takes too long to work out. Try fewer dice, or fewer operations.")
        : reasonFor(error);
    } finally {
      working = false;
    }
    if (asOf === changes) draw();
    else lookUp();
  }

  /**
   * @param {Partial<typeof table>} edit
   * @param {number} [wait]
   */
  function change(edit, wait = 0) {
    Object.assign(table, edit);
    if (Object.keys(edit).length) [verdicts, browsing.showAll] = [[], false];
    changes++;
    const dice = table.dice.map((face) => wholeNumber(face)).join(",");
    const target = inStandardForm(table.target);
    const switches = { whole: `${table.whole}`, free_powers: `${table.free_powers}` };
    setAddress(`explore?${new URLSearchParams({ ...table, ...switches, dice, target, tab })}`);
    clearTimeout(typing);
    typing = later(lookUp, wait);
    draw();
  }

  function draw() {
    const open = (/** @type {string} */ name) => {
      tab = name;
      change({});
    };
    /** @type {[string, string][]} */
    const tabs = [
      ["ways", t("Every way")],
      ["line", t("Number line")],
      ["check", t("Is it right?")],
    ];
    render(
      root,
      h("h1", null, t("Explore")),
      h(
        "section.felt.setup",
        { "aria-label": t("The dice and the target") },
        dice(),
        target(),
        rules(),
      ),
      h(
        "section.card.stack.results",
        { "aria-label": t("What they make"), "aria-busy": working },
        choices(t("Show"), tabs, tab, open),
        h("p.trouble", { role: "alert" }, trouble),
        !trouble && (tab === "check" ? argument() : tab === "line" ? line() : ways()),
      ),
    );
  }

  function dice() {
    const faces = table.dice;
    const edit = (/** @type {number} */ at) =>
      withText((text) =>
        change({ dice: faces.map((face, other) => (other === at ? text : face)) }, TYPING_PAUSE),
      );
    const inputs = h(
      ".row.faces",
      null,
      faces.map((value, at) =>
        h("input.real-die", {
          "aria-label": tIn("a die, by its place", "Die {number}", { number: at + 1 }),
          inputmode: "numeric",
          maxlength: 4,
          class: value.length > 2 && "long",
          set: { value },
          onfocus: (/** @type {{target: HTMLInputElement}} */ event) => event.target.select(),
          oninput: edit(at),
        }),
      ),
    );
    // Before the dice, so that they stay under the finger as the dice grow or wrap.
    const buttons = h(
      ".row.how-many",
      null,
      iconButton(
        "minus",
        t("One die fewer"),
        () => faces.length > FEWEST_DICE && change({ dice: faces.slice(0, -1) }),
      ),
      iconButton(
        "plus",
        t("One more die"),
        () => faces.length < MOST_DICE && change({ dice: [...faces, `${faces.length + 1}`] }),
      ),
    );
    return h(".explore-dice", null, buttons, inputs);
  }

  function target() {
    const oninput = withText((text) => {
      place = text;
      change({ target: text }, TYPING_PAUSE);
    });
    return h(
      "label.row.goal",
      null,
      t("Target"),
      h("input", { dir: "ltr", autocomplete: "off", set: { value: table.target }, oninput }),
    );
  }

  function rules() {
    const flip = (/** @type {string} */ op) =>
      change({ ops: table.ops.includes(op) ? table.ops.replace(op, "") || op : table.ops + op });
    const show = () => {
      showRules = true;
      draw();
      /** @type {HTMLElement | null} */ (root.querySelector(".rules button"))?.focus();
    };
    if (!showRules) return iconButton("rules", t("House rules"), show);
    return h(
      ".row.rules",
      null,
      chips(
        t("Operations"),
        OPERATORS.map(({ op, label }) => [op, label]),
        (op) => table.ops.includes(op),
        flip,
      ),
      choices(t("Dice to use"), USES, table.use, (use) => change({ use })),
      chips(
        t("Steps"),
        SWITCHES,
        (name) => table[name],
        (name) => change({ [name]: !table[name] }),
      ),
    );
  }

  function ways() {
    return found ? everyWay(found, browsing, draw) : h("p.waiting", null, t("Working it out"));
  }

  function line() {
    if (!stretch || !found) return h("p.waiting", null, t("Drawing the line"));
    const moveTo = (/** @type {string} */ number) => {
      place = written(number);
      change({});
    };
    const [simplest] = found.ways;
    const readout = h(
      "p.shout.readout",
      { role: "status" },
      found.away === "0"
        ? worked(simplest)
        : [h("small", null, tIn("a label before an equation", "The closest is")), worked(simplest)],
    );
    return [
      readout,
      numberLine(stretch, found.target, (value) => change({ target: written(value) }), moveTo),
    ];
  }

  function argument() {
    const asked = question();
    const send = async (/** @type {string} */ text) => {
      const earlier = verdicts
        .filter((each) => each.right && !each.same_as)
        .map((each) => each.equation.typeset);
      if (!asked) return null;
      const verdict = await ask("settle_argument", { ...asked, text, earlier });
      const { equation, message, span } = verdict;
      if (!equation) return { code: "unread", message: message ?? "", span };
      verdicts.unshift({ ...verdict, equation });
      draw();
      root.querySelector(".ruling")?.scrollIntoView({ block: "nearest" });
      return null;
    };
    return h(
      ".argument",
      null,
      answerPad({
        id: `explore ${table.dice}`,
        mode: "equation",
        prompt: t("Tap or type an equation"),
        dice: asked?.dice,
        ops: table.free_powers ? `${table.ops}^` : table.ops,
        freePowers: table.free_powers,
        go: t("Check"),
        send,
      }),
      h(
        ".stack",
        { "aria-live": "polite" },
        verdicts.length
          ? verdicts.map((verdict, age) => ruling(verdict, verdicts.length - age, age === 0))
          : h(
              "p.muted",
              null,
              t(
                "Settle an argument! Enter each player's equation in turn, to see what it makes and whether it is a new way.",
              ),
            ),
      ),
    );
  }
}
