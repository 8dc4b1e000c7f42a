// Choosing who plays: the people at this screen, and bots.

import { h } from "../../lib/dom.js";
import { NAME_LENGTH, shortName } from "../../lib/names.js";
import { household } from "../../lib/playing.js";
import { t } from "../../lib/words.js";
import { face as botFace, botName } from "../../ui/characters/face.js";
import { choices, withText } from "../../ui/controls.js";
import { icon, iconButton } from "../../ui/icon.js";
import { marker } from "../../ui/marker.js";
import { present } from "../learners/per-player.js";
import { face } from "../learners/who-button.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {GameInfo} from "../../generated/api.js" */
/** @import {Player} from "../learners/per-player.js" */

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
 * @param {Player[]} players which it changes in place
 * @param {number} fewest
 * @param {() => void} redraw
 */
export function lineUp(info, players, fewest, redraw) {
  /** @type {[number | null, Child][]} */
  const levels = info.bots.map(({ name }, place) => [
    place + 1,
    [botFace(botName({ name })), name],
  ]);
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
        ? h(
            ".bots.grow",
            null,
            choices(t("Bot for player {number}", { number: seat + 1 }), levels, player.bot, (bot) =>
              then(() => Object.assign(player, { bot })),
            ),
            h("small", null, info.bots[player.bot - 1].blurb),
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
    h("ul.people.line-up", null, players.map(row)),
    players.length < info.seats[1] &&
      h(
        ".row",
        null,
        h("button.quiet", { onclick: add(null) }, icon("person"), t("Add a person")),
        h("button.quiet", { onclick: add(1) }, icon("bot"), t("Add a bot")),
      ),
  ];
}
