// The front page comes with only what it shows. The rest is fetched when it is first wanted.

import { busyUntil } from "./double-tap.js";
import { here, leaving, reload } from "./router.js";
import { transport } from "./transport.js";

/** @type {Promise<unknown>[]} */
const loading = [];

/** The shared sheets that the shell holds back. Each loads in its place, so their order stays. */
export function sharedStyles() {
  for (const link of document.querySelectorAll("link[data-href]:not([href])")) {
    loading.push(
      new Promise((settle) => {
        link.addEventListener("load", settle);
        link.addEventListener("error", () => settle(link.removeAttribute("href")));
      }),
    );
    link.setAttribute("href", link.getAttribute("data-href") ?? "");
  }
  return Promise.all(loading);
}

/**
 * `await onDemand(import("./dialog.js"))`. Like `ask`, it holds the button that wanted it, and
 * never settles once the screen has been left.
 * @template Module
 * @param {Promise<Module>} module
 * @returns {Promise<Module>}
 */
export async function onDemand(module) {
  const signal = leaving();
  const both = Promise.all([module, sharedStyles()]);
  busyUntil(both);
  const [loaded] = await both.catch(async (error) => {
    const { path, query } = here();
    await transport.screen(path, signal); // which refuses while dicemath is out of reach
    // A browser never tries a failed module again, so only a new document can get it.
    reload(`${path}?${query}`);
    throw error;
  });
  return signal.aborted ? new Promise(() => {}) : loaded;
}
