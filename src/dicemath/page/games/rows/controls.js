// What this screen's players can do, and the plays that have just been made.

import { afterGame } from "../../features/play/room/ending.js";
import { h } from "../../lib/dom.js";
import { rich, t, tn } from "../../lib/words.js";
import { confirm } from "../../ui/dialog.js";
import { die } from "../../ui/die.js";
import { dieFaces } from "../../ui/die-faces.js";
import { icon, iconButton } from "../../ui/icon.js";
import { marker } from "../../ui/marker.js";
import { maths } from "../../ui/maths.js";
import { answerPad } from "../../ui/pad/answer-pad.js";
import { realDice, retypeButton } from "../../ui/pad/real-dice.js";
import { aim, isMyPlay, latestOfEachSide, rebuilt } from "./choosing.js";
import { hintButton } from "./hints.js";
import { firstWords, whyNoCover } from "./words.js";

/** @import {Client} from "./client.js" */
/** @import {Moves, TurnView, View} from "../../generated/rows.js" */

const PLAYS_LISTED = 3;

/**
 * @param {Client} client
 * @param {View} game
 */
export function controls(client, game) {
  const { turn } = game;
  if (turn && isMyPlay(client)) return pad(client, game, turn);
  const asker = whoTakesBack(client, game);
  return [
    plays(client, game),
    turn && game.settings.own_dice && dieFaces(game.settings.own_dice),
    game.ending && afterGame(client, game.ending.winner),
    turn &&
      h(
        ".actions",
        { class: game.settings.dice.length > 3 && "many-dice" },
        action(client, game, turn),
        asker !== undefined &&
          iconButton("undo", t("Take back"), () =>
            client.act("Propose", { what: "take_back" }, asker),
          ),
      ),
  ];
}

/**
 * The dice, blank until they are rolled.
 * @param {View} game
 * @param {TurnView} turn
 */
export function dice({ settings }, turn) {
  return h(
    ".scoring-dice",
    { style: { "--count": settings.dice.length } },
    settings.dice.map((sides, tumble) =>
      h(
        "span",
        { onclick: () => reachFor(tumble) },
        die(turn.dice?.[tumble] ?? null, {
          sides,
          numeral: !!settings.own_dice,
          tumble,
          key: `${turn.number} ${tumble}`,
        }),
      ),
    ),
  );
}

/**
 * Children reach for the big dice, so touching one does what its key does, or else rolls.
 * @param {number} place
 */
function reachFor(place) {
  const keys = document.querySelectorAll(".rows-console .die-key");
  /** @type {HTMLElement | null} */ (
    keys[place] ?? document.querySelector(".roll-button")
  )?.click();
}

/**
 * A question that one side has put to the other.
 * @param {Client} client
 * @param {View} game
 */
export function question(client, { proposal, sides }) {
  if (!proposal || !client.room.mine.length) return null;
  const [asker, asked] = [proposal.seat, 1 - proposal.seat];
  if (client.seat(asked)?.bot) return null;
  // On a phone the question lies over the scores.
  const score = `${sides[asker].score}–${sides[asked].score}`;
  const name = client.nameOf(asker);
  const wish =
    proposal.what === "end"
      ? t("{name} asks to stop at {score}.", { name, score })
      : t("{name} asks to take back a move.", { name });
  const agree = { onclick: () => client.act("Agree", { what: proposal.what }, asked) };
  const disagree = (/** @type {number} */ seat) => ({
    onclick: () => client.act("Disagree", {}, seat),
  });
  return h(
    ".banner",
    { role: "alert" },
    client.holds(asked)
      ? [
          h("span", null, wish),
          h(
            ".row",
            null,
            h("button.primary", agree, t("Agree")),
            h("button", disagree(asked), t("No")),
          ),
        ]
      : [
          h("span", null, t("Asking {name}…", { name: client.nameOf(asked) })),
          h("button", disagree(asker), t("Cancel")),
        ],
  );
}

/**
 * @param {Client} client
 * @param {() => void} close
 */
export function menu(client, close) {
  const game = client.game;
  const { mine } = client.room;
  if (!game.turn || !mine.length || client.room.paused) return null;
  const seat = client.holds(game.turn.side) ? game.turn.side : mine[0];
  const asker = whoTakesBack(client, game);
  const propose =
    (/** @type {Moves["Propose"]["what"]} */ what, /** @type {number} */ by) => () => {
      close();
      client.act("Propose", { what }, by);
    };
  const resign = async () => {
    close();
    const detail = t("{name} will win, whatever the score.", { name: client.nameOf(1 - seat) });
    if (await confirm(t("Resign?"), detail, t("Resign"))) client.act("Resign", {}, seat);
  };
  return [
    asker !== undefined &&
      h("button", { onclick: propose("take_back", asker) }, icon("undo"), t("Take back a move")),
    h("button", { onclick: propose("end", seat) }, icon("check"), t("Ask to end the game here")),
    h(
      "button.danger",
      { onclick: resign },
      icon("flag"),
      mine.length > 1 ? t("Resign for {name}", { name: client.nameOf(seat) }) : t("Resign"),
    ),
  ];
}

/** @param {Client} client */
export function tools({ game, room, act }) {
  const [seat] = room.mine;
  return game.may_retype && seat !== undefined && retypeButton(() => act("Retype", {}, seat));
}

/**
 * On a shared screen, it is the latest move that gets taken back.
 * @param {Client} client
 * @param {View} game
 */
function whoTakesBack({ room }, { plays, sides }) {
  const seat = room.mine.length > 1 ? plays.at(-1)?.side : room.mine[0];
  return seat !== undefined && sides[seat].may_take_back ? seat : undefined;
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {TurnView} turn
 */
function action(client, game, turn) {
  const { mine } = client.room;
  const act = (/** @type {"RollDice" | "Spend" | "HandOver"} */ move) => () =>
    client.act(move, {}, turn.side);
  if (game.phase === "roll" && game.settings.real_dice && mine.length) {
    const { mistyped } = client.local;
    const labels = game.settings.dice.map((sides, at) => ({
      label: tn("Die {number}, with {count} side", "Die {number}, with {count} sides", sides, {
        number: at + 1,
      }),
      was: mistyped?.turn === turn.number ? mistyped.dice[at] : undefined,
    }));
    return realDice(t("Roll, then type in the dice"), labels, (faces) =>
      client.act("RollDice", { faces }, mine[0]),
    );
  }
  if (client.holds(turn.side) && game.phase === "roll") {
    const props = { key: turn.number, autofocus: true, onclick: act("RollDice") };
    return h("button.primary.big.roll-button", props, t("Roll the dice"));
  }
  if (client.holds(turn.side) && game.phase === "choice") {
    return [
      h("button.primary.big", { autofocus: true, onclick: act("Spend") }, t("Use a saved turn")),
      h("button.big", { onclick: act("HandOver") }, t("Keep for later")),
    ];
  }
  return h(".felt.watched", null, dice(game, turn));
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {TurnView} turn
 */
function pad(client, game, turn) {
  return answerPad({
    id: `${client.room.id} ${turn.number} ${turn.side}`,
    mode: "equation",
    prompt: t("Make a number, then tap it"),
    dice: turn.dice ?? [],
    sides: game.settings.dice,
    ops: turn.ops,
    beside: [
      turn.hints && hintButton(client),
      // With no square lit it is the only way on, which one who can't read must be able to see.
      h(
        "button",
        {
          class: turn.hints?.length === 0 && "primary",
          onclick: () => client.act("Pass", {}, turn.side),
        },
        t("Pass"),
      ),
    ],
    onenter: (text) => aim(client, text),
    onchange: (text) => rebuilt(client, text),
  });
}

/**
 * A small screen has room only for each side's latest.
 * @param {Client} client
 * @param {View} game
 */
function plays(client, game) {
  if (game.turn && !game.plays.length) return h("p.first-words", null, firstWords(game));
  const latest = latestOfEachSide(game);
  const shown = game.plays.filter(
    (play, at) => latest.includes(play) || at >= game.plays.length - PLAYS_LISTED,
  );
  return h(
    "ol.plays",
    { "aria-label": t("The latest plays") },
    shown.map((play) => {
      const equation = play.equation && maths(play.equation, play.makes ?? "");
      return h(
        "li",
        { key: play.number, class: [latest.includes(play) && "latest", play.passed && "passed"] },
        marker(play.side),
        play.passed
          ? h(
              "span",
              null,
              whyNoCover(client, play),
              equation &&
                client.mayBlame(play.side) && [" ", rich("There was {equation}", { equation })],
            )
          : [h("span.muted", null, client.label(play.side), " "), equation],
        play.rows > 0 &&
          h(
            "span.tag",
            null,
            play.rows > 1 ? tn("{count} row!", "{count} rows!", play.rows) : t("A row!"),
          ),
      );
    }),
  );
}
