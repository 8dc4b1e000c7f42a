// The page's side of the service worker, which keeps the site and fetches its next edition.

import { reload } from "../lib/router.js";

const CHANGES_WITHIN = 5000;

/** There are none over plain HTTP, and in some private windows and frames asking throws. */
const workers = async () => navigator.serviceWorker;

/**
 * Fetches whatever the cache lacks, and resolves to whether the site will open with no network.
 * @param {string} site
 */
export async function keepSite(site) {
  try {
    const registration = await (await workers()).register(`${site}sw.js`);
    const first = registration.active ? null : (registration.installing ?? registration.waiting);
    while (first && !["activated", "redundant"].includes(first.state)) {
      await new Promise((changed) => first.addEventListener("statechange", changed));
    }
    if (!registration.active) return false;
    const { port1, port2 } = new MessageChannel();
    registration.active.postMessage("keep", [port2]);
    return await new Promise((told) => {
      port1.onmessage = ({ data }) => told(data);
    });
  } catch (error) {
    console.warn(error);
    return false;
  }
}

/**
 * Changes to the next edition if it is wholly downloaded, and otherwise looks for one.
 * @param {string} site
 * @param {string} [address] where the person is going, if they are not staying here
 */
export async function takeUpdate(site, address) {
  const container = await workers().catch(() => undefined);
  const registration = await container?.getRegistration(site).catch(() => undefined);
  if (!container || registration?.scope !== site) return;
  if (registration.waiting && registration.active) {
    container.addEventListener("controllerchange", () => reload(address));
    registration.waiting.postMessage("take over");
    // The browser changes over only while the old service worker has nothing to fetch.
    await new Promise((giveUp) => setTimeout(giveUp, CHANGES_WITHIN));
    address = undefined; // they get there without it, and may go on
  } else registration.update().catch(() => {});
}
