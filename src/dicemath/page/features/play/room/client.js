// A page's side of one room: what a game's screen draws from, and acts through.

import { Connection } from "../../../lib/connection.js";
import { shortName } from "../../../lib/names.js";
import { toast } from "../../../lib/voice.js";
import { t, tIn } from "../../../lib/words.js";

/** @import {Commands, RoomView} from "../../../generated/room.js" */
/** @import {Refusal} from "../../../lib/api.js" */
/** @import {Child} from "../../../lib/dom.js" */
/** @import {GameInfo} from "../../../generated/api.js" */

/** @typedef {Commands & {Start: Record<string, never>}} RoomMoves what any room takes */

/**
 * What follows a move's name: its fields, unless all are optional, and the seat that makes it,
 * which only a screen that holds several need give.
 * @template Fields
 * @typedef {{} extends Fields
 *   ? [fields?: Fields, seat?: number | null]
 *   : [fields: Fields, seat?: number | null]} MoveArgs
 */
/**
 * Resolves to null once the move is committed, or else to its refusal.
 * @template Moves each move's fields, by its name
 * @typedef {<Name extends keyof Moves & string>(move: Name, ...args: MoveArgs<Moves[Name]>)
 *   => Promise<Refusal | null>} Send
 */
/**
 * A client as code sees it that serves every game: the room, and nothing of the game's own.
 * @typedef {Omit<RoomClient<unknown, {}, {}>, "game" | "local">} AnyClient
 */
/**
 * @template [Client=AnyClient]
 * @typedef {object} GameScreen what `games/<name>/view.js` exports; it also has a `style.css`
 * @property {(client: Client) => Child} draw the whole screen below the top bar
 * @property {(client: Client) => Child} heading the middle of the top bar
 * @property {(client: Client, before: Client extends {game: infer View} ? View | null : unknown) => void} [narrate] announce and sound what has changed
 * @property {(client: Client, event: KeyboardEvent) => void} [onKey] a key that no field wants
 * @property {boolean} [needsNoPause] nothing happens in it unless its player acts
 * @property {(client: Client) => boolean} [isStillAsking] for its last answer to be put right
 * @property {(client: Client) => Child} [tools] more buttons for the top bar
 * @property {(client: Client) => Child} [lobby] in place of the usual one
 * @property {(client: Client) => Child} [paused] in place of the usual screen
 * @property {(client: Client, close: () => void) => Child} [menu] more buttons for the menu
 * @property {(client: Client) => Child} [people] more for the list of people
 * @property {(client: Client) => Child} [banner] a question for the top of the screen
 * @property {(client: Client) => Child} [mini] a small picture of the game, to look at only
 * @property {(client: Client) => import("../guide/guide.js").Guide} [tutorial] a first point to play through
 */

/**
 * @template [View=unknown] the game's view
 * @template [Moves={}] the fields of each of the game's moves, by its name
 * @template [Local={}] the screen's own passing state, such as which board is enlarged
 */
export class RoomClient {
  /** @type {Partial<Local>} */
  local = {};
  #wake = 0;
  #wakeAt = Infinity;
  #isClosed = false;

  /**
   * @param {string} id
   * @param {GameInfo} info
   * @param {() => void} redraw
   * @param {{private?: boolean}} [options]
   */
  constructor(id, info, redraw, options) {
    this.info = info;
    /** It does nothing once the client is closed, so a late reply cannot draw on another screen. */
    this.redraw = () => {
      if (!this.#isClosed) redraw();
    };
    /** @type {Connection<View>} */
    this.connection = new Connection(id, this.redraw, options);
  }

  /** Hang up, and stop the timers. Whoever makes a client closes it when its screen goes. */
  close() {
    this.#isClosed = true;
    clearTimeout(this.#wake);
    this.connection.close();
  }

  /** Like `game`, it is there from the first draw of a game's screen. */
  get room() {
    return /** @type {RoomView} */ (this.connection.room);
  }

  /** The game's own view, as its view.py makes it. */
  get game() {
    return /** @type {View} */ (this.connection.game);
  }

  /** The house rules, if the game's view shows them. @returns {Record<string, unknown> | undefined} */
  get rules() {
    return /** @type {{settings?: Record<string, unknown>} | null} */ (this.connection.game)
      ?.settings;
  }

  get mayPause() {
    return !!this.room.host || (this.room.mine.length > 0 && !this.info.host_in_charge);
  }

  now = () => this.connection.now();

  /**
   * Whether a room time is still to come. If so, the screen is drawn again when it does.
   * @param {number} at
   */
  before(at) {
    const wait = at - this.now();
    if (wait > 0) this.redrawIn(Math.min(wait + 20, 1000));
    return wait > 0;
  }

  /**
   * Draw again within this many milliseconds. Only the soonest wish is kept, so ask at each draw.
   * @param {number} wait
   */
  redrawIn(wait) {
    const at = performance.now() + wait;
    if (at >= this.#wakeAt) return;
    clearTimeout(this.#wake);
    this.#wakeAt = at;
    this.#wake = setTimeout(() => {
      this.#wakeAt = Infinity;
      this.redraw();
    }, wait);
  }

  /** For a caller that shows the refusal itself. @type {Send<Moves & RoomMoves>} */
  send = (move, ...[fields, seat]) => this.connection.send(move, fields ?? {}, seat);

  /** The same, with any refusal shown as a toast. @type {Send<Moves & RoomMoves>} */
  act = async (move, ...args) => {
    const refusal = await this.send(move, ...args);
    if (refusal) toast(refusal.message);
    return refusal;
  };

  /** Whether this screen plays that seat. @param {number | null} seat */
  holds(seat) {
    return seat !== null && this.room.mine.includes(seat);
  }

  /**
   * Whether this screen may say that a seat went wrong: only its own may, or any for a bot.
   * @param {number} seat
   */
  mayBlame(seat) {
    return this.holds(seat) || !!this.seat(seat)?.bot;
  }

  /** Whether that is this screen's only seat, and so is spoken to as "you". @param {number} seat */
  isYou(seat) {
    return this.room.mine.length === 1 && this.holds(seat);
  }

  /** @param {number} seat */
  seat(seat) {
    return this.room.seats.find((each) => each.seat === seat);
  }

  /** For a sentence's `{name}`. Where `isYou`, write a second sentence. @param {number} seat */
  nameOf(seat) {
    return shortName(this.seat(seat)?.name ?? t("Someone"));
  }

  /** "You" or the name, to stand alone, as on a score card. @param {number} seat */
  label(seat) {
    return this.isYou(seat) ? tIn("in place of a name, alone", "You") : this.nameOf(seat);
  }
}
