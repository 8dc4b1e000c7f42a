import { Refused } from "../../lib/api.js";
import { here, leaving, refresh } from "../../lib/router.js";
import { later } from "../../lib/timers.js";
import { transport } from "../../lib/transport.js";

const KNOCK_EVERY = 3000;

/** One who was taken out comes back by themselves when the host lets them. */
export function waitToBeLetIn() {
  later(async () => {
    const isOpen = await transport.screen(here().path, leaving()).then(
      ({ screen }) => screen !== "trouble",
      (error) => (error instanceof Refused ? false : null),
    );
    if (isOpen) refresh();
    else if (isOpen === false) waitToBeLetIn();
  }, KNOCK_EVERY);
}
