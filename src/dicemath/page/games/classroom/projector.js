// The screen that the whole class sees. It never says who was wrong, or who is last.

import { goalBar, isReached } from "../../features/lessons/scores.js";
import { keepAwake } from "../../lib/awake.js";
import { h } from "../../lib/dom.js";
import { listed, rich, t, tn } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { maths } from "../../ui/maths.js";
import { operatorsIn } from "../../ui/operators.js";
import { answerPad } from "../../ui/pad/answer-pad.js";
import { realDice, scoringFields, targetFields } from "../../ui/pad/real-dice.js";
import { hasTwoTargetDice, rulesLine, unrolled } from "../../ui/roll-rules.js";
import { controls } from "./controls.js";
import { gathering } from "./gathering.js";
import { tables } from "./pairs.js";
import { theClock, theRoll, timeIsUp } from "./pieces.js";
import { gallery, line } from "./slides.js";
import { projected } from "./together/together.js";

/** @import {Client} from "./client.js" */
/** @import {Board, Settings, View} from "../../generated/classroom.js" */

const CALLS_SHOWN = 4;

/**
 * @param {Client} client
 * @param {Board} board
 */
export function projector(client, board) {
  keepAwake();
  const { phase, goal } = client.game;
  const showsGoal = phase !== "finished" && !board.pairing;
  return h(
    ".projector",
    null,
    stage(client, board),
    h(".class-foot", null, showsGoal && goalBar(goal), controls(client)),
  );
}

/**
 * @param {Client} client
 * @param {Board} board
 */
function stage(client, board) {
  const game = client.game;
  if (game.together) return projected(client, game.together);
  if (board.pairing) return tables(client, board.pairing);
  if (game.phase === "lobby") return gathering(client);
  if (game.phase === "finished") return finale(client, game, board);
  if (client.room.paused)
    return h(
      "section.felt.interlude",
      null,
      h("h2", null, t("Paused")),
      h("p", null, t("The teacher has stopped the clock.")),
    );
  if (game.phase === "open") return round(client, game, board);
  if (board.review)
    return board.review.slide === "line"
      ? line(client, board.review)
      : gallery(client, board.review);
  if (game.phase === "typing" && client.room.host)
    return h("section.felt.interlude", null, typeRoll(client, board));
  return h("section.felt.interlude", null, h("h2", null, t("Shaking the dice…")));
}

/**
 * @param {Client} client
 * @param {Board} board
 */
export function typeRoll(client, board) {
  /** @type {Settings} */
  const settings = JSON.parse(client.room.host?.settings ?? "{}");
  const byNumber = !hasTwoTargetDice(settings.target) || !!client.local.byNumber;
  const { mistyped } = client.local;
  const was = mistyped?.number === client.game.number ? mistyped.roll : null;
  const aim = targetFields(!byNumber, byNumber ? [was?.target] : was?.target_dice);
  const dice = scoringFields(unrolled(settings).length, was?.dice);
  const send = (/** @type {number[]} */ faces) =>
    client.act("TypeRoll", {
      target: byNumber ? faces[0] : [faces[0], faces[1]],
      dice: faces.slice(aim.length),
    });
  const swap = () => {
    client.local.byNumber = !byNumber;
    client.redraw();
  };
  return [
    board.roll_failed && h("p.notice", null, t("Those dice make no equation. Try others.")),
    realDice(
      byNumber ? t("Type the target, then the dice") : t("Type the roll"),
      [...aim, ...dice],
      send,
    ),
    hasTwoTargetDice(settings.target) &&
      h(
        "button.quiet",
        { onclick: swap },
        byNumber ? t("Use the target dice") : t("Type any target instead"),
      ),
  ];
}

/** The keypad for what the class calls out, while there is need of it. @param {Client} client */
export function callOutPad(client) {
  const { roll, number, board, phase } = client.game;
  if (
    !roll ||
    phase !== "open" ||
    !client.room.host ||
    (board?.present && !client.local.callingOut)
  )
    return null;
  const send = async (/** @type {string} */ text) => {
    const refusal = await client.send("CallOut", { text });
    // Out of the field, so that Space advances again.
    if (!refusal) /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    return refusal;
  };
  const pad = answerPad({
    id: `${client.room.id} ${number}`,
    mode: "equation",
    prompt: t("What did they call out?"),
    dice: roll.dice,
    ops: roll.ops,
    whole: roll.whole,
    go: t("Add"),
    send,
  });
  return h("section.card.call-out", { "aria-label": t("Called-out answers") }, pad);
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {Board} board
 */
function round(client, game, board) {
  const { present, answered, called_out } = board;
  const [isUp, pad] = [timeIsUp(client), callOutPad(client)];
  const signs = h(
    "span",
    null,
    operatorsIn(game.roll?.ops ?? "").map(({ inList }) => h("b", null, inList)),
  );
  const said = present ? t("Time! Gathering the answers…") : t("Time! Call out your answers.");
  return h(
    ".class-round",
    { class: pad && "with-pad", style: { "--dice": game.roll?.dice.length } },
    h(
      "section.felt",
      null,
      h(
        ".question",
        null,
        theRoll(game),
        game.roll?.own_dice &&
          !isUp &&
          h(
            "p.own-dice",
            null,
            h("b", null, t("Your own dice are on your screen.")),
            h("span", null, t("No screen? Use the dice above.")),
          ),
        h(
          "p.allowed",
          null,
          isUp
            ? said
            : game.roll &&
                rulesLine(
                  game.roll,
                  signs,
                  rich("Use each white die once: {operations}", { operations: signs }),
                ),
        ),
      ),
      h(
        ".tally",
        null,
        theClock(client),
        present > 0 && [
          h(
            "p",
            null,
            rich("{answered} of {present}", {
              answered: h("b", { key: answered }, answered),
              present,
            }),
            h("span", null, tn("have answered", "have answered", answered)),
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
            .slice(-CALLS_SHOWN)
            .map(({ typeset }) => h("li.shout", { key: typeset }, maths(typeset))),
        ),
    ),
    pad,
  );
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {Board} board
 */
function finale(client, { goal, number }, { ways, top }) {
  const place = (/** @type {[number, number[]]} */ [score, seats]) => {
    const names =
      seats.length > 6
        ? tn("{count} of us", "{count} of us", seats.length)
        : listed(seats.map((seat) => client.nameOf(seat)));
    return h("li", null, h("b", null, score, icon("star")), h("span", null, names));
  };
  return h(
    "section.felt.finale",
    null,
    h("h2", null, isReached(goal) ? t("We did it!") : t("Well played, everyone!")),
    !!goal?.earned && [
      h("p.grand-total", null, icon("star"), goal.earned),
      h(
        "p",
        null,
        tn(
          "stars together, and {count} different way in {rounds}",
          "stars together, and {count} different ways in {rounds}",
          ways ?? 0,
          { rounds: tn("{count} round", "{count} rounds", number) },
        ),
      ),
      goalBar(goal),
    ],
    top.length > 0 &&
      !!client.room.host &&
      h("ol.podium", { "aria-label": t("Top three") }, top.map(place)),
  );
}
