// The application in this browser's own worker, on the static site.

import { Refused } from "../lib/refused.js";
import { href } from "../lib/router.js";
import { saveFile } from "../lib/save-file.js";

/** @import {Transport} from "../lib/transport.js" */
/** @import {Line, Reply} from "../offline/line.js" */

/** @param {object} request @returns {Blob | undefined} */
const uploadIn = (request) => Object.values(request).find((value) => value instanceof Blob);

/**
 * @param {Line} line
 * @returns {Transport}
 */
export function overLine(line) {
  /** @type {Transport["ask"]} */
  function ask(name, request) {
    return line.ask({ kind: "ask", text: name, fields: request }, uploadIn(request));
  }

  return {
    hasServer: false,

    screen: (address) => line.ask({ kind: "screen", text: address }),

    ask,

    async *stream(name, request, signal) {
      /** @type {Reply[]} */
      const unread = [];
      let wake = () => {};
      const hear = (/** @type {Reply} */ reply) => {
        unread.push(reply);
        wake();
      };
      const upload = await uploadIn(request)?.arrayBuffer();
      const question = { kind: "ask", text: name, fields: request };
      const { stop } = line.open(question, hear, upload && new Uint8Array(upload));
      signal.addEventListener("abort", () => wake());
      try {
        while (!signal.aborted) {
          const reply = unread.shift();
          if (!reply) await new Promise((resolve) => (wake = () => resolve(null)));
          else if (reply.kind === "refusal") throw new Refused(JSON.parse(reply.text));
          else if (reply.kind === "update") yield JSON.parse(reply.text);
          else return;
        }
      } finally {
        stop();
      }
    },

    fileLink: (name, request) => ({
      href: href(""),
      async onclick(/** @type {Event} */ event) {
        event.preventDefault();
        saveFile(/** @type {File} */ (await ask(name, request)));
      },
    }),

    listen(room, isPrivate, { onMessage, onLost }) {
      const { say, stop } = line.open(
        { kind: "listen", text: room, fields: { private: isPrivate } },
        ({ kind, text }) => (kind === "update" ? onMessage(text) : onLost(false)),
      );
      return { send: say, close: stop };
    },
  };
}
