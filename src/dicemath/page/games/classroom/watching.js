// The teacher's connections to the tables of a class that plays in pairs.

import { RoomClient } from "../../features/play/room/client.js";
import { ask } from "../../lib/api.js";
import { loadStyle } from "../../lib/dom.js";
import { asset, leaving } from "../../lib/router.js";

/** @import {Pairing} from "../../generated/classroom.js" */
/** @import {GameInfo} from "../../generated/api.js" */
/** @import {GameScreen} from "../../features/play/room/client.js" */
/** @import {Client} from "./client.js" */

export class TableWatcher {
  /** @type {Map<string, {info: GameInfo, screen: GameScreen} | null>} null while it loads */
  #games = new Map();
  /** @type {Map<string, RoomClient>} by the room in which each table began */
  #tables = new Map();
  #frame = 0;
  #lesson;

  /** @param {Client} lesson */
  constructor(lesson) {
    this.#lesson = lesson;
    leaving().addEventListener("abort", () => {
      cancelAnimationFrame(this.#frame);
      this.follow(null);
    });
  }

  /** @param {string} game */
  screenOf(game) {
    return this.#games.get(game)?.screen;
  }

  /** A table's client, once it has something to draw. @param {string} id */
  table(id) {
    const client = this.#tables.get(id);
    return client?.room ? client : null;
  }

  /**
   * Keep one connection open for each of these tables, following it into a rematch, and no others.
   * @param {Pairing | null} pairing
   */
  follow(pairing) {
    const wanted = new Set(pairing?.tables.map(({ room }) => room));
    for (const [id, client] of this.#tables) {
      if (wanted.has(id)) continue;
      client.close();
      this.#tables.delete(id);
    }
    if (!pairing) return;
    for (const table of pairing.tables) {
      const [id, game] = [table.room, table.game ?? pairing.game];
      if (!this.#games.has(game)) this.#load(game);
      const info = this.#games.get(game)?.info;
      const client = this.#tables.get(id);
      const next = client ? client.room?.successor : id;
      if (!info || !next || next === this.#lesson.room.id) continue;
      client?.close();
      this.#tables.set(id, new RoomClient(next, info, this.#redraw));
    }
  }

  /** @param {string} game */
  #load(game) {
    this.#games.set(game, null);
    Promise.all([
      ask("describe_game", { name: game }),
      import(`../${game}/view.js`),
      loadStyle(asset(`games/${game}/style.css`)),
    ]).then(
      ([info, screen]) => {
        this.#games.set(game, { info, screen });
        this.#redraw();
      },
      () => this.#games.delete(game),
    );
  }

  // Many tables may change in one moment, and one drawing shows them all.
  #redraw = () => {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(this.#lesson.redraw);
  };
}

/** @param {Client} lesson */
export function watcherOf(lesson) {
  lesson.local.watcher ??= new TableWatcher(lesson);
  return lesson.local.watcher;
}
