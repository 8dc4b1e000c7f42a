// The one way to enter maths: a number, an equation, or an equation with its result. It can be
// tapped out or typed. It shows how the text reads, and never what it makes.

import { ask } from "../../lib/api.js";
import { h, isFreeKey, render } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { play } from "../../lib/sound.js";
import { toast } from "../../lib/voice.js";
import { withText } from "../controls.js";
import { maths, mathsAsTyped } from "../maths.js";
import { folded } from "./keyboard.js";
import { equationKeys, numberKeys } from "./pad-keys.js";
import { inOps, resultOf, sketch, sketchNumber, stepsIn } from "./typing.js";

/** @import {Refusal} from "../../lib/api.js" */
/** @import {Child} from "../../lib/dom.js" */

/**
 * @typedef {object} Pad
 * @property {string} id names this question: a new id starts afresh, and a reload keeps the text
 * @property {"number" | "equation" | "answer"} mode an answer is an equation, "=" and its result
 * @property {string} prompt shown while the pad is empty
 * @property {number[]} [dice]
 * @property {number[]} [sides] of each die, where they are not cubes
 * @property {string} [ops]
 * @property {boolean} [freePowers] a power is any number, and spends no die
 * @property {boolean} [whole] every step is a whole number above 0
 * @property {boolean} [plain] a best answer needs no brackets or fractions, which are yet to come
 * @property {string} [go] the sending key's label; without one, the pad has no such key
 * @property {(text: string) => Promise<Refusal | null>} [send] the pad empties if it is accepted
 * @property {(text: string) => void} [onchange]
 * @property {(text: string) => void} [onenter] what Enter does, where it does not send
 * @property {(event: KeyboardEvent) => boolean} [ignores] the keys that belong to somebody else
 * @property {string} [leadsTo] an answer, such as `4*5+5=25`, whose next key lights up
 * @property {Child} [beside] a button to stand beside the text
 * @property {boolean} [waiting] it can be filled in, but not sent yet
 */

const TOO_LATE = ["not_closer", "same_way"];
const MATHS_KEY = /^[-+*/^\d()[\]=.,;²³]$/;
// A dead key may be ^, and an input method hides which key it has taken.
const STARTS_TYPING = /^(Backspace|Dead|Process)$/;

export class AnswerPad extends HTMLElement {
  /** @type {Pad} */
  #pad = { id: "", mode: "number", prompt: "" };
  #text = "";
  /** @type {string[]} */
  #history = [];
  /** @type {number[]} */
  #tapped = [];
  /** @type {string | null} the server's reading of typed text */
  #reading = null;
  /** @type {Refusal | null} */
  #refusal = null;
  /** @type {string | null} the id of the question whose answer is on its way */
  #sendingFor = null;
  #asking = 0;

  /** @param {Pad} pad */
  set pad(pad) {
    const isNew = pad.id !== this.#pad.id;
    this.#pad = pad;
    if (isNew) {
      const draft = recall("draft", { id: "", text: "" });
      this.#text = draft.id === pad.id ? draft.text : "";
      [this.#history, this.#tapped, this.#reading, this.#refusal] = [[], [], null, null];
    }
    this.#draw();
  }

  get text() {
    return this.#text;
  }

  /** The next question may come before the reply to the last, and need not wait for it. */
  get #sending() {
    return this.#sendingFor === this.#pad.id;
  }

  connectedCallback() {
    document.addEventListener("keydown", this.#catchKey);
    document.addEventListener("click", this.#catchDie);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#catchKey);
    document.removeEventListener("click", this.#catchDie);
    clearTimeout(this.#asking);
  }

  /**
   * Send the text, and show the refusal if there is one.
   * @param {Pad["send"]} [send]
   */
  async submit(send = this.#pad.send) {
    if (!send || this.#sending || this.#pad.waiting) return;
    const [id, text] = [this.#pad.id, this.#text];
    this.#sendingFor = id;
    this.#draw();
    const refusal = await send(text).finally(() => {
      if (this.#sendingFor === id) this.#sendingFor = null;
    });
    if (refusal) play("wrong");
    if (id !== this.#pad.id || !this.isConnected) {
      // The game shows what became of an answer that it judged, but knows nothing of this one.
      if (refusal?.code === "moved_on") toast(refusal.message);
      if (id !== this.#pad.id) return this.#draw();
    }
    // An answer that is right but too late cannot be mended, and is slow to rub out.
    if (!refusal || TOO_LATE.includes(refusal.code)) {
      this.#history = [];
      this.#set("");
    }
    this.#refusal = refusal;
    this.#draw();
  }

  /** Typing anywhere on the page types here. @param {KeyboardEvent} event */
  #catchKey = (event) => {
    if (!isFreeKey(event, this)) return;
    if (STARTS_TYPING.test(event.key) || MATHS_KEY.test(folded(event.key))) this.#focusInput();
    else if (event.key === "Enter" && isOnNothing(event)) this.#enterKey(event);
  };

  /** A child who is told to tap the dice taps the big ones on the table. @param {Event} event */
  #catchDie = ({ target }) => {
    const die = target instanceof Element ? target.closest(".scoring-dice > *") : null;
    const table = die?.parentElement;
    if (!table || table.dataset.faces !== `${this.#pad.dice}`) return;
    if (table.closest("dialog") !== this.closest("dialog")) return;
    const key = this.querySelectorAll(".die-key")[[...table.children].indexOf(die)];
    if (key instanceof HTMLElement) key.click();
  };

  /** Entering may move the focus to a button, which this key must not press. @param {Event} event */
  #enterKey(event) {
    event.preventDefault();
    this.#enter();
  }

  /** @param {[number, number] | null} [span] */
  #focusInput(span) {
    const input = this.querySelector("input");
    input?.focus();
    const [start, end] = span ?? [this.#text.length, this.#text.length];
    input?.setSelectionRange(start, end);
  }

  async #enter() {
    if (!this.#text.trim()) return;
    if (this.#pad.onenter) return this.#pad.onenter(this.#text);
    if (this.#pad.mode === "answer" && resultOf(this.#text) === null)
      return this.#tap(`${this.#text}=`);
    await this.submit();
    const typing = document.activeElement === this.querySelector("input");
    if (typing && this.#refusal?.span) this.#focusInput(this.#refusal.span);
  }

  /** @param {string} text */
  #set(text) {
    [this.#text, this.#reading, this.#refusal] = [text, null, null];
    remember("draft", { id: this.#pad.id, text });
    this.#askReading(text);
    this.#draw();
    this.#pad.onchange?.(text);
  }

  /** @param {string} text */
  #tap(text) {
    this.#history.push(this.#text);
    this.#set(text);
  }

  #undo() {
    this.#set(this.#history.pop() ?? this.#text.trimEnd().slice(0, -1));
  }

  /** @param {string} text */
  #type(text) {
    this.#history = [];
    this.#set(text);
  }

  /** Tapped text reads as it looks, unless it is in steps. @param {string} text */
  #askReading(text) {
    clearTimeout(this.#asking);
    const { mode, dice } = this.#pad;
    if (mode === "number" || !text || resultOf(text) === "") return;
    if (this.#history.length && stepsIn(text).length === 1) return;
    this.#asking = setTimeout(async () => {
      // Text that cannot be read yet is only unfinished.
      const read = await ask("read_equation", { text, dice }).catch(() => null);
      if (read && text === this.#text) this.#reading = read.typeset;
      this.#draw();
    }, 250);
  }

  #draw() {
    const { mode, prompt, beside, ignores } = this.#pad;
    const text = this.#text;
    const sketched = mode === "number" ? sketchNumber(text) : sketch(text);
    // Typed text shows beneath its reading; tapped steps stay on top, with their reading beneath.
    const [reading, rewritten] = this.#history.length ? [null, this.#reading] : [this.#reading];
    const isLong = (reading ?? sketched).length > 19;
    const entry = {
      text,
      tapped: this.#tapped,
      wanted: wantedKey(text, this.#pad.leadsTo),
      maySend: !!text.trim() && !this.#sending && !this.#pad.waiting,
      tap: (/** @type {string} */ next, tapped = this.#tapped) => {
        this.#tapped = tapped;
        this.#tap(next);
      },
      undo: () => this.#undo(),
      enter: () => this.#enter(),
    };
    const input = h("input", {
      "aria-label": prompt,
      dir: "ltr",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "send",
      set: { value: this.#text },
      oninput: withText((text) => this.#type(text)),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        // While an input method is composing, Enter is its own.
        if (event.key === "Enter" && !event.isComposing) this.#enterKey(event);
        else if (ignores?.(event)) event.preventDefault();
      },
    });
    // The note lies over what stands above the pad, whose styles may hide it.
    this.parentElement?.toggleAttribute("data-pad-note", !!this.#refusal);
    render(
      this,
      h(
        ".pad-top",
        null,
        h(
          ".slate",
          { class: [this.#refusal && "refused", isLong && "long", rewritten && "in-steps", mode] },
          h(
            ".shown",
            { class: (reading || sketched) && "filled" },
            reading
              ? maths(reading)
              : sketched
                ? mathsAsTyped(sketched)
                : h("span.prompt", null, prompt),
          ),
          rewritten && h(".rewritten", null, maths(rewritten)),
          input,
        ),
        beside,
        h("p.pad-note", { role: "alert" }, this.#refusal?.message),
      ),
      (mode === "number" || resultOf(text) !== null ? numberKeys : equationKeys)(this.#pad, entry),
    );
  }
}
customElements.define("answer-pad", AnswerPad);

/**
 * The next sign on the way to an answer; "go" once there; nothing for one who has left the way.
 * @param {string} text
 * @param {string} [answer]
 */
function wantedKey(text, answer) {
  const soFar = inOps(folded(text));
  return answer?.startsWith(soFar) ? (answer[soFar.length] ?? "go") : undefined;
}

/** Whether no control has the focus. @param {Event} event */
const isOnNothing = ({ target }) => target instanceof Element && target.matches("body, main");

/** @param {Pad} pad */
export function answerPad(pad) {
  return h("answer-pad", { set: { pad } });
}
