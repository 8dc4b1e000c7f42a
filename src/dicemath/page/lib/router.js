// Addresses, and moving between them. An address has no leading slash ("class/abc?tab=list"; ""
// is the front page), so that the page works under any path.

import { busyUntil, isWaiting } from "./double-tap.js";

/**
 * Fetches what an address needs, and gives the function that puts it on show.
 * @typedef {(address: string, signal: AbortSignal) => Promise<() => unknown>} Prepare
 */

// A host that has only one file to serve says `<html data-addresses="hash">`.
const IN_HASH = document.documentElement.dataset.addresses === "hash";
const ROOT = IN_HASH ? `${location.href.split("#")[0]}#/` : document.baseURI;
const LOOK_AGAIN = 200; // milliseconds

/** @type {Prepare} */
let prepare;
let visit = new AbortController();
/** @type {{address: string, how: How, stop: AbortController} | null} the move in hand */
let moving = null;
/** Names the history's entry that is on show, to keep its scroll position under. */
let entry = "";

/** @typedef {"push" | "replace" | "return" | "refresh"} How the last two keep the history's entry */

/**
 * What a link's `href` must be, to lead to an address.
 * @param {string} address
 */
export function href(address) {
  return ROOT + address;
}

/**
 * Where one of the page's own files is: `asset("icon.svg")`.
 * @param {string} path
 */
export function asset(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/** The present address, in its parts. */
export function here() {
  const [, path, query, fragment] = /^([^?#]*)\??([^#]*)#?(.*)$/.exec(present()) ?? [];
  return { path, query: new URLSearchParams(query), fragment };
}

/** Fires when the present screen is left: for listeners on the document, timers and connections. */
export function leaving() {
  return visit.signal;
}

/**
 * Shows the screen at an address. The present one stays until that is ready.
 * @param {string} address
 * @param {{replace?: boolean}} [options] `replace` leaves the present screen out of the history
 */
export function go(address, { replace = false } = {}) {
  // A screen may ask each time that it draws, and must not overrule the Back button.
  if (moving?.address === address || moving?.how === "return") return;
  move(address, replace ? "replace" : "push");
}

/** Draws the present screen afresh, from new data. */
export function refresh() {
  // One that is under way may have fetched its data too soon.
  if (!moving || moving.how === "refresh") move(present(), "refresh");
}

/** Likewise, but not while somebody is in the middle of something, nor once they have left. */
export function refreshAtRest() {
  const { path } = here();
  const looking = setInterval(() => {
    if (here().path !== path) return clearInterval(looking);
    if (isWaiting() || document.querySelector("dialog[open], input:focus, .toasts p")) return;
    clearInterval(looking);
    refresh();
  }, LOOK_AGAIN);
}

/**
 * Loads the document again, for what a screen cannot change: its language, or its code.
 * @param {string} [address]
 */
export function reload(address = present()) {
  history.replaceState(history.state, "", href(address));
  location.reload();
}

/**
 * Changes the address of the screen that is showing, without drawing it again.
 * @param {string} address
 */
export function setAddress(address) {
  if (moving?.how !== "return") history.replaceState(history.state, "", href(address));
}

/**
 * Takes over the page's links and its history, and shows the present address.
 * @param {Prepare} prepareScreen
 */
export function startRouter(prepareScreen) {
  prepare = prepareScreen;
  // The browser would scroll before the screen is drawn.
  history.scrollRestoration = "manual";
  const arrive = () => move(present(), "return");
  addEventListener("popstate", arrive);
  addEventListener("pageshow", (event) => event.persisted && arrive());
  addEventListener("pagehide", keepScroll);
  document.addEventListener("click", followLink);
  return arrive();
}

function present() {
  return location.href.startsWith(ROOT) ? location.href.slice(ROOT.length) : "";
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const held = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || held || event.button || event.defaultPrevented) return;
  if (link.target || link.hasAttribute("download") || !link.href.startsWith(ROOT)) return;
  event.preventDefault();
  move(link.href.slice(ROOT.length), "push");
}

/**
 * @param {string} address
 * @param {How} how
 */
async function move(address, how) {
  moving?.stop.abort();
  const stop = new AbortController();
  moving = { address, how, stop };
  const isFirst = !entry;
  const preparing = prepare(address, stop.signal);
  busyUntil(preparing);
  const inHand = () => [...document.querySelectorAll("dialog[open], [data-busy]")];
  const earlier = inHand();
  const show = await preparing.catch((error) => () => Promise.reject(error));
  if (stop.signal.aborted) return;
  moving = null;
  // Drawing would shut a dialog, or drop a tap, that came while the data was on its way.
  if (how === "refresh" && inHand().some((one) => !earlier.includes(one))) return refreshAtRest();
  keepScroll();
  visit.abort();
  visit = new AbortController();
  const isKept = how === "return" || how === "refresh";
  entry = (isKept && history.state?.entry) || Math.random().toString(36).slice(2);
  const isNew = how === "push" && address !== present();
  history[isNew ? "pushState" : "replaceState"]({ entry }, "", href(address));
  const { signal } = visit;
  scrollTo(0, 0);
  try {
    await show();
  } catch (error) {
    // A browser never tries a failed module again, so only a new document can get it.
    if (!isFirst && !signal.aborted) location.reload();
    throw error;
  }
  if (!signal.aborted) restoreScroll(signal);
}

function keepScroll() {
  try {
    if (entry) sessionStorage.setItem(`dicemath.scroll.${entry}`, `${scrollY}`);
  } catch {}
}

/**
 * A screen may grow as its answers arrive, so this goes on until it fits or the person takes over.
 * @param {AbortSignal} signal
 */
function restoreScroll(signal) {
  let top = 0;
  try {
    top = Number(sessionStorage.getItem(`dicemath.scroll.${entry}`));
  } catch {}
  if (!top) return;
  const growth = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= top - 1) stop();
  });
  const stop = () => growth.disconnect();
  growth.observe(document.body);
  signal.addEventListener("abort", stop);
  for (const kind of ["pointerdown", "wheel", "keydown"]) addEventListener(kind, stop, { signal });
}
