// The front page does not wait for Python: it is drawn from its last answer, or on a first visit
// from the answer that a new device gets, which was worked out when the site was built.

import { recall, remember } from "../lib/memory.js";
import { asset, here, refreshAtRest } from "../lib/router.js";
import { locale } from "../lib/words.js";

/** @import {Screen} from "../lib/transport.js" */
/** @import {Line} from "./line.js" */

const KEPT = "front-page";
// An answer is good for one site, edition and language.
export const FIRST_ANSWER = asset(`offline/front-page/${locale()}.json`);

/**
 * @param {Line} line
 * @param {string} address
 * @returns {Promise<Screen>}
 */
export async function frontPage(line, address) {
  const fresh = line.ask({ kind: "screen", text: address }).then((screen) => {
    remember(KEPT, { from: FIRST_ANSWER, screen });
    return screen;
  });
  if (line.isReady) return fresh;
  /** @type {{from?: string, screen?: Screen}} */
  const kept = recall(KEPT, {});
  const early = kept.from === FIRST_ANSWER ? kept.screen : await firstAnswer();
  if (!early) return fresh;
  fresh.then((screen) => {
    if (!here().path && JSON.stringify(screen) !== JSON.stringify(early)) refreshAtRest();
  });
  return early;
}

export function forgetFrontPage() {
  remember(KEPT, null);
}

/** @returns {Promise<Screen | undefined>} */
function firstAnswer() {
  return fetch(FIRST_ANSWER)
    .then((response) => response.json())
    .catch(() => undefined);
}
