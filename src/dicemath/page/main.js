// The page's one entry.

import { guardAgainstDoubleTaps } from "./lib/double-tap.js";
import { recall } from "./lib/memory.js";
import { startRouter } from "./lib/router.js";
import { setTransport, transport } from "./lib/transport.js";
import { loadWords } from "./lib/words.js";
import { http } from "./transports/http.js";

if (!transport) {
  setTransport(http);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const path = new URL(document.baseURI).pathname.replace(/(.)\/$/, "$1"); // as the server's are
  // biome-ignore lint/suspicious/noDocumentCookie: a link to a download can send no header
  document.cookie = `dicemath_zone=${zone}; path=${path}; max-age=31536000; samesite=lax`;
}
guardAgainstDoubleTaps();
if (recall("sound", false)) await import("./lib/sound.js"); // which waits for the first tap
// First, since any other module may ask for words as it loads.
await loadWords();
const { prepareScreen } = await import("./frame.js");
await startRouter(prepareScreen);
