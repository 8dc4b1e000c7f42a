// What the projector shows of a tournament: who sits where, the leaders, the bracket, the winners.

import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { listed, t, tIn, tn } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { maths } from "../../ui/maths.js";

/** @import {MatchView, TournamentView} from "../../generated/api.js" */
/** @typedef {(match: MatchView) => unknown} OnTap */

const MOST_IN_A_COLUMN = 16;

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
          h("span", null, t("Table {number}", { number: match.table })),
          h("span", null, note(match)),
        ),
        sides(view, match),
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
          names: listed(resting.map(({ first }) => view.entrants[first].name)),
        }),
      ),
  ];
}

/** @param {MatchView} match */
function note({ outcome, plate }) {
  if (outcome === "draw") return t("A draw");
  if (outcome === "not_played") return t("Not played");
  return plate && tIn("a knockout's second cup", "Plate");
}

/**
 * The one who starts is on top.
 * @param {TournamentView} view
 * @param {MatchView} match
 */
function sides(view, { first, second, outcome, scores }) {
  return [first, second].map((player, side) => {
    const won = outcome === ["first", "second"][side];
    return (
      player !== null &&
      h(
        "span.side",
        { class: won && "won" },
        h("b", { translate: "no" }, shortName(view.entrants[player].name)),
        won && [icon("star"), h("span.unseen", null, t("Winner"))],
        scores && !outcome && h("span.score", null, scores[side]),
      )
    );
  });
}

/** @param {TournamentView} view */
export function leaders(view) {
  return (
    view.leaders.length > 0 &&
    h(
      "section.card.stack",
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
            h("b", { translate: "no" }, shortName(view.entrants[entrant].name)),
            h("span.muted", null, tn("{count} point", "{count} points", points)),
          ),
        ),
      ),
    )
  );
}

/**
 * @param {TournamentView} view
 * @param {OnTap} onTap
 */
export function bracket(view, onTap) {
  return [false, true].map((plate) => {
    const rounds = Array.from({ length: view.round }, (_, before) =>
      view.matches.filter((match) => match.round === before + 1 && match.plate === plate),
    ).filter(({ length }) => length > 0 && length <= MOST_IN_A_COLUMN);
    const tie = (/** @type {MatchView} */ match) =>
      h(
        "li",
        null,
        h(
          "button.match",
          { onclick: () => onTap(match), disabled: match.second === null },
          sides(view, match),
        ),
      );
    const column = (/** @type {MatchView[]} */ matches) =>
      h(
        ".bracket-round",
        null,
        h("h3", null, t("Round {number}", { number: matches[0].round })),
        h("ul", null, matches.map(tie)),
      );
    return (
      rounds.length > 0 &&
      h(
        "section.card.stack",
        { key: plate },
        h("h2", null, plate ? t("The plate") : t("The bracket")),
        h(".bracket", null, rounds.map(column)),
      )
    );
  });
}

/** @param {TournamentView} view */
export function champions({ winners, plate_winner, cleverest, entrants }) {
  const name = (/** @type {number} */ entrant) => entrants[entrant].name;
  return h(
    "section.felt.champions",
    null,
    icon("star"),
    h("p", null, tn("Our champion", "Our {count} champions", winners.length)),
    h("h2", { translate: "no" }, listed(winners.map(name))),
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
