// The ways that Explore has found, and the working of one.

import { h } from "../../../lib/dom.js";
import { rich, richN, t, tn } from "../../../lib/words.js";
import { worked, workingList } from "../../../ui/coach.js";
import { maths } from "../../../ui/maths.js";

/** @import {Explained, Ways} from "../../../generated/api.js" */

const WAYS_AT_FIRST = 12;

/**
 * @param {Ways} found
 * @param {{showAll: boolean, opened: string}} browsing `opened` is the way whose working is in sight
 * @param {() => void} draw
 */
export function everyWay({ target, away, ways, complete }, browsing, draw) {
  const aim = { target: maths(target) };
  const made = complete
    ? richN("{count} way to make {target}", "{count} ways to make {target}", ways.length, aim)
    : rich("Lots of ways to make {target}", aim);
  const more = () => {
    browsing.showAll = true;
    draw();
  };
  const cut = !browsing.showAll && ways.length > WAYS_AT_FIRST;
  const shown = ways.find(({ typeset }) => typeset === browsing.opened) ?? ways[0];
  const wayButton = (/** @type {Explained} */ way) => {
    const onclick = () => {
      browsing.opened = way.typeset;
      draw();
    };
    return h("button.chip", { "aria-pressed": way === shown, onclick }, worked(way));
  };
  return [
    h(
      "h2",
      { "aria-live": "polite" },
      away === "0"
        ? made
        : rich("{target} can't be made. The closest is {distance} away.", {
            ...aim,
            distance: maths(away),
          }),
    ),
    h(".chips.every-way", null, (cut ? ways.slice(0, WAYS_AT_FIRST) : ways).map(wayButton)),
    cut &&
      h(
        "button",
        { onclick: more },
        tn("Show {count} more", "Show {count} more", ways.length - WAYS_AT_FIRST),
      ),
    h(".step-by-step", { "aria-live": "polite" }, workingList(shown.working)),
    ways.length > 1 && h("p.muted", null, t("Tap a way to see its steps.")),
    !complete &&
      h(
        "p.muted",
        null,
        t("There are too many ways to list them all, so this list stops at {number}.", {
          number: ways.length,
        }),
      ),
  ];
}
