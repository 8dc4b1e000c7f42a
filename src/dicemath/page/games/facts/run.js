// A run as this device has it, which may be some answers ahead of its room.

import { recall, remember } from "../../lib/memory.js";
import { leaving } from "../../lib/router.js";
import { later } from "../../lib/timers.js";
import { Outbox, sendLeftovers } from "../../ui/quick/outbox.js";
import { soFar, timeUp } from "../../ui/quick/quick-question.js";

/** @import {Given, Waiting} from "../../generated/facts.js" */
/** @import {Client} from "./client.js" */
/** @typedef {{room: string, place: number, ms: number, typed: string}} Begun */

const BEGUN = "quick.begun";
const LAST_BREATH = 700; // so that a finger still on its way presses nothing on the next screen

export class Run {
  /** On the screen. It stays there whatever the room deals meanwhile. @type {Waiting | null} */
  current = null;
  /** A timed run waits to be started, and rests between questions. @type {"ready" | "resting" | "on"} */
  stage;
  /** How the question on the screen, or else the one before it, was answered. @type {(Given & {right: boolean}) | null} */
  last = null;
  /** Right answers in a row, on this visit. */
  inARow = 0;
  #begun = recall(BEGUN, /** @type {Begun | null} */ (null));
  #resting = 0;
  #client;
  #outbox;

  /** @param {Client} client */
  constructor(client) {
    const { id } = client.room;
    this.#client = client;
    this.#outbox = new Outbox(id, client.connection);
    this.stage = client.game.seconds ? "ready" : "on";
    sendLeftovers(id);
    const away = () => (client.game.seconds ? this.#breakOff() : this.#keepBegun());
    const signal = leaving();
    addEventListener("pagehide", away, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && away(), { signal });
    signal.addEventListener("abort", away);
  }

  #keepBegun() {
    const [room, begun] = [this.#client.room.id, this.current && soFar()];
    if (!begun || !this.current) return;
    this.#begun = { room, place: this.current.place, ...begun };
    remember(BEGUN, this.#begun);
  }

  /**
   * One timed question of a run comes back with its digits and the time that it had left. Any other
   * ends here, or looking away would win time to think about them all.
   */
  #breakOff() {
    const hasHadBreak = this.#begun?.room === this.#client.room.id && !this.begun;
    if (!hasHadBreak) this.#keepBegun();
    else if (this.current) timeUp();
    if (!this.hasMore) return;
    this.current = null;
    clearTimeout(this.#resting);
    this.stage = "ready";
    this.#client.redraw();
  }

  /** The answers that the room has yet to count. */
  get #unsent() {
    const counted = new Set(this.#client.game.done.map(({ given }) => given.place));
    return this.#outbox.answers.filter(({ place }) => !counted.has(place));
  }

  get answered() {
    return Math.min(this.#client.game.done.length + this.#unsent.length, this.#client.game.length);
  }

  /** What had been done at the question on the screen, before a reload or a break. */
  get begun() {
    const [begun, { room }] = [this.#begun, this.#client];
    return begun?.room === room.id && begun.place === this.current?.place ? begun : undefined;
  }

  get hasMore() {
    return this.#client.game.phase === "asking" && this.answered < this.#client.game.length;
  }

  /** The question to show, if it is time for one. */
  question() {
    const { to_come, done, phase } = this.#client.game;
    const isOwn = this.current?.place === this.last?.place;
    const isAnsweredElsewhere = done.some(({ given }) => given.place === this.current?.place);
    if (!isOwn && (isAnsweredElsewhere || phase === "finished")) this.current = null;
    if (!this.current && this.stage === "on" && this.hasMore) {
      const taken = new Set(this.#unsent.map(({ place }) => place));
      this.current = to_come.find(({ place }) => !taken.has(place)) ?? null;
    }
    return this.current;
  }

  /**
   * @param {Given} given
   * @param {boolean} right
   */
  answer(given, right) {
    this.last = { ...given, right };
    this.inARow = right ? this.inARow + 1 : 0;
    this.#outbox.add(given);
    if (!right) this.#client.redraw();
  }

  next() {
    const { seconds, seconds_between } = this.#client.game;
    this.current = null;
    const rest = this.hasMore ? 1000 * seconds_between : LAST_BREATH;
    this.stage = rest ? "resting" : "on";
    if (this.stage === "resting")
      this.#resting = later(() => {
        // Timed questions must not run out behind the menu.
        const isCovered = seconds && this.hasMore && document.querySelector("dialog[open]");
        this.stage = isCovered ? "ready" : "on";
        this.#client.redraw();
      }, rest);
    this.#client.redraw();
  }
}
