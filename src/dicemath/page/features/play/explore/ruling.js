// What Explore says of one equation in an argument.

import { h } from "../../../lib/dom.js";
import { rich, t } from "../../../lib/words.js";
import { correction, putRight, worked } from "../../../ui/coach.js";
import { icon } from "../../../ui/icon.js";
import { maths } from "../../../ui/maths.js";

/** @import {Explained, Verdict} from "../../../generated/api.js" */
/** @typedef {Verdict & {equation: Explained}} Ruling a verdict on something that could be read */

/**
 * @param {Ruling} verdict
 * @param {number} number
 * @param {boolean} isLatest
 */
export function ruling({ right, equation, stated, away, same_as, advice }, number, isLatest) {
  const good = right && !same_as;
  const words = same_as
    ? rich("Right, but it's the same way as {way}.", { way: maths(same_as) })
    : away === "0"
      ? t("A new way, and it's right on the target.")
      : rich("A new way, and it's {distance} away.", { distance: maths(away ?? "") });
  return h(
    ".ruling.stack",
    { key: number, class: good && "good" },
    h(
      "h2",
      null,
      icon(good ? "check" : "close"),
      stated ? putRight(equation, stated) : worked(equation),
    ),
    right && h("p", null, words),
    isLatest && correction({ advice, working: equation.working }),
  );
}
