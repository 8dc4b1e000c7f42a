// The screen that the whole class sees. It never says who was wrong, or who is last.

import { h } from "../../lib/dom.js";
import { counted, listed } from "../../lib/voice.js";
import { answerPad } from "../../parts/answer-pad.js";
import { die } from "../../parts/die.js";
import { icon } from "../../parts/icon.js";
import { invite } from "../../parts/invite.js";
import { marker } from "../../parts/marker.js";
import { maths } from "../../parts/maths.js";
import { realDice } from "../../parts/real-dice.js";
import { controls } from "./controls.js";
import { numberLine } from "./number-line.js";
import { tables } from "./pairs.js";
import { goalBar, howFar, isReached, stars, theClock, theRoll, timeIsUp } from "./pieces.js";

/** @import {Table} from "../../room/table.js" */
/** @import {Board, Card, Review, View} from "./types.js" */

const SIGNS = /** @type {Record<string, string>} */ ({
  "+": "+",
  "-": "−",
  "*": "×",
  "/": "÷",
  "^": "powers",
});

/**
 * @param {Table} table
 * @param {Board} board
 */
export function projector(table, board) {
  const { phase, goal } = table.game;
  const showsGoal = phase !== "finished" && !board.pairing;
  return h(
    ".projector",
    null,
    stage(table, board),
    h(".class-foot", null, showsGoal && goalBar(goal), controls(table)),
  );
}

/**
 * @param {Table} table
 * @param {Board} board
 */
function stage(table, board) {
  /** @type {View} */
  const game = table.game;
  if (board.pairing) return tables(table, board.pairing);
  if (game.phase === "lobby") return gathering(table);
  if (game.phase === "finished") return finale(table, game, board);
  if (table.room.paused) return h("section.felt.interlude", null, h("h2", null, "Paused"));
  if (game.phase === "open") return round(table, game, board);
  if (board.review)
    return board.review.slide === "line"
      ? line(game, board, board.review)
      : gallery(table, board.review);
  if (game.phase === "typing" && table.room.host)
    return h("section.felt.interlude", null, typeRoll(table, board));
  return h("section.felt.interlude", null, h("h2", null, "Shaking the dice…"));
}

/** @param {Table} table */
function gathering({ room }) {
  const here = room.seats.filter(({ held }) => held);
  const sizeOf = (/** @type {number} */ seat) =>
    room.host?.members.filter((m) => m.seat === seat && m.status === "in").length ?? 1;
  return h(
    ".gathering",
    null,
    h("section.felt", null, invite(room.code)),
    h(
      "section.card",
      { style: { "--room": 1 / Math.sqrt(here.length || 1) } },
      h(
        "h2",
        null,
        here.length
          ? `${counted(here.length, room.teams ? "team" : "pupil")} here`
          : "Who's playing?",
      ),
      here.length
        ? h(
            "ul.arrivals",
            { tabindex: 0, "aria-label": "Who is here" },
            here.map(({ seat, name }) =>
              h(
                "li",
                { key: seat },
                marker(seat),
                name,
                sizeOf(seat) > 1 && h("small", null, `×${sizeOf(seat)}`),
              ),
            ),
          )
        : h(
            ".nobody-yet",
            null,
            h(
              ".row",
              { "aria-hidden": true },
              die(7, { sides: 12, colour: "blue", tumble: 0 }),
              die(2, { sides: 12, colour: "red", tumble: 1 }),
              die(4, { tumble: 2 }),
            ),
            h("p.waiting", null, "Names appear as pupils join"),
          ),
    ),
  );
}

/**
 * @param {Table} table
 * @param {Board} board
 */
export function typeRoll(table, board) {
  const settings = JSON.parse(table.room.host?.settings ?? "{}");
  const byNumber = settings.target === "fixed" || !!table.local.byNumber;
  const aim = byNumber
    ? [{ label: "Target", colour: "blue wide" }]
    : [
        { label: "Blue die", colour: "blue" },
        { label: "Red die", colour: "red" },
      ];
  const dice = settings.scoring_dice.map(
    (/** @type {unknown} */ _, /** @type {number} */ place) => ({ label: `Die ${place + 1}` }),
  );
  const send = (/** @type {number[]} */ faces) =>
    table.act("TypeRoll", {
      target: byNumber ? faces[0] : faces.slice(0, 2),
      dice: faces.slice(aim.length),
    });
  const swap = () => {
    table.local.byNumber = !byNumber;
    table.redraw();
  };
  return [
    board.roll_failed && h("p.notice", null, "Those dice make no equation. Try others."),
    realDice(
      byNumber ? "Type the target, then the dice" : "Type the roll",
      [...aim, ...dice],
      send,
    ),
    settings.target !== "fixed" &&
      h(
        "button.quiet",
        { onclick: swap },
        byNumber ? "Use the target dice" : "Type any target instead",
      ),
  ];
}

/** The keypad for what the class calls out, while there is need of it. @param {Table} table */
export function callOutPad(table) {
  /** @type {View} */
  const { roll, number, board, phase } = table.game;
  if (!roll || phase !== "open" || !table.room.host || (board?.present && !table.local.callingOut))
    return null;
  const send = async (/** @type {string} */ text) => {
    const refusal = await table.send("CallOut", { text });
    // Out of the field, so that Space advances again.
    if (!refusal) /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    return refusal;
  };
  const pad = answerPad({
    id: `${table.room.id} ${number}`,
    mode: "equation",
    prompt: "What did they call out?",
    dice: roll.dice,
    ops: roll.ops,
    go: "Add",
    send,
  });
  return h("section.card.call-out", { "aria-label": "Called-out answers" }, pad);
}

/**
 * @param {Table} table
 * @param {View} game
 * @param {Board} board
 */
function round(table, game, board) {
  const { present, answered, called_out } = board;
  const [isUp, pad] = [timeIsUp(table), callOutPad(table)];
  const signs = [...(game.roll?.ops ?? "")].map((op) => h("b", null, SIGNS[op]));
  const said = present ? "Time! Gathering the answers…" : "Time! Call out your answers.";
  return h(
    ".class-round",
    { class: pad && "with-pad" },
    h(
      "section.felt",
      null,
      h(
        ".question",
        null,
        theRoll(game),
        h("p.allowed", null, isUp ? said : ["Use each die once, with ", signs]),
      ),
      h(
        ".tally",
        null,
        theClock(table),
        present > 0 && [
          h(
            "p",
            null,
            h("b", { key: answered }, answered),
            ` of ${present}`,
            h("span", null, "have answered"),
          ),
          h(
            ".lamps",
            {
              "aria-hidden": true,
              style: { "--across": Math.max(6, Math.ceil(Math.sqrt(present * 3))) },
            },
            Array.from({ length: present }, (_, n) => h("i", { class: n < answered && "lit" })),
          ),
        ],
      ),
      called_out.length > 0 &&
        h(
          "ul.called-out",
          null,
          called_out
            .slice(-6)
            .map(({ typeset }) => h("li.shout", { key: typeset }, maths(typeset))),
        ),
    ),
    pad,
  );
}

/**
 * @param {View} game
 * @param {Board} board
 * @param {Review} review
 */
function line(game, board, review) {
  const best = review.spots.filter((spot) => spot.stars === 3);
  const count = best.reduce((sum, spot) => sum + spot.count, 0);
  const who = !board.present ? "We" : `${count} of us`;
  const exact = review.best_away === "0";
  const headline = count
    ? `${who} ${exact ? "hit the target!" : "got as close as can be!"}`
    : exact
      ? "It can be hit! But how?"
      : "How close can it get?";
  const values = best.map(({ value }, place) => [place > 0 && " or ", maths(value)]);
  return h(
    "section.felt.slide",
    { key: "line" },
    h(
      "header",
      null,
      theRoll(game),
      h(
        "div",
        null,
        h("h2", null, headline),
        h("p", null, "Best possible: ", h("b", null, values), `, ${howFar(review.best_away)}`),
      ),
      review.earned > 0 &&
        h(
          "p.earned",
          null,
          `+${review.earned}`,
          icon("star"),
          h("span.unseen", null, " for the class goal"),
        ),
    ),
    numberLine(review.spots, game.roll?.target ?? 0),
  );
}

/**
 * @param {Table} table
 * @param {Review} review
 */
function gallery(table, { found, missed, ways }) {
  const face = (/** @type {Card} */ { typeset, count, stars: earned }) =>
    h(
      "li.way-card",
      {
        key: typeset,
        class: [earned === 3 && "best", !count && "revealed"],
        style: { "--length": typeset.replace(/[\^{} ]/g, "").length },
      },
      maths(typeset),
      h(
        ".row.spread",
        null,
        stars(earned),
        h("b", null, !count ? "A new way!" : table.game.board.present > 0 && `found by ${count}`),
      ),
    );
  const back = (/** @type {number} */ place) =>
    h(
      "li.way-card.face-down",
      { key: place },
      h(
        "button",
        {
          disabled: !table.room.host,
          "aria-label": `Reveal hidden way ${place + 1}`,
          onclick: () => table.act("Reveal", { place }),
        },
        "?",
      ),
    );
  const cards = [
    ...found.filter((card) => card.stars === 3).map(face),
    ...missed.map((card, place) => (card ? face(card) : back(place))),
    ...found.filter((card) => card.stars < 3).map(face),
  ];
  const hidden = missed.filter((card) => !card).length;
  const across = cards.length > 9 ? 4 : cards.length === 4 ? 2 : Math.min(3, cards.length);
  return h(
    "section.felt.slide",
    { key: "ways" },
    h(
      "header",
      null,
      theRoll(table.game),
      h(
        "div",
        null,
        h(
          "h2",
          null,
          ways
            ? `We found ${counted(ways, ways > 1 ? "different way" : "way")}!`
            : "Let's find it together",
        ),
        hidden > 0 && h("p", null, `${counted(hidden, "best way")} still hiding. Any ideas?`),
      ),
    ),
    h(
      "ul.way-cards",
      { tabindex: 0, "aria-label": "The ways", style: { "--across": across } },
      cards,
    ),
  );
}

/**
 * @param {Table} table
 * @param {View} game
 * @param {Board} board
 */
function finale(table, { goal, number }, { ways, top }) {
  const place = (/** @type {[number, number[]]} */ [score, seats]) => {
    const names =
      seats.length > 6 ? `${seats.length} of us` : listed(seats.map((seat) => table.name(seat)));
    return h("li", null, h("b", null, score, icon("star")), h("span", null, names));
  };
  return h(
    "section.felt.finale",
    null,
    h("h2", null, isReached(goal) ? "We did it!" : "Well played, everyone!"),
    !!goal?.earned && [
      h("p.grand-total", null, icon("star"), goal.earned),
      h(
        "p",
        null,
        `stars together, and ${counted(ways ?? 0, "different way")} in ${counted(number, "round")}`,
      ),
      goalBar(goal),
    ],
    top.length > 0 &&
      !!table.room.host &&
      h("ol.podium", { "aria-label": "Top three" }, top.map(place)),
  );
}
