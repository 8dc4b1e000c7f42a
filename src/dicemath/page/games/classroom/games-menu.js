// Everything that a class can play besides its rounds, behind one button.

import { h } from "../../lib/dom.js";
import { go } from "../../lib/router.js";
import { setSound, soundIsChosen } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { tablesButton } from "../../ui/table-chips.js";
import { openRules, pairGames, pairUp } from "./pairs.js";
import { tablesOf } from "./pieces.js";
import { ACTIVITIES } from "./together/together.js";

/** @import {Client} from "./client.js" */
/** @import {Together} from "../../generated/classroom.js" */

/**
 * @param {Client} lesson
 * @param {() => void} [pressed]
 */
export function gamesButton(lesson, pressed) {
  pairGames(lesson); // so that the dialog opens whole
  const onclick = () => [pressed?.(), openGames(lesson)];
  return h("button", { key: "games", onclick }, icon("flag"), t("Games"));
}

/**
 * @param {Client} lesson
 * @param {Together["kind"]} kind
 */
export function playTogether(lesson, kind) {
  // A race is meant to be loud, unless this browser has been told otherwise.
  if (kind === "race" && !lesson.game.pupils && !soundIsChosen()) setSound(true);
  return lesson.act("PlayTogether", { kind, tables: tablesOf(lesson) });
}

/** @param {Client} lesson */
function openGames(lesson) {
  openDialog(t("Games"), ({ close, redraw }) => {
    const then = (/** @type {() => unknown} */ run) => () => [close(), run()];
    const hasDevices = !!lesson.game.board?.present;
    const together = (/** @type {Together["kind"]} */ kind) =>
      h(
        "button.primary",
        { onclick: then(() => playTogether(lesson, kind)) },
        ACTIVITIES[kind].title,
      );
    const setTables = (/** @type {number[]} */ tables) => {
      lesson.local.tables = tables;
      redraw();
    };
    return h(
      ".dialog-body.stack",
      null,
      h("h3", null, t("All together")),
      h(".class-games", null, hasDevices && together("race"), together("board")),
      !hasDevices && h("p.muted", null, t("The race and pairs need pupils with devices.")),
      hasDevices && [
        h("h3", null, t("Play in pairs")),
        h(
          ".class-games",
          null,
          pairGames(lesson).map(({ name, title }) =>
            h(
              "button",
              {
                "aria-label": t("Pairs: {game}", { game: title }),
                onclick: then(() => pairUp(lesson, name)),
              },
              title,
            ),
          ),
        ),
        h("h3", null, t("Tables for the race and for pairs")),
        tablesButton(tablesOf(lesson), setTables),
        h(
          ".class-games",
          null,
          h(
            "button.quiet",
            { onclick: () => openRules(lesson) },
            icon("rules"),
            t("Rules for pairs"),
          ),
          h(
            "button.quiet",
            { onclick: () => go(`tournament?lesson=${lesson.room.id}`) },
            icon("flag"),
            t("Start a tournament"),
          ),
        ),
      ],
    );
  });
}
