// Games whose dice and board bring up the facts that their players need.

import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { household, playing } from "../../../lib/playing.js";
import { go } from "../../../lib/router.js";
import { t } from "../../../lib/words.js";
import { dropdown } from "../../../ui/controls.js";

/** @import {OwnGrid} from "../../../generated/api.js" */

/**
 * @param {() => Promise<string | undefined>} somebody gives the learner who is to play
 */
export function madeGames(somebody) {
  /** @type {string | null} */
  let chosen = null;
  return (/** @type {OwnGrid["topic"]} */ topic) => {
    const others = household().learners.filter(({ id }) => id !== playing()?.id);
    /** @param {string} game */
    async function begin(game) {
      const learner_id = await somebody();
      if (!learner_id) return;
      const partner = chosen === learner_id ? null : chosen;
      go(`room/${(await ask("begin_made_game", { learner_id, game, topic, partner })).id}`);
    }
    const games = {
      rows: t("Three in a Row"),
      powers: topic === "powers" ? t("Powers") : t("Hit the Target"),
    };
    /** @type {[string | null, string][]} */
    const partners = others.map(({ id, name }) => [id, t("Against {name}", { name })]);
    return h(
      "section.card.stack",
      { key: "made" },
      h("h2", null, t("A game made for you")),
      h(
        ".row",
        { style: { "align-items": "stretch" } },
        Object.entries(games).map(([game, title]) =>
          h("button.grow", { onclick: () => begin(game) }, title),
        ),
      ),
      playing() &&
        others.length > 0 &&
        dropdown(
          t("Who plays"),
          [[null, t("Against a bot")], ...partners],
          chosen,
          (id) => {
            chosen = id;
          },
          "bare",
        ),
    );
  };
}
