// Choosing who plays: the people at this screen, and bots.

import { h } from "../../lib/dom.js";
import { NAME_LENGTH, shortName } from "../../lib/names.js";
import { household, me } from "../../lib/playing.js";
import { t } from "../../lib/words.js";
import { face as botFace, botName } from "../../ui/characters/face.js";
import { choices, withText } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icon.js";
import { marker } from "../../ui/marker.js";
import { face } from "../learners/who.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {GameInfo} from "../../generated/api.js" */
/** @import {Player} from "../learners/per-player.js" */

/**
 * A remembered player, as they are today. One who has gone, or has the first seat, leaves a guest's.
 * @param {Player} player
 * @returns {Player}
 */
export function present(player) {
  if (!player.learner) return player;
  const found = household().learners.find(({ id }) => id === player.learner && id !== me().learner);
  return { name: found?.name ?? "", bot: null, learner: found?.id ?? null };
}

/**
 * @param {GameInfo} info
 * @param {Player} player
 * @param {number} seat
 */
export function nameOf(info, { name, bot }, seat) {
  return bot
    ? info.bots[bot - 1].name
    : shortName(name.trim()) || t("Player {number}", { number: seat + 1 });
}

/**
 * @param {GameInfo} info
 * @param {Player[]} before
 * @param {number} fewest
 */
export async function askLineUp(info, before, fewest) {
  /** @type {Player[]} */
  const players = before.map((player, was) => ({ ...player, was }));
  /** @type {[number | null, Child][]} */
  const levels = info.bots.map(({ name, blurb }, place) => [
    place + 1,
    [botFace(botName({ name })), name, h("small", null, blurb)],
  ]);
  await openDialog(t("Players"), ({ redraw, close }) => {
    const then = (/** @type {() => unknown} */ change) => {
      change();
      redraw();
    };
    const person = (/** @type {Player} */ player, /** @type {number} */ seat) => {
      const free = household().learners.filter(({ id }) =>
        players.every((other) => other === player || other.learner !== id),
      );
      /** @type {[string | null, Child][]} */
      const options = free.map((each) => [each.id, [face(each), shortName(each.name)]]);
      const choose = (/** @type {string | null} */ learner) =>
        then(() => Object.assign(player, present({ name: "", bot: null, learner })));
      return h(
        ".stack.grow",
        null,
        seat > 0 &&
          free.length > 0 &&
          choices(
            t("Player {number}", { number: seat + 1 }),
            [...options, [null, t("Guest")]],
            player.learner ?? null,
            choose,
          ),
        player.learner
          ? seat === 0 && h("b", null, player.name)
          : h("input", {
              "aria-label": t("Name of player {number}", { number: seat + 1 }),
              placeholder: t("Player {number}", { number: seat + 1 }),
              maxlength: NAME_LENGTH,
              set: { value: player.name },
              oninput: withText((name) => Object.assign(player, { name })),
            }),
      );
    };
    const row = (/** @type {Player} */ player, /** @type {number} */ seat) =>
      h(
        "li",
        null,
        marker(seat),
        player.bot
          ? choices(t("Bot for player {number}", { number: seat + 1 }), levels, player.bot, (bot) =>
              then(() => Object.assign(player, { bot })),
            )
          : person(player, seat),
        seat > 0 &&
          players.length > fewest &&
          iconButton("close", t("Remove player {number}", { number: seat + 1 }), () =>
            then(() => players.splice(seat, 1)),
          ),
      );
    const add = (/** @type {number | null} */ bot) => () =>
      then(() => players.push({ name: "", bot }));
    return [
      h(
        ".dialog-body.stack",
        null,
        h("ul.people.line-up", null, players.map(row)),
        players.length < info.seats[1] &&
          h(
            ".row",
            null,
            h("button", { onclick: add(null) }, icon("person"), t("Add a person")),
            h("button", { onclick: add(1) }, icon("bot"), t("Add a bot")),
          ),
      ),
      h(".dialog-foot", null, h("button.primary", { onclick: close }, t("Done"))),
    ];
  }).closed;
  return players;
}
