// Choosing who plays: tapping those who are known, and typing the names of any others.

import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { t } from "../../lib/words.js";
import { chips, withText } from "../../ui/controls.js";
import { itemsIn } from "../../ui/typed.js";

/** @import {Candidate} from "../../generated/api.js" */

export class Entries {
  #typed = "";
  #candidates;
  #picked;
  #redraw;

  /**
   * @param {Candidate[]} candidates
   * @param {() => void} redraw
   * @param {(candidate: Candidate) => boolean} atFirst
   */
  constructor(candidates, redraw, atFirst) {
    this.#candidates = candidates;
    this.#picked = new Set(candidates.filter(atFirst));
    this.#redraw = redraw;
  }

  get chosen() {
    const picked = [...this.#picked];
    return {
      seats: picked.flatMap(({ seat }) => (seat === null ? [] : [seat])),
      learners: picked.flatMap(({ seat, learner }) => (seat === null && learner ? [learner] : [])),
      names: itemsIn(this.#typed).flatMap((name) => name.trim() || []),
    };
  }

  get count() {
    return this.#picked.size + this.chosen.names.length;
  }

  draw() {
    const known = this.#candidates;
    const pick = (/** @type {Candidate} */ candidate) => {
      if (!this.#picked.delete(candidate)) this.#picked.add(candidate);
      this.#redraw();
    };
    const oninput = withText((text) => {
      this.#typed = text;
      this.#redraw();
    });
    return [
      known.length > 0 &&
        chips(
          t("Players"),
          known.map((candidate) => [candidate, shortName(candidate.name)]),
          (candidate) => this.#picked.has(candidate),
          pick,
        ),
      h(
        "label.field",
        null,
        h("span", null, known.length ? t("Anyone else, one to a line") : t("Names, one to a line")),
        h("textarea", { rows: known.length ? 2 : 6, oninput }),
      ),
    ];
  }
}
