// The one place that listens to a room. It comes back by itself, and sends again whatever was not
// confirmed; the room counts each action once, and refuses one whose moment has passed.

import { leaving } from "./router.js";
import { newId, transport } from "./transport.js";
import { t } from "./words.js";

/** @import {RoomView} from "../generated/room.js" */
/** @import {Refusal} from "./api.js" */
/**
 * A view of the room and its game. `room` is left out if it is long and has not changed.
 * @template View
 * @typedef {{n: number, room?: RoomView, game: View, moment: string}} Shown
 */
/** @typedef {{reply: string | null, refusal: Refusal | null}} Reply to the action with that id */
/**
 * From `app/play/feed.py`: the room's time, perhaps with a view or a reply; or else its last word.
 * @template View
 * @typedef {{closed: Refusal} | ({now: number} & (Shown<View> | {n?: never}) & (Reply | {reply?: never}))} Message
 */

const PING_EVERY = 4000;
const OVERDUE_AFTER = PING_EVERY + 1500;
const SILENT_FOR = 9000;
const PASSING_TROUBLE = ["unavailable", "busy"];
// A room takes these at any moment, so one made offline would break into a later round or turn.
const MEANT_FOR_NOW = ["Pause", "Resume", "Finish", "Propose"];
const MOVED_ON = { code: "moved_on", message: t("The game had already moved on.") };

/** @template [View=unknown] the game's view */
export class Connection {
  /** @type {RoomView | null} */
  room = null;
  /** @type {View | null} */
  game = null;
  online = true;
  /** @type {Refusal | null} why the room is closed to us */
  closed = null;
  /** @type {Map<string, {text: string, move: string, moment: string, settle: (refusal: Refusal | null) => void}>} */
  #unconfirmed = new Map();
  /** @type {import("./transport.js").Channel | null} */
  #channel = null;
  #stop = new AbortController();
  /** The point, turn or round on show, which each action names. */
  #moment = "";
  #caughtUp = false;
  #tries = 0;
  #retry = 0;
  #heardAt = 0;
  #lostAt = Infinity;
  #silentSince = 0;
  #roomTime = 0;
  #roomId;
  #private;
  #onChange;

  /**
   * @param {string} roomId
   * @param {() => void} onChange
   * @param {{private?: boolean}} [options]
   */
  constructor(roomId, onChange, options = {}) {
    this.#roomId = roomId;
    this.#private = !!options.private;
    this.#onChange = onChange;
    const { signal } = this.#stop;
    leaving().addEventListener("abort", () => this.close(), { signal });
    const pinging = setInterval(() => this.#check(), PING_EVERY);
    signal.onabort = () => clearInterval(pinging);
    addEventListener("online", () => this.#connect(), { signal });
    addEventListener("offline", () => this.#lost(), { signal });
    // Timers sleep with the phone, and its socket may have died meanwhile without a word.
    const wake = () => document.hidden || this.#connect();
    document.addEventListener("visibilitychange", wake, { signal });
    this.#connect();
  }

  /** Room time. It rests on the server's word and a steady timer, never on this device's clock. */
  now() {
    // A server that is away has stopped its clocks, so ours stop with the line, or with its silence.
    const until = Math.min(performance.now(), this.#lostAt, this.#heardAt + OVERDUE_AFTER);
    return this.#roomTime + (this.room?.ticking ? until - this.#heardAt : 0);
  }

  /**
   * Resolves to null once the action is committed, or else to its refusal.
   * @param {string} move
   * @param {object} [fields]
   * @param {number | null} [seat] needed only by one who holds several
   * @returns {Promise<Refusal | null>}
   */
  send(move, fields = {}, seat = null) {
    const id = newId();
    const text = JSON.stringify({ id, move, fields, seat, moment: this.#moment });
    return new Promise((settle) => {
      this.#unconfirmed.set(id, { text, move, moment: this.#moment, settle });
      if (this.#caughtUp) this.#channel?.send(text);
    });
  }

  close() {
    this.#stop.abort();
    this.#hangUp();
  }

  #connect() {
    this.#hangUp();
    this.#silentSince = performance.now();
    this.#channel = transport.listen(this.#roomId, this.#private, {
      onMessage: (text) => this.#receive(JSON.parse(text)),
      onLost: (tooLong) => {
        if (tooLong) this.#refuseAll(t("That was too much to send at once."));
        this.#lost();
      },
    });
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#caughtUp = false;
    this.#channel?.close();
    this.#channel = null;
  }

  #lost() {
    this.#hangUp();
    this.online = false;
    this.#lostAt = Math.min(this.#lostAt, performance.now());
    // At random, so that a whole class does not come back in the same instant.
    const wait = Math.min(200 * 2 ** this.#tries++, 2500) * (0.5 + Math.random());
    this.#retry = setTimeout(() => this.#connect(), wait);
    this.#onChange();
  }

  #check() {
    if (!this.#channel) return;
    if (performance.now() - this.#silentSince > SILENT_FOR && !document.hidden) this.#lost();
    else this.#channel.send("ping");
  }

  #sendAgain() {
    this.#caughtUp = true;
    for (const [id, { text, move, moment, settle }] of this.#unconfirmed) {
      if (moment === this.#moment || !MEANT_FOR_NOW.includes(move)) {
        this.#channel?.send(text);
      } else {
        this.#unconfirmed.delete(id);
        settle(MOVED_ON);
      }
    }
  }

  /** @param {string} message */
  #refuseAll(message) {
    for (const { settle } of this.#unconfirmed.values()) settle({ code: "too_long", message });
    this.#unconfirmed.clear();
  }

  /** @param {Message<View>} message */
  #receive(message) {
    if ("closed" in message) {
      if (PASSING_TROUBLE.includes(message.closed.code)) return;
      this.closed = message.closed;
      this.close();
      return this.#onChange();
    }
    this.#silentSince = this.#heardAt = performance.now();
    this.#lostAt = Infinity;
    this.#roomTime = message.now;
    if (message.n) {
      this.room = message.room ?? this.room;
      this.game = message.game;
      this.#moment = message.moment;
      this.online = true;
      this.#tries = 0;
      if (!this.#caughtUp) this.#sendAgain();
      this.#onChange();
    }
    if (!message.reply) return;
    this.#unconfirmed.get(message.reply)?.settle(message.refusal);
    this.#unconfirmed.delete(message.reply);
  }
}
