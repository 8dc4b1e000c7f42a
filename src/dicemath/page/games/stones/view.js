// The screen of Stepping Stones. It can be played without reading: the words are also pictures.

import { afterGame } from "../../features/play/room/ending.js";
import { victory } from "../../features/play/room/victory.js";
import { h } from "../../lib/dom.js";
import { play } from "../../lib/sound.js";
import { announce } from "../../lib/voice.js";
import { listed, t, tn } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";
import { confetti } from "../../ui/confetti.js";
import { die } from "../../ui/die.js";
import { seatClass } from "../../ui/marker.js";
import { maths, spoken } from "../../ui/maths.js";
import { scoringDice } from "../../ui/target.js";
import { diceToTap, isMyTurn, sumPad } from "./sum.js";
import { isHopping, playerFace, track } from "./track.js";

export { onKey } from "./sum.js";

/** @import {Client} from "./client.js" */
/** @import {View} from "../../generated/stones.js" */

const UNROLLED = [null, null, null, null, null];

export const heading = () => t("Stepping Stones");

/** @param {Client} client */
export function draw(client) {
  const { game } = client;
  return h(
    ".stones",
    null,
    track(client),
    h(
      "section.felt",
      { "aria-label": t("The table"), measured: true },
      h(".stones-aim", null, targetDie(game.target, game.number), spots(game.target), hits(client)),
      isMyTurn(client)
        ? diceToTap(client)
        : scoringDice(game.number ? game.left : UNROLLED, game.number),
    ),
    !isHopping(client) && victory(client, game.winner),
    h("section.console", { "aria-label": t("Your move") }, controls(client)),
  );
}

/** @param {Client} client */
export function mini(client) {
  const named = client.game.players.map(({ seat }) =>
    h("p", { key: seat }, playerFace(client, seat, "calm"), h("b", null, client.label(seat))),
  );
  return h(".stones-mini", null, h(".row.spread", null, named), track(client));
}

/**
 * The blue die alone, with no word beside it.
 * @param {number | null} value
 * @param {number} [key]
 */
function targetDie(value, key) {
  const label = t("Target: {target}", { target: value ?? t("not rolled yet") });
  const drawn = die(value, { sides: 12, colour: "blue", tumble: 0 });
  return h("span.target-die", { key, role: "img", "aria-label": label }, drawn);
}

/** The target again, in fives, for a child who counts. @param {number | null} count */
function spots(count) {
  const each = Array.from({ length: count ?? 0 }, () => h("i"));
  return count !== null && h(".spots", { "aria-hidden": true }, each);
}

/** Who has kept which dice from this roll. @param {Client} client */
function hits(client) {
  const kept = client.game.hits.map(({ seat, typeset }) =>
    h("li", { key: seat }, playerFace(client, seat, "cheering"), maths(typeset)),
  );
  return kept.length > 0 && h("ul.hits", null, kept);
}

/** @param {Client} client */
function controls(client) {
  const { phase, turn, winner } = client.game;
  if (turn === null) return afterGame(client, winner);
  const whose = h(
    "p.whose",
    { key: turn, class: seatClass(turn) },
    playerFace(client, turn, phase === "playing" ? "thinking" : "calm"),
    h("span", null, turnWords(client, turn)),
  );
  if (isMyTurn(client)) return [client.room.mine.length > 1 && whose, sumPad(client)];
  const roll = () => client.act("RollDice", {}, turn);
  return [
    whose,
    phase === "rolling" &&
      client.holds(turn) &&
      h(
        "button.primary.big.roll-button",
        { autofocus: true, onclick: roll },
        h("span", { "aria-hidden": true }, die(5), die(2)),
        t("Roll the dice"),
      ),
  ];
}

/**
 * @param {Client} client
 * @param {number} seat
 */
function turnWords(client, seat) {
  return client.isYou(seat) ? t("Your turn") : t("{name}'s turn", { name: client.nameOf(seat) });
}

/**
 * @param {Client} client
 * @param {View | null} before
 */
export function narrate(client, before) {
  const { game, local } = client;
  if (!before) return;
  const isNewRoll = game.number !== before.number;
  if (isNewRoll) {
    play("roll");
    announce(t("The target is {target}.", { target: game.target ?? "" }));
  }
  for (const { seat, typeset, dice } of game.hits.slice(isNewRoll ? 0 : before.hits.length)) {
    const from = before.players.find((player) => player.seat === seat)?.steps ?? 0;
    local.hops = { ...local.hops, [seat]: { from, at: performance.now() } };
    play("point");
    announce(spoken(`${typeset} = ${game.target}`));
    announce(tn("{count} hop!", "{count} hops!", dice.length));
  }
  if (game.turn !== null && game.turn !== before.turn) announce(turnWords(client, game.turn));
  if (isMyTurn(client) && (isNewRoll || game.turn !== before.turn))
    announce(t("The dice are {dice}.", { dice: listed(game.left) }));
  if (isMyTurn(client) && game.hint.length && !before.hint.length)
    announce(t("Try {dice}.", { dice: listed(game.hint) }));
  if (game.winner !== null && before.winner === null) {
    const name = client.nameOf(game.winner);
    announce(
      client.isYou(game.winner) ? t("You win the game!") : t("{name} wins the game!", { name }),
    );
    if (client.seat(game.winner)?.bot) return;
    play("win");
    confetti();
  }
}

/** @returns {import("../../features/play/guide/guide.js").Guide} */
export function tutorial() {
  const sum = h(
    "p.stones-sum",
    null,
    die(4),
    h("span", null, "+"),
    die(3),
    h("span", null, "="),
    h("b", null, "7"),
  );
  const stones = [1, 2].map((step) => h("span.stone", null, String(step)));
  return {
    teaches: ["stones"],
    steps: () => [
      {
        picture: h(".stones-guide", null, targetDie(7), sum),
        says: t("Tap dice that make the blue number."),
        button: t("Next"),
      },
      {
        picture: h(
          ".stones-guide",
          null,
          scoringDice([4, 3]),
          h(".row", null, face("pip", "cheering"), stones),
        ),
        says: t("Hop a stone for each die. The first to the flag wins!"),
        button: t("Play"),
        sound: "point",
      },
    ],
  };
}
