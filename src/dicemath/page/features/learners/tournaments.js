// A learner's places in tournaments.

import { ask, whenAnswered } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/words.js";

/** @import {OwnPlace} from "../../generated/api.js" */

/**
 * @param {string} learner_id
 * @param {() => void} redraw
 */
export function learnerTournaments(learner_id, redraw) {
  const row = (/** @type {OwnPlace} */ own) =>
    h(
      "li",
      null,
      h(
        "span",
        null,
        h("b", null, own.tournament),
        h("small", null, `${own.game} · ${tally(own)}`),
      ),
      h("span.tag", null, placeOf(own)),
    );
  return whenAnswered(
    ask("learner_tournaments", { learner_id }),
    redraw,
    ({ places, ratings }) =>
      places.length > 0 &&
      h(
        "section.card.stack",
        { key: "tournaments" },
        h("h2", null, t("Tournaments")),
        h("ul.tournament-list", null, places.map(row)),
        ratings.map(({ game, rating }) =>
          h("p", null, t("Rating in {game}: {rating}", { game, rating })),
        ),
        ratings.length > 0 &&
          h("p.muted", null, t("Everyone starts at 1500. Other players never see a rating.")),
      ),
  );
}

/** @param {OwnPlace} own */
export function placeOf({ place, players }) {
  return place === null ? t("No result yet") : t("Place {place} of {players}", { place, players });
}

/** @param {{won: number, drawn: number, lost: number}} games */
export function tally({ won, drawn, lost }) {
  return [
    tn("{count} game", "{count} games", won + drawn + lost),
    tn("{count} win", "{count} wins", won),
  ].join(" · ");
}
