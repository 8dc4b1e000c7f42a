// What the daily roll's screens share: its levels and its tiles.

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { icon } from "../../../ui/icon.js";

/** @import {DailyLevel} from "../../../generated/api.js" */

/** @type {Record<DailyLevel["level"], {name: string, signs: string}>} */
export const LEVELS = {
  sums: { name: t("Add and subtract"), signs: "+ −" },
  tables: { name: t("Times tables"), signs: "+ − × ÷" },
  powers: { name: t("Squares and cubes"), signs: "+ − × ÷ 3^{2}" },
};

/** One for each way: a tick if it is found, and a bulb if a hint led to it. @param {DailyLevel["tiles"]} tiles */
export function tileRow(tiles) {
  const found = tiles.filter((tile) => tile !== "hiding").length;
  return h(
    "span.way-tiles",
    { role: "img", "aria-label": t("{found} of {wanted} found", { found, wanted: tiles.length }) },
    tiles.map((tile, place) =>
      h(
        "i",
        { key: `${place} ${tile}`, class: `tile-${tile}` },
        icon(tile === "hiding" ? "help" : tile === "found" ? "check" : "bulb"),
      ),
    ),
  );
}
