// One turn of Three in a Row in review: the board as its player saw it, and what was missed.

import { h, loadStyle } from "../../lib/dom.js";
import { asset } from "../../lib/router.js";
import { listed, t, tIn } from "../../lib/words.js";
import { die } from "../../ui/die.js";
import { icon } from "../../ui/icon.js";
import { marker } from "../../ui/marker.js";
import { maths } from "../../ui/maths.js";
import { operatorsIn } from "../../ui/operators.js";
import { board } from "./board.js";
import { whereIs } from "./places.js";

/** @import {StepWords} from "../../ui/coach.js" */
/** @import {Cover, PlayReview} from "../../generated/coach.js" */
/** @import {Settings} from "../../generated/rows.js" */

/** @type {Record<PlayReview["remark"], string>} */
const REMARKS = {
  missed_win: t("A missed win!"),
  missed_block: t("A missed block"),
  missed_play: t("There was a play"),
  no_play: t("No play on this roll"),
  row: t("Three in a row!"),
  block: t("A good block!"),
  cover: t("A square covered"),
};
await loadStyle(asset("games/rows/board.css"));

/** @type {StepWords} */
export const words = {
  unit: tIn("a step of a review", "Turn"),
  previous: t("Previous turn"),
  next: t("Next turn"),
  place: (number, total) => t("Turn {number} of {total}", { number, total }),
};

/**
 * Whether a person missed something here.
 * @param {PlayReview} play
 * @param {number[]} bots their seats
 */
export const teaches = ({ seat, better }, bots) => better !== null && !bots.includes(seat);

/** @param {PlayReview} play */
export function picture({ seat, boards, played, better }) {
  const after = boards.map((small, place) => ({
    ...small,
    marks: small.marks.map((side, cell) => (9 * place + cell === played?.square ? seat : side)),
  }));
  const looks = (/** @type {number} */ square) => [
    square === played?.square && "latest",
    square === better?.square && "suggested",
  ];
  return h(
    ".felt.position.game-rows",
    { role: "img", "aria-label": t("The board") },
    board(after, { looks }),
  );
}

/**
 * @param {PlayReview} play
 * @param {Record<string, string>} names
 * @param {Settings} settings
 */
export function story(play, names, settings) {
  const { seat, dice, played, better, remark } = play;
  const cover = (/** @type {Cover} */ { equation, number, square }) => [
    maths(equation, number),
    h("small", null, t("The {square}", { square: whereIs(play, square) })),
  ];
  return [
    h(
      ".row.spread",
      null,
      h(
        "h2",
        { class: better ? "bad" : (remark === "row" || remark === "block") && "good" },
        REMARKS[remark],
      ),
      h(
        ".scoring-dice",
        null,
        dice.map((face, at) => die(face, { sides: settings.dice[at] })),
      ),
    ),
    h("p.muted", null, allowed(play)),
    h(
      "ol.calls",
      null,
      h(
        "li",
        null,
        h("span.who", null, marker(seat), names[seat]),
        played ? cover(played) : t("Covered nothing"),
      ),
      better &&
        h(
          "li.ideal",
          null,
          h("span.who", null, icon("star"), t("Could have played")),
          cover(better),
        ),
    ),
  ];
}

/** @param {PlayReview} play */
function allowed({ ops, card }) {
  const signs = listed(operatorsIn(ops).map(({ inList }) => inList));
  return card
    ? t("The process card allowed only {signs}.", { signs })
    : t("This roll could use {signs}.", { signs });
}
