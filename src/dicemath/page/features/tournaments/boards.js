// What the projector shows of a tournament: who sits where, the leaders, the winners.

import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { verbatim } from "../../lib/verbatim.js";
import { listed, t, tIn, tn } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { maths } from "../../ui/maths.js";

/** @import {MatchView, TournamentView} from "../../generated/api.js" */
/** @typedef {(match: MatchView) => unknown} OnTap */

/**
 * Whether it still needs a result. A knockout's draw does.
 * @param {TournamentView} view
 * @param {MatchView} match
 */
export const isOpen = ({ format }, { second, outcome }) =>
  second !== null && (!outcome || (outcome === "draw" && format === "knockout"));

/**
 * @param {TournamentView} view
 * @param {MatchView[]} matches
 * @param {OnTap} onTap
 */
export function tables(view, matches, onTap) {
  const games = matches.filter(({ second }) => second !== null);
  const resting = matches.filter(({ second }) => second === null);
  const card = (/** @type {MatchView} */ match) =>
    h(
      "li",
      { key: `${match.round} ${match.table}` },
      h(
        "button.match",
        { onclick: () => onTap(match), class: match.outcome && "decided" },
        h(
          "small",
          null,
          h(
            "span",
            null,
            match.round !== games.at(-1)?.round &&
              `${t("Round {number}", { number: match.round })} · `,
            t("Table {number}", { number: match.table }),
          ),
          h("span", null, note(view, match)),
        ),
        // The one who starts is on top.
        [match.first, match.second].map((player) => player !== null && side(view, player, match)),
      ),
    );
  return [
    h(
      "ul.matches",
      { class: games.length > 8 ? "many" : games.length < 3 && "few" },
      games.map(card),
    ),
    resting.length > 0 &&
      h(
        "p",
        null,
        t("No game this round: {names}", {
          names: listed(resting.map(({ first }) => shortName(view.entrants[first].name))),
        }),
      ),
  ];
}

/**
 * @param {TournamentView} view
 * @param {MatchView} match
 */
function note({ entrants }, { outcome, plate, first, second }) {
  if (outcome === "draw") return t("A draw");
  if (outcome === "not_played") return t("Not played");
  const isAway = [first, second ?? first].some((n) => entrants[n].attendance === "away");
  if (isAway && !outcome) return tIn("in the register", "Away");
  return plate && tIn("a knockout's second cup", "Plate");
}

/**
 * One player of a match. A walkover has no star.
 * @param {TournamentView} view
 * @param {number} player
 * @param {MatchView} [match]
 */
export function side(view, player, match) {
  const at = Number(player !== match?.first);
  const through = match?.outcome === ["first", "second"][at];
  const won = through && !match?.walkover;
  return h(
    "span.side",
    { class: won && "won" },
    h("b", null, shortName(view.entrants[player].name)),
    won && [icon("star"), h("span.unseen", null, t("Winner"))],
    through && !won && h("small", null, t("Walkover")),
    match?.scores && !match.outcome && h("span.score", null, match.scores[at]),
  );
}

/** @param {TournamentView} view */
export function leaders(view) {
  return (
    view.leaders.length > 0 &&
    h(
      "section.card.row.leading",
      null,
      h("h2", null, t("Leaders")),
      h(
        "ol.leaders",
        null,
        view.leaders.map(({ entrant, place, points }) =>
          h(
            "li",
            { key: entrant },
            h("span.rank", null, place),
            h("b", null, shortName(view.entrants[entrant].name)),
            h("span.muted", null, tn("{count} point", "{count} points", points)),
          ),
        ),
      ),
    )
  );
}

/** @param {TournamentView} view */
export function champions({ winners, plate_winner, cleverest, entrants }) {
  const name = (/** @type {number} */ entrant) => entrants[entrant].name;
  return h(
    "section.felt.champions",
    null,
    icon("star"),
    h("p", null, tn("Our champion", "Our {count} champions", winners.length)),
    h("h2", null, listed(winners.map(name).map(verbatim))),
    plate_winner !== null &&
      h("p", null, t("{name} wins the plate!", { name: name(plate_winner) })),
    cleverest &&
      h(
        "p",
        null,
        t("The cleverest way came from {name}:", { name: name(cleverest.entrant) }),
        " ",
        maths(cleverest.equation),
      ),
  );
}
