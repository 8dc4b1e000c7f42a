// The static site is for one device. Whatever needs a second one is drawn through `needsServer`.

import { h } from "../lib/dom.js";
import { href } from "../lib/router.js";
import { transport } from "../lib/transport.js";
import { rich, t } from "../lib/words.js";

/** @import {Child} from "../lib/dom.js" */

/**
 * The piece itself on a server; on the static site, one line on how to get a server.
 * @param {Child} piece
 * @param {Child} [instead] `null` for a piece that can go without a word
 */
export function needsServer(piece, instead = howToGetServer()) {
  return hasServer() ? piece : instead;
}

/** For a choice that is not drawn, such as a default. */
export function hasServer() {
  return transport.hasServer;
}

export function howToGetServer() {
  const zip = new URL("dicemath.zip", href("")).href;
  return h(
    "p.needs-server",
    null,
    rich("For several devices, {download} to one computer and follow its README.", {
      download: h("a", { href: zip, download: true }, t("download dicemath")),
    }),
  );
}
