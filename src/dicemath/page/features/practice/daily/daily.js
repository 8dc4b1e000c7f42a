// The daily roll: a day's three levels, and the calendar.

import { ask } from "../../../lib/api.js";
import { h, render } from "../../../lib/dom.js";
import { playing } from "../../../lib/playing.js";
import { go, here, leaving, setAddress } from "../../../lib/router.js";
import { t } from "../../../lib/words.js";
import { icon } from "../../../ui/icon.js";
import { maths } from "../../../ui/maths.js";
import { scoringDice, target } from "../../../ui/target.js";
import { stars } from "../../learners/standing.js";
import { calendar } from "./calendar.js";
import { addressOf, atEachNewDay, inWords, playableDay, today } from "./days.js";
import { LEVELS, tileRow } from "./pieces.js";
import { share } from "./sharing.js";

/** @import {DailyLevel, DailyRolls} from "../../../generated/api.js" */

const NOT_THROWN = [null, null, null, null];

/** @param {HTMLElement} root */
export async function show(root) {
  const learner = playing()?.id ?? null;
  /** @type {DailyRolls & {day: string}} */
  let shown;
  let wanted = "";

  render(root, h("h1.waiting", null, t("Getting the dice")));
  const follow = () => choose(playableDay(here().query.get("day")));
  document.addEventListener("visibilitychange", () => document.hidden || follow(), {
    signal: leaving(),
  });
  atEachNewDay(follow);
  await follow();

  /** @param {string} day */
  async function choose(day) {
    wanted = day;
    const rolls = await ask("daily_rolls", learner ? { day, learner } : { day });
    if (wanted !== day) return;
    shown = { ...rolls, day };
    setAddress(addressOf(day));
    draw();
  }

  function draw() {
    const { day, levels, month, suited } = shown;
    const theirsFirst = [...levels].sort((a, b) => +(b.level === suited) - +(a.level === suited));
    const pick = async (/** @type {string} */ other) => {
      await choose(other);
      if (other.startsWith(day.slice(0, 7))) scrollTo(0, 0);
    };
    render(
      root,
      h(
        ".daily-head",
        null,
        h(
          "div",
          null,
          h("h1", null, t("The daily roll")),
          h("p.muted", null, inWords(day, { weekday: "long", day: "numeric", month: "long" })),
        ),
        day !== today() && h("button", { onclick: () => choose(today()) }, t("Today")),
        levels.some((level) => level.stars) &&
          h("button", { onclick: () => share(day, levels) }, icon("share"), t("Share")),
      ),
      h("p", null, t("Get as close as you can with all four dice. Then find the other ways.")),
      h(".daily-levels", null, theirsFirst.map(card)),
      calendar(day, month, pick),
    );
  }

  /** @param {DailyLevel} level */
  function card({ level, roll, tiles, stars: won, room, finished }) {
    const { day, suited } = shown;
    const { name, signs } = LEVELS[level];
    const begin = async () =>
      go(`room/${room ?? (await ask("begin_daily", { day, level, learner })).id}`);
    return h(
      "section.card.daily-level",
      { key: level, class: `level-${level}`, "aria-label": name },
      h(
        ".felt",
        null,
        target(roll.kind, roll.target_dice, roll.target, day),
        scoringDice(room ? roll.dice : NOT_THROWN, day),
      ),
      h("h2", null, name, room ? stars(won) : h("small.muted", null, maths(signs))),
      tileRow(tiles),
      h(
        "button",
        { class: !finished && (suited ?? level) === level && "primary", onclick: begin },
        finished ? t("See the ways") : room ? t("Carry on") : t("Play"),
      ),
    );
  }
}
