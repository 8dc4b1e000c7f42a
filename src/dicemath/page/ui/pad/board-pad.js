// A board of numbers with the keys to cross them off. The square is the result: tap out an
// equation and then what it makes, or type both.

import { h, isFreeKey, render } from "../../lib/dom.js";
import { play } from "../../lib/sound.js";
import { t, tIn } from "../../lib/words.js";
import { withText } from "../controls.js";
import { die } from "../die.js";
import { icon } from "../icon.js";
import { maths, mathsAsTyped } from "../maths.js";
import { numberBoard } from "../number-board.js";
import { canNeedBrackets, operatorFor, operatorsIn } from "../operators.js";
import * as entering from "./board-entry.js";
import { folded } from "./keyboard.js";
import { key } from "./pad-keys.js";
import { resultOf, sketch } from "./typing.js";

/** @import {Refusal} from "../../lib/api.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {NumberBoard} from "../number-board.js" */
/** @import {Entry} from "./board-entry.js" */

/**
 * @typedef {object} BoardPadOptions
 * @property {string} id a new one starts afresh
 * @property {number[]} dice
 * @property {string} ops with "^", any die may carry a power
 * @property {(text: string) => Promise<Refusal | null>} send an equation with its result
 * @property {Child} [note] such as a hint, in place of the usual prompt
 * @property {string[]} [leadsTo] an equation as it stands after each tap, whose next key lights up
 */
/** @typedef {BoardPadOptions & Omit<NumberBoard, "onPick">} Pad */

const STARTS_TYPING = /^([\d([]|Dead|Process)$/;

class BoardPad extends HTMLElement {
  /** @type {Pad} */
  #pad = { id: "", numbers: [], crossed: [], dice: [], ops: "", send: async () => null };
  /** @type {Entry[]} the latest last */
  #entries = [entering.EMPTY];
  #typed = "";
  /** @type {string | null} */
  #refused = null;
  /** @type {Set<number>} squares whose equations are on their way */
  #sending = new Set();

  /** @param {Pad} pad */
  set pad(pad) {
    if (pad.id !== this.#pad.id)
      [this.#entries, this.#typed, this.#refused] = [[entering.EMPTY], "", null];
    this.#pad = pad;
    this.#draw();
  }

  get #entry() {
    return this.#entries[this.#entries.length - 1];
  }

  get #hasPowers() {
    return this.#pad.ops.includes("^");
  }

  get #spelt() {
    return this.#hasPowers ? entering.withPowersSpelt(this.#typed) : this.#typed;
  }

  connectedCallback() {
    document.addEventListener("keydown", this.#catchKey);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#catchKey);
  }

  /** Typing anywhere on the page types here. @param {KeyboardEvent} event */
  #catchKey = (event) => {
    if (isFreeKey(event, this) && STARTS_TYPING.test(folded(event.key)))
      this.querySelector("input")?.focus();
  };

  /** @param {Entry} entry */
  #tap(entry) {
    this.#entries.push(entry);
    [this.#typed, this.#refused] = ["", null];
    this.#draw();
  }

  #undo() {
    if (this.#typed) return this.#type(this.#typed.slice(0, -1));
    this.#entries.pop();
    this.#tap(this.#entries.pop() ?? entering.EMPTY);
  }

  /** @param {string} text */
  #type(text) {
    [this.#entries, this.#typed, this.#refused] = [[entering.EMPTY], text, null];
    this.#draw();
  }

  /** Enter gives the "=" first, so that a number pad is all that is needed. */
  async #enter() {
    const [typed, result] = [this.#typed, resultOf(this.#typed)];
    if (!typed.trim() || result === "") return;
    if (result === null) return this.#type(`${typed}=`);
    const text = this.#spelt;
    this.#type(""); // the next one can be begun at once
    const refusal = await this.#send(text);
    if (refusal && refusal.code !== "crossed" && !this.#typed) this.#typed = typed;
    this.#draw();
  }

  /** @param {number} number */
  async #pick(number) {
    if (this.#sending.has(number)) return;
    const entry = this.#entry;
    if (!this.#typed && !entering.isComplete(entry)) {
      this.#refused = t("First make an equation with all three dice.");
      return this.#draw();
    }
    const working = this.#typed ? this.#spelt.replace(/=[^=]*$/, "") : this.#written(entry);
    this.#entries = [{ ...entry, filledIn: false }];
    this.#typed = "";
    this.#sending.add(number);
    this.#draw();
    await this.#send(`${working} = ${number}`).finally(() => this.#sending.delete(number));
    this.#draw();
  }

  /** @param {string} text */
  async #send(text) {
    const refusal = await this.#pad.send(text);
    this.#refused = refusal?.message ?? null;
    play(refusal ? "wrong" : "call");
    return refusal;
  }

  #draw() {
    const { numbers, crossed, looks, note, leadsTo } = this.#pad;
    const isOnTheWay = !!leadsTo && leadsTo.at(-1) !== this.#written(this.#entry);
    const isReady = entering.isComplete(this.#entry);
    const prompt = isReady ? t("Now tap the number that it makes.") : t("Use all three dice.");
    this.toggleAttribute("data-repeats", true);
    render(
      this,
      h(
        ".felt",
        null,
        numberBoard({
          numbers,
          crossed,
          looks: (number) => (this.#sending.has(number) ? "sent" : !isOnTheWay && looks?.(number)),
          onPick: (number) => this.#pick(number),
        }),
      ),
      h(
        ".board-keys",
        null,
        h(
          ".board-note",
          null,
          h("p.bad", { role: "alert" }, this.#refused),
          !this.#refused && (note ?? h("p.muted", null, prompt)),
        ),
        h(".keys", null, this.#slateRow(), this.#keyRows()),
      ),
    );
  }

  /** @param {Entry} entry */
  #written(entry) {
    return entering.partsOf(entry, this.#pad.dice).join(" ");
  }

  /**
   * @param {Child} shown
   * @param {string | undefined} name
   * @param {Entry} next what the key makes of the equation
   * @param {boolean} isOff
   * @param {string} [look]
   */
  #key(shown, name, next, isOff, look = "") {
    const way = this.#pad.leadsTo ?? [];
    const isWanted =
      !isOff && way[way.indexOf(this.#written(this.#entry)) + 1] === this.#written(next);
    return key(
      shown,
      name,
      () => this.#tap(next),
      isOff,
      isWanted ? `${look} wanted`.trim() : look,
    );
  }

  #slateRow() {
    const entry = this.#entry;
    const input = h("input", {
      "aria-label": t("Type an equation and what it makes"),
      dir: "ltr",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      set: { value: this.#typed },
      oninput: withText((text) => this.#type(text)),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key === "Escape") this.#type("");
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        this.#enter();
      },
    });
    const bracketed = entering.withNextBrackets(entry);
    const isBlank = !this.#typed && !entry.dice.length && this.#entries.length < 2;
    return h(
      ".slate-row",
      null,
      canNeedBrackets(this.#pad.ops) &&
        this.#key("( )", t("Brackets"), bracketed, entry.dice.length < 2, "sign"),
      h(
        ".slate",
        { class: this.#refused && "refused" },
        this.#typed ? mathsAsTyped(sketch(this.#spelt)) : this.#parts(),
        input,
      ),
      key(icon("undo"), t("Undo"), () => this.#undo(), isBlank, "undo"),
    );
  }

  /** Tapping a part of a whole equation chooses it, for the next sign or power to change. */
  #parts() {
    const entry = this.#entry;
    const parts = entering.partsOf(entry, this.#pad.dice);
    return Array.from({ length: 5 }, (_, place) => {
      const [kind, at] = /** @type {const} */ ([place % 2 ? "sign" : "die", place >> 1]);
      const part = parts[place];
      if (!part) return h("span.part.blank", { class: kind === "die" && "for-die" });
      if (kind === "die" ? !this.#hasPowers : !entering.isComplete(entry))
        return h("span.part", null, maths(part));
      const sign = operatorFor(part)?.spoken;
      const props = {
        type: "button",
        "aria-label": sign ? t("Change {sign}", { sign }) : null,
        "aria-pressed": entry[kind] === at,
        onclick: () => this.#tap({ ...entry, [kind]: at, filledIn: false }),
      };
      return h("button.part", props, maths(part));
    });
  }

  #keyRows() {
    const [entry, { dice, ops }] = [this.#entry, this.#pad];
    const isEmpty = entry.dice.length === 0;
    const dieKeys = dice.map((face, place) => {
      const isSpent = entering.isSpent(entry, place) && !entering.isComplete(entry);
      return this.#key(
        die(face, { numeral: true, tumble: place }),
        tIn("a die, by what it shows", "Die {face}", { face }),
        entering.withDie(entry, place),
        isSpent,
        isSpent ? "die-key spent" : "die-key",
      );
    });
    const signKeys = operatorsIn(ops.replace("^", "")).map(({ op, sign, spoken }) =>
      this.#key(sign, spoken, entering.withSign(entry, op), isEmpty, "sign"),
    );
    if (!this.#hasPowers)
      return [dieKeys, signKeys].map((keys) => h(".dice-and-signs", null, keys));
    const row = h(".dice-and-signs", null, dieKeys, signKeys);
    const face = dice[entry.dice[entry.die]?.place];
    const power = (/** @type {string} */ exponent, isOff = isEmpty) => {
      const next = entering.withPower(entry, exponent);
      return this.#key(maths(entering.raised(face ?? "□", exponent)), undefined, next, isOff);
    };
    // Of an ordinary die's faces, only 4 has a root.
    const half = power(entering.nextHalf(entry), face !== 4);
    return [
      row,
      h(
        ".power-keys",
        null,
        entering.WHOLE_POWERS.map((each) => power(each)),
        half,
      ),
    ];
  }
}
customElements.define("board-pad", BoardPad);

/** It fills whatever box it is put in. @param {Pad} pad */
export function boardPad(pad) {
  return h("board-pad", { set: { pad } });
}
