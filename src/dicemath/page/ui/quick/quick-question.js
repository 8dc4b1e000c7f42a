// One quick question, with its keypad. It judges and times the answer itself, and knows no room.

import { h, isFreeKey, render } from "../../lib/dom.js";
import { play } from "../../lib/sound.js";
import { stopReading } from "../../lib/speech.js";
import { announce } from "../../lib/voice.js";
import { t } from "../../lib/words.js";
import { clockRing } from "../clock-ring.js";
import { icon } from "../icon.js";
import { spoken } from "../maths.js";
import { OPERATOR } from "../operators.js";
import { folded } from "../pad/keyboard.js";
import { stepsTo, working } from "./help.js";
import { picture } from "./pictures.js";
import { answerTo, resultOf, stepsOf, typeset } from "./sums.js";

/** @import {Question} from "../../generated/facts.js" */
/** @import {Child} from "../../lib/dom.js" */
/**
 * @typedef {object} Asking
 * @property {string} id a new one begins afresh
 * @property {Question | null} question null leaves the keypad in place, with nothing to answer
 * @property {(given: {number: number | null, ms: number}, right: boolean) => void} onAnswer once, for the first answer
 * @property {() => void} onDone time for the next: at once, or when a wrong answer has been put right
 * @property {boolean} [tells] false takes what is entered, and does not say whether it is right
 * @property {number | null} [seconds] when they are up, whatever is in the box is the answer
 * @property {{ms: number, typed: string}} [begun] what `soFar` gave before a reload
 * @property {Child} [beside] more for the table, such as a character
 */

const LONGEST = 600_000;
const MOST_DIGITS = 4;
// A wrong number that is long enough is taken after this, which leaves time to mend a slip of the finger.
const SECOND_THOUGHTS = 1100;
const CLICK_FOLLOWS = 1000;
const TICK = 50;
const SPARKS = 8;

class QuickQuestion extends HTMLElement {
  #asking = /** @type {Asking} */ ({ id: "" });
  #typed = "";
  /** @type {"asking" | "helping" | "done"} */
  #phase = "asking";
  /** @type {number | null} */
  #missedWith = null;
  /** @type {Question | null} the last that was got right, which floats away */
  #won = null;
  #wins = 0;
  /** @type {Question | null} whose keys stay in place when there is nothing to answer */
  #latest = null;
  #ms = 0;
  #tickedAt = 0;
  #ticker = 0;
  #judging = 0;
  #hadSecondThoughts = false;
  #touchedAt = -Infinity;
  #gone = new AbortController();

  /** @param {Asking} asking */
  set asking(asking) {
    const isNew = asking.id !== this.#asking.id;
    this.#asking = asking;
    if (isNew) this.#begin();
    this.#draw();
  }

  get soFar() {
    return { ms: this.#spent(), typed: this.#typed };
  }

  get #offersHelp() {
    return (this.#asking.tells ?? true) && !this.#typed && this.#phase !== "helping";
  }

  connectedCallback() {
    this.#gone = new AbortController();
    const { signal } = this.#gone;
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    document.addEventListener("visibilitychange", () => this.#count(document.hidden), { signal });
    this.#ticker = setInterval(() => this.#tick(), TICK);
  }

  disconnectedCallback() {
    this.#gone.abort();
    clearInterval(this.#ticker);
    clearTimeout(this.#judging);
  }

  #begin() {
    const { question, begun } = this.#asking;
    clearTimeout(this.#judging);
    [this.#ms, this.#typed] = [begun?.ms ?? 0, begun?.typed ?? ""];
    this.#tickedAt = performance.now();
    this.#hadSecondThoughts = false;
    this.#phase = question ? "asking" : "done";
    if (!question) return;
    this.#latest = question;
    stopReading();
    announce(said(question));
  }

  /** Time counts only while the question can be seen. A menu is no way to stop a clock. */
  #count(wasSeen = !document.hidden) {
    const now = performance.now();
    const isCovered = !this.#asking.seconds && document.querySelector("dialog[open]");
    if (wasSeen && !isCovered) this.#ms += now - this.#tickedAt;
    this.#tickedAt = now;
  }

  #spent() {
    this.#count();
    return Math.min(Math.round(this.#ms), 1000 * (this.#asking.seconds ?? LONGEST / 1000));
  }

  #tick() {
    const { seconds } = this.#asking;
    const spent = this.#spent();
    if (seconds && spent >= 1000 * seconds) this.timeUp();
  }

  timeUp() {
    if (this.#phase === "asking") this.#enter();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!isFreeKey(event, this)) return;
    const key = folded(event.key);
    const onControl = /** @type {Element} */ (event.target).closest?.("a, button");
    if (/^\d$/.test(key)) event.repeat || this.#type(this.#typed + key);
    else if (key === "Backspace") this.#type(this.#typed.slice(0, -1));
    else if (key === "Enter" && !onControl) this.#typed && this.#enter();
    else if (key === "?") this.#offersHelp && this.#enter();
    else return;
    event.preventDefault();
  }

  /** @param {string} typed */
  #type(typed) {
    const { question, tells = true } = this.#asking;
    if (!question || this.#phase === "done" || typed.length > MOST_DIGITS) return;
    clearTimeout(this.#judging);
    const wasFull = this.#typed.length >= `${answerTo(question)}`.length;
    if (tells && wasFull && typed.length < this.#typed.length) {
      // A right answer is taken at once, so mending again and again would be guessing.
      if (this.#hadSecondThoughts) return this.#enter();
      this.#hadSecondThoughts = true;
    }
    this.#typed = typed.replace(/^0(?=\d)/, "");
    const answer = `${answerTo(question)}`;
    // Digits that were on their way when the help came must not block the right answer.
    if (this.#phase === "helping" && !answer.startsWith(this.#typed))
      this.#typed = answer.startsWith(typed.slice(-1)) ? typed.slice(-1) : "";
    if (tells && this.#typed === answer) return this.#enter();
    if (tells && this.#typed.length >= answer.length)
      this.#judging = setTimeout(() => this.#enter(), SECOND_THOUGHTS);
    this.#draw();
  }

  #enter() {
    const { question, tells = true, onAnswer, onDone } = this.#asking;
    if (!question || this.#phase === "done") return;
    clearTimeout(this.#judging);
    const number = this.#typed ? Number(this.#typed) : null;
    const [right, isFirst] = [number === answerTo(question), this.#phase === "asking"];
    this.#phase = right || !tells ? "done" : "helping";
    this.#won = right && tells ? question : null;
    this.#wins++;
    if (this.#phase === "helping") this.#typed = "";
    if (isFirst) this.#missedWith = number;
    if (tells && right) play("call");
    if (isFirst && this.#phase === "helping")
      announce([...stepsTo(question), typeset(question)].map(spoken).join(". "));
    this.#draw();
    if (isFirst) onAnswer({ number, ms: this.#spent() }, right);
    if (this.#phase === "done") onDone();
  }

  #draw() {
    const { id, question, seconds, beside } = this.#asking;
    const isHelping = this.#phase === "helping";
    const drawn =
      question &&
      (isHelping || question.picture || question.op === "count") &&
      picture(question, !isHelping);
    render(
      this,
      h(
        "section.felt",
        { "aria-label": t("The table"), class: [isHelping && "helping", drawn && "pictured"] },
        h(".quick-beside", null, beside),
        question && seconds && clockRing(1000 * seconds, seconds, () => this.#spent()),
        this.#won &&
          h(
            "p.quick-won",
            { key: `won ${this.#wins}`, "aria-hidden": true, dir: "ltr" },
            icon("check"),
            answerTo(this.#won),
            Array.from({ length: SPARKS }, (_, place) =>
              h("i", { style: { "--turn": `${place / SPARKS}turn` } }),
            ),
          ),
        question && this.#sum(question),
        question &&
          (drawn || isHelping) &&
          h(
            ".quick-help",
            {
              key: `help ${id} ${isHelping}`,
              class: !question.then.length && "+-".includes(question.op) && "stacked",
            },
            drawn,
            isHelping && working(stepsTo(question)),
          ),
        isHelping && h("p.quick-nudge", null, this.#nudge()),
      ),
      this.#latest?.choices.length ? this.#choices(this.#latest) : this.#keypad(),
    );
  }

  #nudge() {
    const number = answerTo(/** @type {Question} */ (this.#asking.question));
    return this.#missedWith === null
      ? t("It's {number}. Your turn!", { number })
      : t("Not {wrong}, but {number}. Your turn!", { wrong: this.#missedWith, number });
  }

  /** @param {Question} question */
  #sum(question) {
    const { op, blank } = question;
    const numbers = { ...question, result: resultOf(question) };
    const hint = this.#phase === "helping" ? `${answerTo(question)}`.slice(this.#typed.length) : "";
    const part = (/** @type {Question["blank"]} */ which) =>
      which === blank
        ? h("span.quick-blank", null, this.#typed, h("i", null, hint))
        : h("span", null, numbers[which]);
    /** @type {Child} */
    let made = op !== "count" && part("left");
    for (const [place, step] of stepsOf(question).entries()) {
      const number = place ? h("span", null, step.right) : part("right");
      if (step.isBracketed) made = h("span.quick-made", null, "(", made, ")");
      made =
        step.op === "^"
          ? h("span.quick-power", null, made, h("sup", null, number))
          : [made, h("small", null, OPERATOR[step.op].sign), number];
    }
    return h(
      "p.quick-sum",
      {
        key: `sum ${this.#asking.id}`,
        role: "math",
        dir: "ltr",
        translate: "no",
        "aria-label": `${said(question)} ${this.#typed}`.trim(),
        style: { "--letters": Math.max(typeset(question, "000").length, 10) },
      },
      made && [made, h("small", null, "=")],
      part("result"),
    );
  }

  /** @param {Question} question */
  #choices(question) {
    const choose = (/** @type {number} */ number) => () => {
      this.#typed = `${number}`;
      this.#enter();
    };
    const isOut = (/** @type {number} */ number) =>
      this.#phase === "helping" && number !== answerTo(question);
    return h(
      ".quick-keys.quick-choices",
      { role: "group", "aria-label": t("Your move") },
      question.choices.map((number) =>
        h("button", { disabled: isOut(number), onclick: choose(number) }, number),
      ),
    );
  }

  #keypad() {
    /** A finger acts as it lands, so that two thumbs can overlap and none is lost to a slide. */
    const key = (/** @type {string} */ look, /** @type {() => void} */ act, props = {}) => ({
      class: look,
      onpointerdown: (/** @type {PointerEvent} */ event) => event.button || act(),
      onpointerup: () => {
        this.#touchedAt = performance.now();
      },
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
      // A keyboard or a screen reader clicks with no pointer.
      onclick: () => performance.now() - this.#touchedAt < CLICK_FOLLOWS || act(),
      ...props,
    });
    const digit = (/** @type {string} */ each) =>
      h(
        "button.key",
        key("", () => this.#type(this.#typed + each)),
        each,
      );
    const erase = () => this.#type(this.#typed.slice(0, -1));
    const offersHelp = this.#offersHelp;
    // The tap that follows a right answer out of habit must not give up the next question.
    const enter = () => (this.#typed || (offersHelp && this.#spent() > 700)) && this.#enter();
    return h(
      ".quick-keys",
      { role: "group", "aria-label": t("Your move"), "data-repeats": true },
      [..."123456789"].map(digit),
      h("button.key", key("undo", erase, { "aria-label": t("Undo") }), icon("erase")),
      digit("0"),
      offersHelp
        ? h("button.key", key("undo", enter, { "aria-label": t("Show me") }), icon("bulb"))
        : h("button.key", key("go", enter, { "aria-label": t("Check") }), icon("check")),
    );
  }
}
customElements.define("quick-question", QuickQuestion);

/** @param {Question} question */
function said(question) {
  if (question.op === "count") return t("How many?");
  // Translators: spoken in place of the missing number, as in "7 times what = 56".
  const whole = spoken(typeset(question, question.blank === "result" ? "" : t("what")));
  return `${whole.replace(/ =$/, "")}?`;
}

/** @param {Asking} asking */
export const quickQuestion = (asking) => h("quick-question", { set: { asking } });

const onScreen = () =>
  /** @type {QuickQuestion | null} */ (document.querySelector("quick-question"));

/** The time and the digits of the question on the screen, to carry over a reload. */
export const soFar = () => onScreen()?.soFar;

/** Takes whatever is in the box as the answer to the question on the screen. */
export const timeUp = () => onScreen()?.timeUp();
