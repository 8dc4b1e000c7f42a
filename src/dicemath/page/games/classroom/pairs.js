// Pairing the class, and watching every table.

import { askHouseRules } from "../../features/play/house-rules/dialog.js";
import { rulesInClass } from "../../features/play/house-rules/presets.js";
import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { listed, t } from "../../lib/words.js";
import { choices, setting } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { askForPairs } from "./choosing-pairs.js";
import { tablesOf } from "./pieces.js";
import { watcherOf } from "./watching.js";

/** @import {GameInfo} from "../../generated/api.js" */
/** @import {Client} from "./client.js" */
/** @import {Pairing} from "../../generated/classroom.js" */

/** The games that a class can play in pairs; none until the list has come. @param {Client} lesson */
export function pairGames({ game: { topic }, local, redraw }) {
  local.askingForGames ??= ask("list_games", {}).then(
    (/** @type {GameInfo[]} */ games) => {
      local.pairGames = games.filter(({ pairs }) => pairs);
      redraw();
    },
    () => {
      local.askingForGames = undefined; // the next drawing asks again
    },
  );
  return (local.pairGames ?? []).map(({ name, title, title_for }) => ({
    name,
    title: title_for[topic] ?? title,
  }));
}

/**
 * A game's last settings for pairs in a lesson on this topic; at first, its preset for the topic.
 * @param {Client} lesson
 * @param {string} game
 */
async function rulesFor({ game: { topic } }, game) {
  /** @type {GameInfo} */
  const info = await ask("describe_game", { name: game });
  const key = topic === "powers" ? `pairs.${game}` : `pairs.${game}.${topic}`;
  return { info, key, settings: recall(key, rulesInClass(info, topic)) };
}

const madeFor = () => recall("pairs.made", /** @type {"pair" | "class" | null} */ (null));

export const pairUp = async (/** @type {Client} */ lesson, /** @type {string} */ game) => {
  const { settings } = await rulesFor(lesson, game);
  const odd = recall("pairs.odd", /** @type {"bot" | "team"} */ ("bot"));
  const partners = recall("pairs.partners", /** @type {string} */ ("lot"));
  const chosen = partners === "chosen" ? await askForPairs(lesson) : [];
  const made = { made_for: madeFor(), tables: tablesOf(lesson) };
  const how = { odd, chosen, evenly: partners === "even", ...made };
  if (chosen) await ask("pair_up", { room_id: lesson.room.id, game, settings, ...how });
};

/** @param {Client} lesson */
export function openRules(lesson) {
  const change = async (/** @type {string} */ game) => {
    const { info, key, settings } = await rulesFor(lesson, game);
    const changed = await askHouseRules(info, settings, [t("First side"), t("Second side")]);
    if (changed) remember(key, changed);
  };
  openDialog(t("Rules for pairs"), ({ redraw }) =>
    h(
      ".dialog-body.stack",
      null,
      setting(
        t("Partners"),
        t("Evenly matched goes by their tournament games."),
        choices(
          t("Partners"),
          [
            ["lot", t("By lot")],
            ["even", t("Evenly matched")],
            ["chosen", t("I choose")],
          ],
          recall("pairs.partners", "lot"),
          (partners) => [remember("pairs.partners", partners), redraw()],
        ),
      ),
      setting(
        t("Dice and boards"),
        t("They can be made to bring up the facts that pupils need."),
        choices(
          t("Dice and boards"),
          [
            [null, t("As usual")],
            ["pair", t("For each pair")],
            ["class", t("For the class")],
          ],
          madeFor(),
          (made) => [remember("pairs.made", made), redraw()],
        ),
      ),
      setting(
        t("An odd pupil"),
        null,
        choices(
          t("An odd pupil"),
          [
            ["bot", t("Gets a bot")],
            ["team", t("Makes a team")],
          ],
          recall("pairs.odd", "bot"),
          (odd) => [remember("pairs.odd", odd), redraw()],
        ),
      ),
      pairGames(lesson).map(({ name: game, title }) =>
        h("button", { onclick: () => change(game) }, icon("rules"), title),
      ),
    ),
  );
}

/**
 * Fill this screen with one table, or with null show them all.
 * @param {Client} lesson
 * @param {string | null} id
 */
export function project(lesson, id) {
  lesson.local.projected = id;
  lesson.redraw();
}

/**
 * @param {Client} lesson
 * @param {Pairing} pairing
 */
export function tables(lesson, pairing) {
  const watcher = watcherOf(lesson);
  const gameAt = (/** @type {string} */ id) =>
    pairing.tables.find(({ room }) => room === id)?.game ?? pairing.game;
  if (!watcher.screenOf(pairing.game)) return h("p.waiting", null, t("Laying the tables"));
  const shown = lesson.local.projected;
  const projected = shown && watcher.table(shown);
  if (projected) {
    const game = gameAt(shown);
    return h(".projected", { class: `game-${game}` }, watcher.screenOf(game)?.draw(projected));
  }
  const card = (
    /** @type {Pairing["tables"][0]} */ { room, sides },
    /** @type {number} */ place,
  ) => {
    const table = watcher.table(room);
    const team = sides.find((side) => side.length > 1);
    const note =
      table?.room.status === "finished" ? result(table) : table?.room.paused && t("Paused");
    return h(
      "li.card",
      { key: room, class: `game-${gameAt(room)}` },
      h(
        ".row",
        null,
        h("h2", null, t("Table {number}", { number: place + 1 })),
        note && h("span.tag", null, note),
      ),
      h(
        "button.project",
        {
          "aria-label": t("Project table {number}", { number: place + 1 }),
          onclick: () => project(lesson, room),
        },
        icon("screen"),
      ),
      table && watcher.screenOf(gameAt(room))?.mini?.(table),
      team &&
        h(
          "small",
          null,
          t("Together: {names}", { names: listed(team.map((seat) => lesson.nameOf(seat))) }),
        ),
    );
  };
  return h(
    "ul.class-tables",
    { class: pairing.tables.length > 4 && "many" },
    pairing.tables.map(card),
  );
}

/** @param {import("../../features/play/room/client.js").AnyClient} table */
function result(table) {
  const [winner] = table.room.winners;
  return winner === undefined ? t("A draw") : t("{name} won", { name: table.nameOf(winner) });
}
