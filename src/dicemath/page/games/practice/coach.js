// What the coach says during a puzzle, on the screen and aloud.

import { tellHonours } from "../../features/play/room/honours-news.js";
import { h } from "../../lib/dom.js";
import { play } from "../../lib/sound.js";
import { later } from "../../lib/timers.js";
import { announce } from "../../lib/voice.js";
import { listed, rich, t, tn } from "../../lib/words.js";
import { correction, hintList, isBare, putRight, wayList, worked } from "../../ui/coach.js";
import { confetti } from "../../ui/confetti.js";
import { maths, spoken } from "../../ui/maths.js";
import { asQuestion, spokenTarget } from "../../ui/target.js";
import { stillHiding } from "./daily.js";

/** @import {Client} from "./client.js" */
/** @import {MarkView, PuzzleView, View} from "../../generated/practice.js" */

const DRILL_PAUSE = 700;

/**
 * @param {View} game
 * @param {PuzzleView} puzzle
 */
export function coach(game, puzzle) {
  const key = `${game.number} ${puzzle.latest} ${puzzle.found.length} ${puzzle.correction?.stated}`;
  const props = {
    key,
    class: puzzle.latest,
    tabindex: 0,
    role: "group",
    "aria-label": t("The coach"),
  };
  return h(".coach", props, says(game, puzzle));
}

/**
 * @param {View} game
 * @param {PuzzleView} puzzle
 */
function says({ settings, hunt }, puzzle) {
  const mode = hunt ? "closest" : settings.mode;
  const { found, hints, mark, again } = puzzle;
  const target = puzzle.target ?? "";
  if (puzzle.correction) {
    const { tried, stated } = puzzle.correction;
    return [h("p.oops", null, putRight(tried, stated)), correction(puzzle.correction)];
  }
  const tally =
    mode === "ways" &&
    h(
      "p.tally",
      null,
      t("{found} of {wanted} found", { found: found.length, wanted: puzzle.ways_wanted }),
    );
  const latest = found.at(-1);
  const rule = puzzle.use === "all" ? t("Use every die.") : t("You needn't use every die.");
  // A clue comes with the roll, before they have been told the rule, which differs by level.
  const isUntold = mode === "closest" && hints.length === 1 && !isBare(hints[0]);
  // Earlier hints stay in sight while they fit.
  if (!mark && hints.length && puzzle.latest === "hinted")
    return [tally, isUntold && h("p.rule", null, rule), hintList(hints.slice(-2))];
  if (hunt?.best.length) return [h("p", null, stillHiding(hunt)), wayList(hunt.best)];
  if (mode === "ways")
    return [
      tally,
      found.length ? wayList(found) : h("p", null, t("How many ways make {target}?", { target })),
    ];
  if (latest) {
    const how =
      puzzle.away === "0"
        ? t("That's right on the target.")
        : rich("That's {distance} away.", { distance: maths(puzzle.away ?? "") });
    return [
      h("p.best", null, worked(latest)),
      mode !== "drill" && h("p", null, how, !mark && [" ", t("You can get closer!")]),
    ];
  }
  if (mark) return hintList(hints.slice(-2));
  return [
    again ? h("p", null, t("Remember this one?")) : mode !== "drill" && h("p", null, rule),
    mode === "drill"
      ? h(
          "p.best",
          null,
          rich("What is {fact}?", { fact: maths(asQuestion(puzzle.kind, puzzle.target_dice)) }),
        )
      : h("p", null, t("How close can you get to {target}?", { target })),
  ];
}

/**
 * @param {View} game
 * @param {PuzzleView} puzzle
 * @param {MarkView} mark
 */
export function verdict({ settings: { mode } }, { ways_wanted }, { ending, best_away }) {
  if (ending === "time") return t("Time's up!");
  if (ending !== "solved")
    return ending === "wrong" ? t("Not this time") : t("That was a tricky one");
  if (mode === "drill") return t("That's right!");
  if (mode === "ways")
    return ways_wanted > 1
      ? tn("You found {count} way!", "You found all {count} ways!", ways_wanted)
      : t("You found the only way!");
  return best_away === "0" ? t("Bullseye!") : t("Nobody could get closer!");
}

/**
 * @param {Client} client
 * @param {View | null} before
 */
export function narrate(client, before) {
  const game = client.game;
  const { puzzle } = game;
  if (
    game.phase === "finished" &&
    before &&
    before.phase !== "finished" &&
    game.stars.some(Boolean) &&
    !client.room.level
  ) {
    play("win");
    confetti();
  }
  if (!puzzle) return;
  const old = before?.number === game.number ? before.puzzle : null;
  if (!old) return puzzle.mark ? undefined : announceRoll(game, puzzle);
  if (JSON.stringify(old) === JSON.stringify(puzzle)) return;
  if (puzzle.correction) {
    const { stated, advice, working } = puzzle.correction;
    play("wrong");
    announce(
      spoken(`${t("Not {number}.", { number: stated })} ${advice ?? ""} ${working.join(". ")}`),
    );
  } else if (puzzle.found.length > old.found.length) {
    play(puzzle.mark ? "point" : "call");
    const tally = { found: puzzle.found.length, wanted: puzzle.ways_wanted };
    if (game.hunt && !puzzle.mark) tellHonours(client);
    if (game.hunt?.best.length && !puzzle.mark) announce(stillHiding(game.hunt));
    else if (!puzzle.mark)
      announce(
        game.settings.mode === "ways" && !game.hunt
          ? t("Right. {found} of {wanted} found.", tally)
          : t("Right. {distance} away.", { distance: puzzle.away ?? "" }),
      );
  } else if (!puzzle.mark) announce(spoken(puzzle.hints.at(-1) ?? ""));
  if (!puzzle.mark) return;
  if (!game.hunt && game.settings.mode !== "drill") tellHonours(client);
  announce(
    `${verdict(game, puzzle, puzzle.mark)} ${tn("{count} star.", "{count} stars.", puzzle.mark.stars)}`,
  );
  // A drill should rattle along while it is going well.
  if (game.settings.mode === "drill" && puzzle.mark.ending === "solved") {
    later(() => client.game.number === game.number && client.send("Next"), DRILL_PAUSE);
  }
}

/**
 * @param {View} game
 * @param {PuzzleView} puzzle
 */
function announceRoll({ settings }, { kind, target_dice, target, dice, hints }) {
  const aim = spokenTarget(kind, target_dice, target);
  play("roll");
  announce(
    settings.mode === "drill"
      ? t("What is {fact}?", { fact: aim })
      : t("The target is {target}. Your dice are {dice}.", { target: aim, dice: listed(dice) }),
  );
  if (hints.length) announce(spoken(hints[hints.length - 1]));
}
