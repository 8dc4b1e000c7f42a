// How the game is put into words, for the screen and for screen readers alike.

import { t, tn } from "../../lib/words.js";
import { triesWords } from "../../ui/tries.js";

/** @import {Client} from "./client.js" */
/** @import {GameEnded, PlayView, TurnView, View} from "../../generated/rows.js" */

/** @type {Record<string, string>} */
const CARD_SAYS = {
  "+": t("The card says add."),
  "-": t("The card says subtract."),
  "*": t("The card says multiply."),
  "/": t("The card says divide."),
};
/** @type {Record<string, string>} */
const BONUSES = {
  double: t("Double!"),
  alike: t("All alike!"),
  run: t("A run!"),
  even: t("All even!"),
  odd: t("All odd!"),
};
/** @type {Record<Exclude<GameEnded["reason"], "resigned">, string>} */
const ENDINGS = {
  closed: t("No more rows can be made."),
  unmakeable: t("The dice can't make any square that is left."),
  passes: t("That was twenty passes running."),
  clock: t("Time's up."),
  agreed: t("Both sides agreed to stop."),
};
const MORE_TURNS = [
  t("No more turns"),
  t("One more turn"),
  t("Two more turns"),
  t("Three more turns"),
  t("Four more turns"),
  t("Five more turns"),
];
const TURNS_AFTER_THIS = [
  "",
  t("One more turn after this"),
  t("Two more turns after this"),
  t("Three more turns after this"),
  t("Four more turns after this"),
  t("Five more turns after this"),
];

/** @param {string} op */
export const cardSays = (op) => CARD_SAYS[op];

/**
 * @param {Client} client
 * @param {number} seat
 */
export const whoseTurn = (client, seat) =>
  client.isYou(seat) ? t("Your turn") : t("{name}'s turn", { name: client.nameOf(seat) });

/**
 * Why this side is playing, or what it has just earned; nothing on an ordinary turn.
 * @param {View} game
 * @param {TurnView} turn
 */
export function extraTurns({ settings }, { why, left, dice, bonus, earned, nth }) {
  if (bonus && settings.saved_turns)
    return `${BONUSES[bonus]} ${tn("{count} turn saved", "{count} turns saved", earned)}`;
  if (bonus && earned) return `${BONUSES[bonus]} ${MORE_TURNS[left]}`;
  if (bonus) return `${BONUSES[bonus]} ${t("But six running is the most")}`;
  if (why === "saved") return t("A saved turn");
  if (!dice) return nth > 1 ? `${BONUSES[why]} ${MORE_TURNS[left + 1]}` : "";
  if (left) return TURNS_AFTER_THIS[left];
  return nth > 1 ? t("Last extra turn") : "";
}

/** Before anybody has played. @param {View} game */
export function firstWords({ settings }) {
  return settings.boards === 1
    ? t("Get three in a row!")
    : t("Get three in a row on a small board!");
}

/** Null until a try has been spent. @param {View} game */
export function triesLeft({ phase, settings, turn }) {
  return turn && phase === "play" && !settings.strict ? triesWords(turn.tries_left) : null;
}

/**
 * How a turn came to nothing. To anybody but its player, every such turn is a pass.
 * @param {Client} client
 * @param {PlayView} play
 */
export function whyNoCover(client, { side, passed, dice, equation }) {
  const name = client.nameOf(side);
  if (!client.mayBlame(side)) return t("{name} passed.", { name });
  const how = client.isYou(side)
    ? { passed: t("You passed."), time: t("You ran out of time."), wrong: t("You missed.") }
    : {
        passed: t("{name} passed.", { name }),
        time: t("{name} ran out of time.", { name }),
        wrong: t("{name} missed.", { name }),
      };
  const said = how[passed ?? "passed"];
  return dice && !equation ? `${said} ${t("There was no play.")}` : said;
}

/**
 * Who won, and why the game is over.
 * @param {Client} client
 * @param {View} game
 * @param {GameEnded} ending
 */
export function verdict(client, { sides, boards }, { reason, winner }) {
  const scoreOf = (/** @type {number} */ seat) => `${sides[seat].score}–${sides[1 - seat].score}`;
  const why = reason === "resigned" ? "" : ENDINGS[reason];
  if (winner === null) return [t("A draw, {score}", { score: scoreOf(0) }), why];
  const [name, score, youWin] = [client.nameOf(winner), scoreOf(winner), client.isYou(winner)];
  const wins = youWin ? t("You win!") : t("{name} wins!", { name });
  if (reason === "resigned") {
    const loser = 1 - winner;
    return [
      wins,
      client.isYou(loser)
        ? t("You resigned.")
        : t("{name} resigned.", { name: client.nameOf(loser) }),
    ];
  }
  if (boards.length === 1 && boards[0].rows.length === 1) return [wins, t("Three in a row!")];
  return [
    youWin ? t("You win {score}!", { score }) : t("{name} wins {score}!", { name, score }),
    why,
  ];
}
