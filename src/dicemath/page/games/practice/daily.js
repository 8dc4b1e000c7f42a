// Where a go at the daily roll differs from other practice.

import { stars } from "../../features/learners/standing.js";
import { characterAt } from "../../features/play/room/seat-face.js";
import { addressOf } from "../../features/practice/daily/days.js";
import { LEVELS, tileRow } from "../../features/practice/daily/pieces.js";
import { h } from "../../lib/dom.js";
import { href } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";
import { wayList } from "../../ui/coach.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";

/** @import {Client} from "./client.js" */
/** @import {HuntView, MarkView, View} from "../../generated/practice.js" */

const dayIn = (/** @type {View} */ { settings: { purpose } }) =>
  "day" in purpose ? purpose.day : "";

/**
 * In place of the trail of puzzles.
 * @param {View} game
 * @param {HuntView} daily
 */
export function dailyTrail({ settings }, daily) {
  const level = h("b", null, LEVELS[settings.topic].name);
  return h("p.daily-trail", null, level, tileRow(daily.tiles), stars(daily.stars));
}

/** What the coach says once the best has been found. @param {HuntView} daily */
export function stillHiding({ tiles, best }) {
  const left = tiles.length - best.length;
  return best.length > 1
    ? tn("{count} way is still hiding.", "{count} ways are still hiding.", left)
    : tn(
        "That's the best! {count} more way is hiding.",
        "That's the best! {count} more ways are hiding.",
        left,
      );
}

/** Giving up shows the answers for good, so leaving it open is offered first. @param {Client} client */
export function askToStop(client) {
  openDialog(t("Stop here?"), ({ close }) => {
    const reveal = () => {
      close();
      client.act("GiveUp");
    };
    return [
      h(
        ".dialog-body",
        null,
        h("p", null, t("Your stars are kept either way. Seeing the answers ends this roll.")),
      ),
      h(
        ".dialog-foot",
        null,
        h("button", { onclick: reveal }, t("Show the answers")),
        h(
          "a.button.primary",
          { href: href(addressOf(dayIn(client.game))), autofocus: true },
          t("Come back later"),
        ),
      ),
    ];
  });
}

/**
 * @param {Client} client
 * @param {HuntView} daily
 * @param {MarkView} mark
 */
export function dailyResult(client, daily, { unfound }) {
  const day = dayIn(client.game);
  const { mine } = client.room;
  const title = !unfound.length
    ? t("You found every way!")
    : daily.stars
      ? t("You found the best!")
      : t("That was a tricky one");
  return h(
    ".summary",
    null,
    h(
      "section.felt.daily-result",
      { tabindex: 0, "aria-label": t("How you did") },
      face(characterAt(client, mine[0]) ?? "pip", daily.stars ? "cheering" : "calm"),
      h("h2", null, title),
      stars(daily.stars),
      tileRow(daily.tiles),
      daily.best.length > 0 && wayList(daily.best),
      unfound.length > 0 && [
        h("p", null, tn("This way was hiding:", "These ways were hiding:", unfound.length)),
        wayList(unfound),
      ],
    ),
    h(
      ".tools",
      null,
      h(
        "a.button.primary.big",
        { href: href(addressOf(day)), autofocus: true },
        t("More rolls"),
        icon("next"),
      ),
    ),
  );
}
