// The database's file, kept in IndexedDB as blocks. A save writes the blocks that have changed, in
// one transaction. Every write leaves a new stamp, and a tab may write only while the stamp is the
// one that it last saw: so a tab that another has overtaken can never write again.

const BLOCK = 16_384;
const STORES = ["blocks", "about"];

/** @typedef {"saved" | "failed" | "displaced"} Outcome */

export class Store {
  /** The file as it was last saved; empty before the first save. @type {Uint8Array} */
  saved = new Uint8Array();
  /** The device's secret, which a server would keep in a cookie. */
  key = randomWord();
  /** False where the browser has no storage, so that the file lasts only as long as the tab. */
  lasts = false;
  #name;
  /** @type {string | undefined} */
  #stamp;
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  /** @type {Promise<Outcome>} */
  #saving = Promise.resolve("saved");

  /** @param {string} site */
  constructor(site) {
    this.#name = `dicemath ${site}`;
  }

  /**
   * Reads the file, and takes it from whichever tab had it.
   * @param {() => void} onDisplaced called when another tab does the same
   */
  async open(onDisplaced) {
    try {
      await this.#claim();
    } catch (error) {
      return console.warn(error);
    }
    this.lasts = true;
    const tabs = new BroadcastChannel(this.#name);
    // Two tabs may open at once and each hear the other, so only the store can say which won.
    tabs.onmessage = () => {
      this.#saving = this.#saving.then(async (outcome) => {
        if (await this.#isOvertaken().catch(() => false)) onDisplaced();
        return outcome;
      });
    };
    tabs.postMessage("opened");
  }

  /**
   * @param {Uint8Array} file which the caller must not change afterwards
   * @returns {Promise<Outcome>}
   */
  save(file) {
    // One at a time, since each writes only what differs from the last.
    this.#saving = this.#saving.then(() => this.#save(file));
    return this.#saving;
  }

  /**
   * @param {Uint8Array} file
   * @returns {Promise<Outcome>}
   */
  async #save(file) {
    try {
      if (this.lasts && !(await this.#write(file))) return "displaced";
    } catch (error) {
      console.warn(error);
      this.#database = null; // Safari drops the connection of a tab that has slept
      return "failed";
    }
    this.saved = file;
    return "saved";
  }

  async #claim() {
    const { blocks, about, done } = await this.#begin();
    const [key, stamp, parts] = await Promise.all(
      [about.get("key"), about.get("stamp"), blocks.getAll()].map(result),
    );
    [this.key, this.#stamp] = [key ?? this.key, stamp];
    await this.#sign(about, done).catch(console.warn); // a full device may still be read
    const size = parts.length && (parts.length - 1) * BLOCK + parts.at(-1).length;
    this.saved = new Uint8Array(size);
    for (const [at, part] of parts.entries()) this.saved.set(part, at * BLOCK);
  }

  /** @param {Uint8Array} file */
  async #write(file) {
    // Copied first: a failure in the middle of a transaction would commit the half before it.
    const count = Math.ceil(file.length / BLOCK);
    const changed = new Map();
    for (let at = 0; at < count; at++) {
      const [block, old] = [file, this.saved].map((f) => f.subarray(at * BLOCK, (at + 1) * BLOCK));
      if (!same(block, old)) changed.set(at, block.slice());
    }
    if (!changed.size && file.length === this.saved.length) return true;
    const { blocks, about, done } = await this.#begin();
    if ((await result(about.get("stamp"))) !== this.#stamp) return false;
    for (const [at, block] of changed) blocks.put(block, at);
    if (file.length < this.saved.length) blocks.delete(IDBKeyRange.lowerBound(count));
    await this.#sign(about, done);
    return true;
  }

  /**
   * @param {IDBObjectStore} about
   * @param {Promise<unknown>} done
   */
  async #sign(about, done) {
    const stamp = randomWord();
    about.put(stamp, "stamp");
    about.put(this.key, "key");
    await done;
    this.#stamp = stamp;
  }

  async #isOvertaken() {
    const { about } = await this.#begin();
    return (await result(about.get("stamp"))) !== this.#stamp;
  }

  async #begin() {
    if (!this.#database) {
      const opening = indexedDB.open(this.#name);
      opening.onupgradeneeded = () => STORES.map((name) => opening.result.createObjectStore(name));
      this.#database = result(opening);
    }
    // Strict: it completes only once the disk has it.
    const work = (await this.#database).transaction(STORES, "readwrite", { durability: "strict" });
    const done = new Promise((resolve, reject) => {
      work.oncomplete = resolve;
      work.onabort = () => reject(work.error);
    });
    done.catch(() => {}); // a request's own failure may be heard first
    return { blocks: work.objectStore("blocks"), about: work.objectStore("about"), done };
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Four bytes at a time: SQLite's pages are multiples of that.
 * @param {Uint8Array} one
 * @param {Uint8Array} other
 */
function same(one, other) {
  if (one.length !== other.length) return false;
  const [a, b] = [one, other].map((f) => new Int32Array(f.buffer, f.byteOffset, f.length / 4));
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

function randomWord() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
