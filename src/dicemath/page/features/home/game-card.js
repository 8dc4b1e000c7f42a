// A game on the front page. One tap starts it as it was last played.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { me, playing } from "../../lib/playing.js";
import { go } from "../../lib/router.js";
import { toast } from "../../lib/voice.js";
import { listed, t } from "../../lib/words.js";
import { botName, face } from "../../ui/characters/face.js";
import { choices } from "../../ui/controls.js";
import { icon } from "../../ui/icon.js";
import { hasServer } from "../../ui/needs-server.js";
import { byPlayer, bySeat, rearranged } from "../learners/per-player.js";
import { keptAs } from "../play/house-rules/kept.js";
import { presetChips } from "../play/house-rules/presets.js";
import { blurbOf, completed, nearestPreset } from "../play/house-rules/settings.js";
import { ruleTags } from "../play/house-rules/summary.js";
import { askLineUp, nameOf, present } from "./line-up.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {GameInfo} from "../../generated/api.js" */
/** @import {Settings} from "../play/house-rules/settings.js" */
/** @import {Given, Player} from "../learners/per-player.js" */
/** @typedef {"bot" | "here" | "devices"} Company */

const PRESETS = 6; // one row of a card; House rules has them all

/** @type {[Company, Child][]} */
const COMPANY = [
  ["bot", [icon("bot"), t("Against a bot")]],
  ["here", [icon("people"), t("Share a screen")]],
];
if (hasServer()) COMPANY.push(["devices", [icon("devices"), t("Own devices")]]);

export class GameCard {
  /**
   * @param {GameInfo} info
   * @param {{blurb: string, art: () => Child}} cover from the game's `cover.js`
   * @param {import("../../generated/api.js").HomeScreen["topic"]} topic
   * @param {() => void} redraw
   */
  constructor(info, cover, topic, redraw) {
    this.info = info;
    this.cover = cover;
    this.redraw = redraw;
    const person = { name: "", bot: null };
    /** @type {{settings: Settings, company: Company, players: Record<Company, Player[]>, given?: Given}} */
    this.last = recall(`last.${info.name}`, {
      settings: {},
      company: /** @type {Company} */ ("bot"),
      players: {
        bot: [person, { name: "", bot: 1 }],
        here: [person, person],
        devices: [person],
      },
    });
    // Brothers and sisters play different kinds of game on one device.
    this.last.settings =
      recall(this.#ownKey, null) ??
      info.presets.find(({ name }) => name === info.preset_for[topic])?.settings ??
      {};
  }

  get #ownKey() {
    return `last.${this.info.name}.${playing()?.id ?? "guest"}`;
  }

  get settings() {
    const own = bySeat(this.info, this.last.given ?? {}, this.players);
    return { ...completed(this.info, this.last.settings), ...own };
  }

  get players() {
    const [, ...others] = this.last.players[this.last.company];
    return [{ ...me(), bot: null }, ...others.map(present)];
  }

  get names() {
    const alone = this.players.filter((player) => !player.bot).length === 1;
    return this.players.map((player, seat) =>
      alone && !player.bot && !player.name.trim() ? t("You") : nameOf(this.info, player, seat),
    );
  }

  draw() {
    const { info, cover, settings } = this;
    const kept = keptAs(info, settings);
    const { preset, exact } = nearestPreset(info, settings);
    const invites = this.last.company === "devices";
    const { names } = this;
    const game = h("span.unseen", null, info.title);
    return h(
      "section.game-card.card",
      { key: info.name, class: `cover-${info.name}`, "aria-label": info.title },
      h(
        ".felt",
        null,
        h("div", null, h("h2", null, info.title), h("p", null, cover.blurb)),
        h(".art", { "aria-hidden": true }, cover.art()),
      ),
      h(
        ".stack",
        null,
        h(
          "button.primary.big.play",
          { onclick: () => this.#start() },
          icon("play"),
          h("span", null, invites ? t("Invite players") : t("Play"), " ", game),
          h(
            "small",
            null,
            kept?.name ?? (exact ? blurbOf(info, settings, preset) : t("Your house rules")),
          ),
        ),
        h(
          ".kinds",
          null,
          presetChips(
            t("Kind of game"),
            info,
            settings,
            (rules) => this.#keepRules(rules),
            PRESETS,
          ),
        ),
        ruleTags(info, settings),
        choices(t("Who plays"), COMPANY, this.last.company, (company) => this.#keep({ company })),
        h(
          ".row.spread.more",
          null,
          h(
            "button.quiet",
            { onclick: () => this.#changePlayers() },
            icon("edit"),
            this.players
              .flatMap(({ bot }) => (bot ? [face(botName(info.bots[bot - 1]))] : []))
              .slice(0, 1),
            h("span", null, listed(invites ? [...names, t("guests")] : names)),
          ),
          h(
            "button.quiet",
            { onclick: () => this.#changeRules() },
            icon("rules"),
            t("House rules"),
          ),
        ),
      ),
    );
  }

  /** @param {Partial<GameCard["last"]>} changes */
  #keep(changes) {
    Object.assign(this.last, changes);
    remember(`last.${this.info.name}`, this.last);
    this.redraw();
  }

  /** @param {Settings} settings */
  #keepRules(settings) {
    const given = { ...this.last.given, ...byPlayer(this.info, settings, this.players) };
    remember(this.#ownKey, settings);
    this.#keep({ settings, given });
  }

  async #changePlayers() {
    const { company } = this.last;
    const before = this.players;
    const after = await askLineUp(
      this.info,
      before,
      company === "devices" ? 1 : this.info.seats[0],
    );
    const { given, isLeftOut } = rearranged(this.last.given ?? {}, before, after);
    if (isLeftOut)
      toast(t("A head start or hints were for the player before, so they are left out."));
    if (!playing()) remember("name", after[0].name);
    // A learner is remembered by id alone, so that their name is in one place.
    const players = after.map(({ name, bot, learner }) => ({
      name: learner ? "" : name,
      bot,
      learner,
    }));
    this.#keep({ given, players: { ...this.last.players, [company]: players } });
  }

  async #changeRules() {
    const { askHouseRules } = await import("../play/house-rules/dialog.js");
    this.#keepRules((await askHouseRules(this.info, this.settings, this.names)) ?? this.settings);
  }

  async #start() {
    const { players, settings } = this;
    const { id } = await ask("open_room", {
      game: this.info.name,
      settings,
      players,
      start: this.last.company !== "devices",
    });
    // A round code is for one game: kept, it would deal the same dice again next time.
    const played = { ...settings, code: null };
    remember(`last.${this.info.name}`, { ...this.last, settings: played });
    remember(this.#ownKey, played);
    go(`room/${id}`);
  }
}
