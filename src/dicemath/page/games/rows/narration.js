// What has just happened, for screen readers and as sound.

import { play } from "../../lib/sound.js";
import { announce, toast } from "../../lib/voice.js";
import { listed, t } from "../../lib/words.js";
import { confetti } from "../../ui/confetti.js";
import { spoken } from "../../ui/maths.js";
import { whereIs } from "./places.js";
import { cardSays, extraTurns, verdict, whyNoCover } from "./words.js";

/** @import {Client} from "./client.js" */
/** @import {PlayView, View} from "../../generated/rows.js" */

/**
 * @param {Client} client
 * @param {View | null} before
 */
export function narrate(client, before) {
  const game = client.game;
  if (!before) return;
  const [had, has] = [before, game].map(({ plays }) => plays.at(-1)?.number ?? 0);
  if (has < had) toast(t("The move was taken back. The dice stay the same."));
  if (before.proposal && !game.proposal && has === had && !game.ending) toast(t("Play on!"));
  for (const each of game.plays.filter(({ number }) => number > had)) tell(client, game, each);
  game.boards.forEach((small, place) => {
    if (small.closed && !small.rows.length && !before.boards[place]?.closed)
      announce(t("Nobody can win that board now, so it is closed."));
  });
  if (game.overtime && !before.overtime) announce(t("Time's up: these are the last turns."));

  const { turn } = game;
  const isNewTurn = turn && (turn.number !== before.turn?.number || has < had);
  if (turn && !isNewTurn && !turn.dice && before.turn?.dice) {
    client.local.mistyped = { turn: turn.number, dice: before.turn.dice };
    toast(t("The dice are being typed in again."));
    client.redraw();
  }
  if (turn && isNewTurn) {
    const whose = client.isYou(turn.side)
      ? t("Your turn.")
      : t("{name}'s turn.", { name: client.nameOf(turn.side) });
    say(whose, game.cards && cardSays(turn.ops), !turn.dice && extraTurns(game, turn));
  }
  if (turn?.dice && (isNewTurn || !before.turn?.dice)) {
    say(t("The dice are {dice}.", { dice: listed(turn.dice) }), extraTurns(game, turn));
    play("roll");
  }
  if (turn && game.phase === "choice" && before.phase !== "choice")
    announce(
      client.isYou(turn.side)
        ? t("You may use a saved turn.")
        : t("{name} may use a saved turn.", { name: client.nameOf(turn.side) }),
    );
  if (game.ending && !before.ending) {
    const { winner } = game.ending;
    say(...verdict(client, game, game.ending));
    if (winner === null || client.seat(winner)?.bot) return;
    play("win");
    confetti();
  }
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {PlayView} made
 */
function tell(client, game, made) {
  const { side, square, equation, makes, rows } = made;
  if (square === null) return say(whyNoCover(client, made));
  const what = { equation: spoken(`${equation} = ${makes}`), square: whereIs(game, square) };
  if (made.passed && !client.mayBlame(side)) return say(whyNoCover(client, made));
  if (made.passed) return say(whyNoCover(client, made), t("There was {equation}, {square}.", what));
  const scores = game.sides.map(({ seat, score }) => `${client.label(seat)} ${score}`).join(", ");
  say(
    client.isYou(side)
      ? t("You cover {equation}, {square}.", what)
      : t("{name} covers {equation}, {square}.", { ...what, name: client.nameOf(side) }),
    rows > 0 && t("Three in a row! {scores}.", { scores }),
  );
  if (!game.ending) play(rows ? "point" : "call");
}

/** @param {(string | false | null)[]} sentences */
const say = (...sentences) => announce(sentences.filter(Boolean).join(" "));
