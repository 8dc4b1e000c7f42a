// Lines to rooms over plain requests, for a network that blocks WebSockets.
// `app/play/polling.py` answers.

/** @import {Heard, Requests, Results} from "../generated/api.js" */
/** @import {Channel, Listener} from "../lib/transport.js" */
/**
 * @typedef {<Name extends "poll_rooms" | "say_to_room">(
 *   name: Name, request: Requests[Name], signal: AbortSignal) => Promise<Results[Name]>} Ask
 */
/**
 * @typedef {object} Line
 * @property {{room_id: string, private: boolean, seen: string | null}} request
 * @property {number} progress of the view that it has
 * @property {Listener} listener
 */

const ANSWERED_WITHIN = 9000;

/** One poll at a time serves all of the page's lines. */
export class Poller {
  /** @type {Set<Line>} */
  #lines = new Set();
  #stop = new AbortController();
  #ask;

  /** @param {Ask} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /**
   * @param {string} room
   * @param {boolean} isPrivate
   * @param {Listener} listener
   * @returns {Channel & {unanswered: string[]}}
   */
  listen(room, isPrivate, listener) {
    const request = { room_id: room, private: isPrivate, seen: null };
    /** @type {Line} */
    const line = { request, progress: 0, listener };
    /** @type {string[]} */
    const unanswered = [];
    this.#lines.add(line);
    this.#restart();
    return {
      unanswered,
      send: (text) => {
        // The answer to each poll shows that the line is alive.
        if (text !== "ping" && unanswered.push(text) === 1) this.#say(line, unanswered);
      },
      close: () => this.#lines.delete(line) && this.#restart(),
    };
  }

  #restart() {
    this.#stop.abort();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    queueMicrotask(() => this.#poll(signal));
  }

  /** @param {AbortSignal} signal */
  async #poll(signal) {
    while (this.#lines.size && !signal.aborted) {
      const lines = [...this.#lines];
      const request = { lines: lines.map((line) => line.request) };
      const all = await this.#ask("poll_rooms", request, signal).catch(() => null);
      if (signal.aborted) return;
      for (const [place, line] of lines.entries()) this.#hear(line, all?.[place]);
    }
  }

  /**
   * One at a time, so that they count in the order in which they were made.
   * @param {Line} line
   * @param {string[]} unanswered
   */
  async #say(line, unanswered) {
    while (unanswered.length && this.#lines.has(line)) {
      const patience = new AbortController();
      const timer = setTimeout(() => patience.abort(), ANSWERED_WITHIN);
      const request = { ...line.request, text: unanswered[0] };
      const heard = await this.#ask("say_to_room", request, patience.signal).catch((error) =>
        this.#lose(line, error.code === "too_long"),
      );
      clearTimeout(timer);
      if (heard) this.#hear(line, heard);
      unanswered.shift();
    }
  }

  /**
   * @param {Line} line
   * @param {Heard} [heard]
   */
  #hear(line, heard) {
    if (!heard || !this.#lines.has(line)) return this.#lose(line, false);
    const { n, room, game, moment, ...rest } = JSON.parse(heard.text);
    // A poll and an action travel apart, so an earlier view may arrive after a later one.
    const isOvertaken = !!n && heard.progress < line.progress;
    if (n && !isOvertaken) [line.request.seen, line.progress] = [heard.stamp, heard.progress];
    line.listener.onMessage(isOvertaken ? JSON.stringify(rest) : heard.text);
    if (rest.closed) this.#lose(line, false);
  }

  /**
   * @param {Line} line
   * @param {boolean} tooLong
   */
  #lose(line, tooLong) {
    if (this.#lines.delete(line)) line.listener.onLost(tooLong);
  }
}
