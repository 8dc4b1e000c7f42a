// The screen of practice: the trail of puzzles, the dice and the coach on the felt, and the pad.

import { stars } from "../../features/learners/standing.js";
import { h } from "../../lib/dom.js";
import { href } from "../../lib/router.js";
import { toast } from "../../lib/voice.js";
import { t } from "../../lib/words.js";
import { clockRing } from "../../ui/clock-ring.js";
import { wayList } from "../../ui/coach.js";
import { icon } from "../../ui/icon.js";
import { answerPad } from "../../ui/pad/answer-pad.js";
import { diceQuestion, scoringDice, target } from "../../ui/target.js";
import { coach, verdict } from "./coach.js";
import { askToStop, dailyResult, dailyTrail } from "./daily.js";
import { summary } from "./summary.js";

export { narrate } from "./coach.js";
export { tutorial } from "./tutorial.js";

/** @import {Client} from "./client.js" */
/** @import {MarkView, PuzzleView, View} from "../../generated/practice.js" */

/** @param {Client} client */
export function heading({ game }) {
  return [game.title, game.subtitle && h("small", null, game.subtitle)];
}

export function menu() {
  return h("a.button", { href: href("practice") }, icon("star"), t("Practise something else"));
}

/** @param {Client} client */
export function draw(client) {
  const game = client.game;
  const { puzzle, number, settings } = game;
  if (game.hunt && puzzle?.mark) return dailyResult(client, game.hunt, puzzle.mark);
  if (game.phase === "finished") return summary(client, game);
  if (!puzzle) return h("section.felt.paused", null, nextButton(client, t("Roll the dice")));
  return h(
    ".practice",
    { class: [settings.mode, game.phase, puzzle.correction && "corrected"] },
    game.hunt ? dailyTrail(game, game.hunt) : game.lives === null ? trail(game) : climb(game),
    h(
      "section.felt",
      { "aria-label": t("The table") },
      h(
        ".practice-roll",
        { measured: isShallow },
        (settings.mode === "drill" ? diceQuestion : target)(
          puzzle.kind,
          puzzle.target_dice,
          puzzle.target,
          number,
        ),
        settings.mode !== "drill" && scoringDice(puzzle.dice, number),
      ),
      puzzle.deadline !== null &&
        clockRing(puzzle.deadline, settings.puzzle_seconds ?? 0, client.now),
      coach(game, puzzle),
    ),
    h(
      "section.practice-console",
      { "aria-label": t("Your move") },
      puzzle.mark
        ? marked(client, game, puzzle, puzzle.mark)
        : [tools(client, game, puzzle), pad(client, game, puzzle)],
    ),
  );
}

/** The endless run's height, and its lives. @param {View} game */
function climb({ height, lives }) {
  const label = t("Height: {height}. Lives: {lives}.", { height: height ?? 0, lives: lives ?? 0 });
  return h(
    "p.trail.climb",
    { role: "img", "aria-label": label },
    h("b", null, icon("flag"), height),
    Array.from({ length: lives ?? 0 }, () => icon("heart")),
  );
}

/** One stepping stone for each puzzle. @param {View} game */
function trail({ length, number, stars }) {
  return h(
    "p.trail",
    { role: "img", "aria-label": t("Puzzle {number} of {total}", { number, total: length }) },
    Array.from({ length }, (_, place) =>
      h("i", { class: [place === number - 1 && "here", place in stars && `won-${stars[place]}`] }),
    ),
  );
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {PuzzleView} puzzle
 */
function tools(client, { settings, hunt }, { hints, hints_left }) {
  const hint =
    (hints_left ?? 0) <= 1 ? t("Show the answer") : hints.length ? t("Another hint") : t("Hint");
  return h(
    ".tools",
    null,
    hints_left !== null &&
      h(
        "button.hint",
        { "aria-disabled": !hints_left, onclick: () => hints_left && client.act("AskHint") },
        icon("bulb"),
        hint,
      ),
    h(
      "button",
      { onclick: () => (hunt ? askToStop(client) : client.act("GiveUp")) },
      icon("flag"),
      hunt ? t("Stop here") : settings.mode === "drill" ? t("Skip") : t("Give up"),
    ),
  );
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {PuzzleView} puzzle
 */
function pad(client, { settings, number }, { dice, ops, whole, plain }) {
  const drill = settings.mode === "drill";
  return answerPad({
    id: `${client.room.id} ${number}`,
    mode: drill ? "number" : "answer",
    prompt: drill ? t("Tap the number") : t("Tap the dice to begin"),
    dice,
    ops: drill ? "^" : ops,
    whole,
    plain,
    go: t("Check"),
    async send(text) {
      const refusal = await client.send("Answer", { text });
      // The coach has more to say about a wrong result than the pad could.
      return refusal?.code === "wrong_result" ? null : refusal;
    },
  });
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {PuzzleView} puzzle
 * @param {MarkView} mark
 */
function marked(client, game, puzzle, mark) {
  const others = game.settings.mode === "drill" ? [] : mark.unfound;
  const title =
    mark.ending === "solved" || game.settings.mode === "ways"
      ? t("There is also:")
      : t("As close as it gets:");
  const prospect =
    mark.stars < 2
      ? !client.room.level && t("This one will come back later.")
      : mark.stars < 3 && mark.ending === "solved" && t("No hints or slips wins 3 stars.");
  return [
    h(
      ".mark.card",
      { tabindex: 0, role: "group", "aria-label": t("How you did") },
      stars(mark.stars),
      h("h2", null, verdict(game, puzzle, mark)),
      others.length > 0 && [h("p.muted", null, title), wayList(others)],
      prospect && h("small.muted", null, prospect),
    ),
    nextButton(client, game.number < game.length && game.lives !== 0 ? t("Next") : t("Finish")),
  ];
}

/**
 * @param {Client} client
 * @param {string} label
 */
function nextButton(client, label) {
  return h(
    "button.primary.big",
    { autofocus: true, onclick: () => client.send("Next").then(mention) },
    label,
    icon("next"),
  );
}

/** A second tap on Next is no news. @param {import("../../lib/api.js").Refusal | null} refusal */
function mention(refusal) {
  if (refusal && refusal.code !== "not_now") toast(refusal.message);
}

/** @type {import("../../lib/measure.js").IsCramped} */
const isShallow = ({ height }, rem) => height <= 6.5 * rem;
