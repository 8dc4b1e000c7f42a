// Nobody touches a projecting laptop while its class works, and it must not go to sleep.

import { leaving } from "./router.js";

/** @type {AbortSignal | null} */
let keptUntil = null;

/** Until this screen is left. Browsers allow it on the serving computer, and over HTTPS. */
export function keepAwake() {
  const signal = leaving();
  if (signal === keptUntil) return;
  keptUntil = signal;
  async function hold() {
    // It is refused while the tab is hidden, or on a low battery.
    const lock = await navigator.wakeLock?.request("screen").catch(() => {});
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  hold();
  // A hidden tab loses its lock.
  document.addEventListener("visibilitychange", () => document.hidden || hold(), { signal });
}
