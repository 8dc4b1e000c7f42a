// The page's one entry.

import { guardAgainstDoubleTaps } from "./lib/double-tap.js";
import { startRouter } from "./lib/router.js";
import { unlockSoundOnTaps } from "./lib/sound.js";
import { setTransport, transport } from "./lib/transport.js";
import { loadWords } from "./lib/words.js";
import { http } from "./transports/http.js";

if (!transport) setTransport(http);
guardAgainstDoubleTaps();
unlockSoundOnTaps();
// First, since any other module may ask for words as it loads.
await loadWords();
const { prepareScreen } = await import("./frame.js");
await startRouter(prepareScreen);
