// The picture that opens a stage. Each touch moves it on, and after the last it starts again.

import { h } from "../../../lib/dom.js";
import { play } from "../../../lib/sound.js";
import { readAloud, stopReading } from "../../../lib/speech.js";
import { t } from "../../../lib/words.js";
import { icon } from "../../../ui/icon.js";
import { maths } from "../../../ui/maths.js";
import * as fourSigns from "./pictures/four-signs.js";
import * as gettingClose from "./pictures/getting-close.js";
import { INK } from "./pictures/pieces.js";
import * as powers from "./pictures/powers.js";

/** @import {StageView} from "../../../generated/api.js" */

/** @type {Record<StageView["name"], () => import("./pictures/pieces.js").Frame[]>} */
const PICTURES = { ...fourSigns, ...powers, ...gettingClose };

/**
 * Gives the function that draws it.
 * @param {StageView["name"]} stage
 * @param {() => void} redraw
 */
export function picture(stage, redraw) {
  const frames = PICTURES[stage]();
  let touches = 0;
  readAloud(`${frames[0].says} ${t("Touch the picture")}`);
  function onclick() {
    touches++;
    play("call");
    stopReading();
    readAloud(frames[touches % frames.length].says);
    redraw();
  }
  return () => {
    const at = touches % frames.length;
    const { art, sum, says } = frames[at];
    return h(
      "section.picture.felt",
      { "data-repeats": true },
      h(
        "button.quiet.touch",
        { "aria-label": t("Touch the picture"), onclick },
        h("svg", { viewBox: "0 0 320 200", "aria-hidden": true, stroke: INK }, art),
        !touches && h("span.finger", null, icon("finger")),
      ),
      h(
        ".caption",
        { "aria-live": "polite" },
        h("p.shout", { key: at, class: sum.length > 22 && "long" }, maths(sum)),
        h("p", null, says),
      ),
      h(
        "p.frames",
        { "aria-hidden": true },
        frames.map((_, n) => h("i", { class: n <= at && "seen" })),
      ),
    );
  };
}
