// Change: which maths, and who against. The rest of the rules are one tap further.

import { h } from "../../lib/dom.js";
import { remember } from "../../lib/memory.js";
import { onDemand } from "../../lib/on-demand.js";
import { playing } from "../../lib/playing.js";
import { toast } from "../../lib/voice.js";
import { t } from "../../lib/words.js";
import { choices } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { hasServer } from "../../ui/needs-server.js";
import { byPlayer, rearranged } from "../learners/per-player.js";
import { levelsOf, presetChips } from "../play/house-rules/presets.js";
import { ruleTags } from "../play/house-rules/summary.js";
import { lineUp, nameOf } from "./line-up.js";

/** @import {Company, GameCard} from "./game-card.js" */
/** @import {Player} from "../learners/per-player.js" */
/** @import {Settings} from "../play/house-rules/settings.js" */

/** @type {[Company, import("../../lib/dom.js").Child][]} */
const COMPANY = [
  ["alone", [icon("person"), t("On my own")]],
  ["bot", [icon("bot"), t("Against a bot")]],
  ["here", [icon("people"), t("Share a screen")]],
];
if (hasServer()) COMPANY.push(["devices", [icon("devices"), t("Own devices")]]);

/** @param {GameCard} card */
export async function change(card) {
  const { info } = card;
  /** @type {() => Player[]} */
  const draft = () => card.players.map((player, was) => ({ ...player, was }));
  let players = draft();
  const dialog = openDialog(card.title, draw);
  await dialog.closed;
  keepPlayers();

  /** @param {import("../../ui/dialog.js").Dialog} dialog */
  function draw({ redraw, close }) {
    const { company } = card.last;
    const offered = [...levelsOf(info), ...info.variants];
    const companies = COMPANY.filter(([name]) => name !== "alone" || info.seats[0] === 1);
    return [
      h(
        ".dialog-body.stack.changing",
        null,
        presetChips(t("Kind of game"), info, card.settings, keepRules, offered),
        ruleTags(info, card.settings),
        h("h3", null, t("Who plays")),
        h(".company", null, choices(t("Who plays"), companies, company, keepCompany)),
        company !== "alone" &&
          lineUp(info, players, company === "devices" ? 1 : info.seats[0], redraw),
      ),
      h(
        ".dialog-foot.spread",
        null,
        h("button", { onclick: changeRules }, icon("rules"), t("House rules")),
        h("button.primary", { onclick: () => close() }, t("Done")),
      ),
    ];
  }

  /** @param {Company} company */
  function keepCompany(company) {
    keepPlayers();
    card.keep({ company });
    players = draft();
    dialog.redraw();
  }

  /** Not as a name is typed, when each letter would seem to be another player. */
  function keepPlayers() {
    const { given, isLeftOut } = rearranged(card.last.given ?? {}, card.players, players);
    if (isLeftOut)
      toast(t("A head start or hints were for the player before, so they are left out."));
    if (!playing()) remember("name", players[0].name);
    // A learner is remembered by id alone, so that their name is in one place.
    const kept = players.map(({ name, bot, learner }) => ({
      name: learner ? "" : name,
      bot,
      learner,
    }));
    card.keep({ given, players: { ...card.last.players, [card.last.company]: kept } });
    players = draft();
  }

  /** @param {Settings} settings */
  function keepRules(settings) {
    card.keep({ given: { ...card.last.given, ...byPlayer(info, settings, card.players) } });
    card.choose(settings);
    dialog.redraw();
  }

  async function changeRules() {
    keepPlayers();
    const alone = players.filter((player) => !player.bot).length === 1;
    const names = players.map((player, seat) =>
      alone && !player.bot && !player.name.trim() ? t("You") : nameOf(info, player, seat),
    );
    const { askHouseRules } = await onDemand(import("../play/house-rules/dialog.js"));
    const settings = await askHouseRules(info, card.settings, names);
    if (settings) keepRules(settings);
    else dialog.redraw(); // a set may have been kept, even so
    card.redraw();
  }
}
