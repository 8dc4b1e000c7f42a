// A knockout's bracket and its plate, each as a tree. The server says where each box stands.

import { h } from "../../lib/dom.js";
import { t, tIn } from "../../lib/words.js";
import { side } from "./boards.js";

/** @import {Box, TournamentView} from "../../generated/api.js" */
/** @import {OnTap} from "./boards.js" */

/**
 * @param {TournamentView} view
 * @param {OnTap} onTap
 */
export function bracket(view, onTap) {
  return [tree(t("The bracket"), view.cup), tree(t("The plate"), view.plate)];

  /**
   * @param {string} title
   * @param {Box[]} boxes
   */
  function tree(title, boxes) {
    const rounds = [...new Set(boxes.map(({ round }) => round))].sort((a, b) => a - b);
    const rows = Math.max(...boxes.map(({ row }) => row)) + 1;
    const column = (/** @type {number} */ round) =>
      h(
        ".bracket-round",
        null,
        h("h3", null, t("Round {number}", { number: round })),
        h(
          "ul",
          null,
          boxes.filter((box) => box.round === round).map((box) => tie(box, rounds)),
        ),
      );
    return (
      boxes.length > 0 &&
      h(
        "section.card.stack",
        { key: title },
        h("h2", null, title),
        h(
          ".bracket",
          { style: { "--rows": rows }, tabindex: 0, role: "group", "aria-label": title },
          rounds.map(column),
        ),
      )
    );
  }

  /**
   * @param {Box} box
   * @param {number[]} rounds
   */
  function tie({ round, table, players, row, leads_to }, rounds) {
    const match = view.matches.find((each) => each.round === round && each.table === table);
    const [nextRound, nextRow] = leads_to ?? [round, row];
    const style = {
      "--row": row,
      "--rise": Math.abs(nextRow - row),
      "--run": rounds.indexOf(nextRound) - rounds.indexOf(round),
    };
    const sides = [0, 1].map((at) => {
      const player = players[at];
      if (typeof player === "number") return side(view, player, match);
      const isBye = at === 1 && players.length === 1;
      return h(
        "span.side",
        null,
        isBye && h("small", null, tIn("a knockout's place with no opponent", "Bye")),
      );
    });
    return h(
      "li",
      { key: table, style, class: leads_to && (nextRow < row ? "leads up" : "leads") },
      match && match.second !== null
        ? h("button.match", { onclick: () => onTap(match) }, sides)
        : h(".match", null, sides),
    );
  }
}
