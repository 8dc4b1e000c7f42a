// The site's automatic backups: the file as it was at the first start of a day, or of a new
// edition. They share the browser's storage, so they mend a slip or damage, but not its clearing.

import { result } from "./store.js";

const MOST = 3;
const KEPT_FOR = 30 * 24 * 3600_000;
const COPIES = "copies";

/** @typedef {{made: number, edition: string, file: Uint8Array}} Copy */

/**
 * @param {string} site
 * @param {string} edition which is about to save over the file
 * @param {Uint8Array} file empty if nothing has been saved yet
 */
export async function keepEarlier(site, edition, file) {
  const [store, made] = [await copies(site), Date.now()];
  /** @type {Copy[]} */
  const kept = await result(store.getAll());
  const today = (/** @type {Copy} */ copy) =>
    copy.edition === edition && new Date(copy.made).toDateString() === new Date().toDateString();
  const isDue = file.length > 0 && !kept.some(today);
  if (isDue) kept.push({ made, edition, file });
  for (const [place, copy] of kept.entries()) {
    if (place < kept.length - MOST || made - copy.made >= KEPT_FOR) store.delete(copy.made);
  }
  if (isDue) await result(store.put({ made, edition, file }));
}

/**
 * The latest first.
 * @param {string} site
 * @returns {Promise<Copy[]>}
 */
export async function earlierCopies(site) {
  return (await result((await copies(site)).getAll())).reverse();
}

/** @param {string} site */
export async function dropEarlier(site) {
  const store = await copies(site);
  store.clear();
  await new Promise((done) => {
    store.transaction.oncomplete = store.transaction.onabort = done;
  });
}

/** @param {string} site */
async function copies(site) {
  const opening = indexedDB.open(`dicemath backups ${site}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore(COPIES, { keyPath: "made" });
  const database = await result(opening);
  const store = database.transaction(COPIES, "readwrite").objectStore(COPIES);
  database.close(); // once that transaction has ended
  return store;
}
