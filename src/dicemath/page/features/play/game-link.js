// Where a link with house rules leads, such as a worksheet's QR code: one tap plays its dice.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { me } from "../../lib/playing.js";
import { go, here } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { confirm } from "../../ui/dialog.js";
import { emblem } from "../../ui/die.js";
import { icon } from "../../ui/icon.js";
import { keepRules, keptAs, keptRules, LONGEST_NAME } from "./house-rules/kept.js";
import { leftOut } from "./house-rules/sharing.js";
import { ruleTags } from "./house-rules/summary.js";

/** @import {LinkedGame, Requests, Screens} from "../../generated/api.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["game-link"]} games
 */
export function show(root, games) {
  const [{ info, settings }] = games;
  const { code } = settings;
  const name = here().query.get("name")?.trim().slice(0, LONGEST_NAME);
  const isChoice = games.filter(({ info }) => !info.host_in_charge).length > 1; // for a typed code
  const open = async (/** @type {Requests["open_room"]} */ opening) =>
    go(`room/${(await ask("open_room", opening)).id}`);

  /**
   * @param {LinkedGame} linked
   * @param {number} place
   */
  function ways({ info, settings }, place) {
    const game = { game: info.name, settings };
    const look = { class: !place && "primary big" };
    if (info.host_in_charge) {
      const onclick = () => open(game);
      return h("button", { ...look, onclick }, icon("screen"), t("Start a lesson"));
    }
    const withBot = () => open({ ...game, players: [me(), { name: "", bot: 1 }], start: true });
    return [
      isChoice && h("h2", null, info.title),
      info.bots.length > 0 &&
        h("button", { ...look, onclick: withBot }, icon("bot"), t("Against a bot")),
      h(
        "button",
        { onclick: () => open({ ...game, players: [me()] }) },
        icon("devices"),
        t("Invite players"),
      ),
    ];
  }

  /** @param {string} name */
  function keepButton(name) {
    const keep = async () => {
      const isTaken = keptRules(info).some((kept) => kept.name === name);
      const detail = t("You have other rules of this name.");
      if (isTaken && !(await confirm(t("Replace {name}?", { name }), detail, t("Replace")))) return;
      await keepRules(info, { name, settings });
      draw();
    };
    const kept = keptAs(info, settings);
    return kept?.name === name && kept.settings.code === code
      ? h("button", { "aria-disabled": true }, icon("check"), t("Kept"))
      : h("button", { onclick: keep }, icon("star"), t("Keep these rules"));
  }

  function draw() {
    render(
      root,
      h(
        "section.card.notice-card",
        null,
        emblem(),
        h("h1", null, name || (code ? t("Play these dice") : t("Play by these rules"))),
        games.length === 1 && [
          h("h2", null, info.title),
          ruleTags(info, { ...settings, code: null }, { named: true }),
        ],
        games.some(({ left_out }) => left_out) && h("p.muted", null, leftOut()),
        typeof code === "string" && h("p.address", { translate: "no" }, code),
        isChoice &&
          h(
            "p.muted",
            null,
            t("For a sheet's own dice, scan its square, or set the house rules at its foot too."),
          ),
        h(".stack", null, games.map(ways), name && keepButton(name)),
      ),
    );
  }
  draw();
}
