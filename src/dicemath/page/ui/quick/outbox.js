// Answers that their room has not yet counted. They outlast a reload and a dropped line, and are
// sent again until it has; the room counts each place once.

import { Connection } from "../../lib/connection.js";
import { recall, remember } from "../../lib/memory.js";
import { later } from "../../lib/timers.js";

/** @import {Given} from "../../generated/facts.js" */
/** @typedef {Given & {race?: number, deck?: number, right?: boolean}} Unsent a race's say whose they are */

const KEY = "quick.unsent";
const TRY_AGAIN_IN = 1000;
const FOR_GOOD = ["too_late", "moved_on", "not_your_seat", "bad_input"];
const stored = () => recall(KEY, /** @type {Record<string, Unsent[]>} */ ({}));

export class Outbox {
  /** @type {Unsent[]} */
  answers;
  #isSending = false;
  #room;
  #line;
  #onEmpty;

  /**
   * @param {string} room
   * @param {Pick<Connection, "send">} line
   */
  constructor(room, line, onEmpty = () => {}) {
    this.#room = room;
    this.#line = line;
    this.#onEmpty = onEmpty;
    this.answers = stored()[room] ?? [];
    this.#flush();
  }

  /** @param {Unsent} given */
  add(given) {
    this.#keep([...this.answers, given]);
    this.#flush();
  }

  async #flush() {
    if (this.#isSending) return;
    if (!this.answers.length) return this.#onEmpty();
    const [{ race, deck }] = this.answers;
    const sent = this.answers.filter((each) => each.race === race && each.deck === deck);
    const answers = sent.map(({ place, number, ms }) => ({ place, number, ms }));
    this.#isSending = true;
    const refusal = await (race
      ? this.#line.send("AnswerFacts", { race, deck, answers })
      : this.#line.send("Reply", { answers }));
    this.#isSending = false;
    if (refusal && !FOR_GOOD.includes(refusal.code))
      return void later(() => this.#flush(), TRY_AGAIN_IN);
    this.#keep(this.answers.filter((given) => !sent.includes(given)));
    this.#flush();
  }

  /** @param {Unsent[]} answers */
  #keep(answers) {
    this.answers = answers;
    keep(this.#room, answers);
  }
}

/** @param {string} room @param {Unsent[]} answers */
function keep(room, answers) {
  remember(KEY, { ...stored(), [room]: answers.length ? answers : undefined });
}

/** What was left in runs and races that were closed while offline. @param {string} [except] a room */
export function sendLeftovers(except) {
  for (const room of Object.keys(stored())) {
    if (room === except) continue;
    const line = new Connection(room, () => line.closed?.code === "not_found" && keep(room, []));
    new Outbox(room, line, () => line.close());
  }
}
