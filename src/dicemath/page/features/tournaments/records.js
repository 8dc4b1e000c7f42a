// Tournaments on other screens: a teacher's list, and a class's report.
// Each piece fetches what it needs, and is empty until that has come.

import { ask, whenAnswered } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { href } from "../../lib/router.js";
import { listed, t, tn } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { showOlder } from "../../ui/show-older.js";
import { placeOf, tally } from "../learners/tournaments.js";
import { standingsTable } from "./standings.js";

/** @import {TournamentSummary} from "../../generated/api.js" */

const AT_FIRST = 4;

/**
 * @param {string | null} class_id
 * @param {() => void} redraw
 */
export function tournamentList(class_id, redraw) {
  const row = (/** @type {TournamentSummary} */ { id, name, game, players, winners, finished }) =>
    h(
      "li",
      { key: id },
      h(
        "a",
        { href: href(`tournament/${id}`) },
        h("b", null, name),
        h("small", null, `${game} · ${tn("{count} player", "{count} players", players)}`),
      ),
      winners.length > 0
        ? h("span.tag", null, icon("star"), listed(winners.map(shortName)))
        : !finished && h("span.tag", null, t("Under way")),
    );
  const start = href(class_id ? `tournament?class_id=${class_id}` : "tournament");
  /** @type {{found: TournamentSummary[], hasOlder: boolean} | undefined} */
  let list;
  const load = async (/** @type {number} */ most) => {
    const found = await ask("list_tournaments", { ...(class_id && { class_id }), most: most + 1 });
    list = { found: found.slice(0, most), hasOlder: found.length > most };
    redraw();
  };
  load(AT_FIRST);
  return ({ evenIfEmpty = true } = {}) =>
    list &&
    (evenIfEmpty || list.found.length > 0) &&
    h(
      "section.card.stack",
      { key: "tournaments" },
      h(
        ".row.spread",
        null,
        h("h2", null, t("Tournaments")),
        h("a.button", { href: start }, icon("flag"), t("Start a tournament")),
      ),
      list.found.length
        ? h("ul.tournament-list", null, list.found.map(row))
        : h("p.muted", null, t("A league or a knockout, for one lunchtime or a whole term.")),
      list.hasOlder && showOlder(list.found, load),
    );
}

/**
 * @param {string} class_id
 * @param {() => void} redraw
 */
export function classTournaments(class_id, redraw) {
  return whenAnswered(ask("class_tournaments", { class_id }), redraw, ({ tournaments, pupils }) => {
    const heads = [t("Pupil"), ...tournaments.map(({ name }) => name), t("Rating")];
    const row = (/** @type {typeof pupils[0]} */ { name, places, ratings }) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, shortName(name)),
        places.map((own) => h("td", null, own && [placeOf(own), h("small", null, tally(own))])),
        h(
          "td",
          null,
          ratings.map(({ game, rating }) => [rating, h("small", null, game)]),
        ),
      );
    return (
      tournaments.length > 0 &&
      h(
        "section.card.stack.tournament-results",
        { key: "tournaments", tabindex: 0, "aria-label": t("Tournaments") },
        h("h2", null, t("Tournaments")),
        standingsTable(heads, pupils.map(row)),
      )
    );
  });
}
