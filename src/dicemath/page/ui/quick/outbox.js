// Answers that their room has not yet counted. They outlast a reload and a dropped line, and are
// sent again until it has; the room counts each place once.

import { Connection } from "../../lib/connection.js";
import { recall, remember } from "../../lib/memory.js";
import { later } from "../../lib/timers.js";

/** @import {Given} from "../../generated/facts.js" */
/** @typedef {(answers: Given[]) => Promise<{code: string} | null>} Send */

const KEY = "quick.unsent";
const TRY_AGAIN_IN = 1000;
const stored = () => recall(KEY, /** @type {Record<string, Given[]>} */ ({}));

export class Outbox {
  /** @type {Given[]} */
  answers;
  #isSending = false;
  #room;
  #send;

  /**
   * @param {string} room
   * @param {Send} send
   */
  constructor(room, send) {
    this.#room = room;
    this.#send = send;
    this.answers = stored()[room] ?? [];
    this.#flush();
  }

  /** @param {Given} given */
  add(given) {
    this.#keep([...this.answers, given]);
    this.#flush();
  }

  async #flush() {
    if (this.#isSending || !this.answers.length) return;
    const sent = this.answers;
    this.#isSending = true;
    const refusal = await this.#send(sent);
    this.#isSending = false;
    if (refusal) return void later(() => this.#flush(), TRY_AGAIN_IN);
    this.#keep(this.answers.filter((given) => !sent.includes(given)));
    this.#flush();
  }

  /** @param {Given[]} answers */
  #keep(answers) {
    this.answers = answers;
    keep(this.#room, answers);
  }
}

/** @param {string} room @param {Given[]} answers */
function keep(room, answers) {
  remember(KEY, { ...stored(), [room]: answers.length ? answers : undefined });
}

/** What was left in runs that were closed while offline. @param {string} [except] a room */
export function sendLeftovers(except) {
  for (const [room, answers] of Object.entries(stored())) {
    if (room === except) continue;
    let isSent = false;
    const line = new Connection(room, async () => {
      if (line.closed?.code === "not_found") keep(room, []);
      if (isSent || !line.room) return;
      isSent = true;
      if (line.room.game !== "facts" || !(await line.send("Reply", { answers }))) keep(room, []);
      line.close();
    });
  }
}
