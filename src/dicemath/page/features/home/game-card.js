// A game on the front page: Play, and Change.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { onDemand } from "../../lib/on-demand.js";
import { me, playing } from "../../lib/playing.js";
import { go } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { botName, face } from "../../ui/characters/face.js";
import { icon } from "../../ui/icon.js";
import { bySeat, present } from "../learners/per-player.js";
import { keptAs } from "../play/house-rules/kept.js";
import { completed, nearestPreset } from "../play/house-rules/settings.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {GameInfo, HomeScreen} from "../../generated/api.js" */
/** @import {Settings} from "../play/house-rules/settings.js" */
/** @import {Given, Player} from "../learners/per-player.js" */
/** @typedef {"alone" | "bot" | "here" | "devices"} Company */
/**
 * @typedef {object} Cover a game's `cover.js`
 * @property {string} blurb
 * @property {(settings: Settings) => Child} art
 * @property {(settings: any) => string} [title] where that depends on the rules
 */

export class GameCard {
  /**
   * @param {GameInfo} info
   * @param {HomeScreen["topic"]} topic
   * @param {() => void} redraw
   */
  static async of(info, topic, redraw) {
    return new GameCard(info, await import(`../../games/${info.name}/cover.js`), topic, redraw);
  }

  /**
   * @param {GameInfo} info
   * @param {Cover} cover
   * @param {HomeScreen["topic"]} topic
   * @param {() => void} redraw
   */
  constructor(info, cover, topic, redraw) {
    this.info = info;
    this.cover = cover;
    this.redraw = redraw;
    const person = { name: "", bot: null };
    /** @type {{settings?: Settings, company: Company, players: Record<Company, Player[]>, given?: Given}} */
    this.last = recall(`last.${info.name}`, {
      company: /** @type {Company} */ (info.seats[0] === 1 ? "alone" : "bot"),
      players: {
        alone: [person],
        bot: [person, { name: "", bot: 1 }],
        here: [person, person],
        devices: [person],
      },
    });
    const level = info.preset_for[topic] ?? Object.values(info.preset_for)[0];
    this.suited = info.presets.find(({ name }) => name === level)?.settings ?? {};
    // Brothers and sisters play different kinds of game on one device.
    /** @type {Settings | null} null until they choose, so the game keeps up with their maths */
    this.chosen = recall(this.#ownKey, (!playing()?.age && this.last.settings) || null);
  }

  get #ownKey() {
    return `last.${this.info.name}.${playing()?.id ?? "guest"}`;
  }

  get settings() {
    const own = bySeat(this.info, this.last.given ?? {}, this.players);
    return { ...completed(this.info, this.chosen ?? this.suited), ...own };
  }

  get players() {
    const [, ...others] = this.last.players[this.last.company];
    return [{ ...me(), bot: null }, ...others.map(present)];
  }

  get title() {
    return this.cover.title?.(this.settings) ?? this.info.title;
  }

  draw() {
    const { info, cover, settings, title } = this;
    const { preset, exact } = nearestPreset(info, settings);
    const rules = keptAs(info, settings)?.name ?? (exact ? preset.title : t("Your house rules"));
    const invites = this.last.company === "devices";
    const bot = this.players.find((player) => player.bot)?.bot;
    const game = h("span.unseen", null, " ", title);
    const change = async () => (await onDemand(import("./changing.js"))).change(this);
    return h(
      "section.game-card.felt",
      { key: info.name, class: `cover-${info.name}`, "aria-label": title },
      h(".art", { "aria-hidden": true }, cover.art(settings)),
      h(
        ".about",
        null,
        h("h2", null, title),
        h("p.blurb", null, cover.blurb),
        h("p.rules", null, [rules !== title && rules, settings.code].filter(Boolean).join(" · ")),
      ),
      h(
        ".row",
        null,
        h(
          "button.primary.play",
          { onclick: () => this.#start() },
          icon("play"),
          h("span", null, invites ? t("Invite") : t("Play"), game),
        ),
        h(
          "button.quiet.change",
          { onclick: change },
          bot
            ? face(botName(info.bots[bot - 1]))
            : icon(invites ? "devices" : this.players.length > 1 ? "people" : "person"),
          h("span", null, t("Change"), game),
        ),
      ),
    );
  }

  /** @param {Partial<GameCard["last"]>} changes */
  keep(changes) {
    Object.assign(this.last, changes);
    remember(`last.${this.info.name}`, this.last);
    this.redraw();
  }

  /** @param {Settings} settings */
  choose(settings) {
    this.chosen = settings;
    remember(this.#ownKey, settings);
    this.keep(playing()?.age ? {} : { settings }); // a guest must not open on a big sister's maths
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
    if (settings.code) this.choose({ ...settings, code: null });
    go(`room/${id}`);
  }
}
