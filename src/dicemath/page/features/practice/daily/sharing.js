// A day's result as a few lines of text. They hold no dice, target or answer.

import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { openTextToSend } from "../../../ui/text-to-send.js";
import { inWords } from "./days.js";
import { LEVELS } from "./pieces.js";

/** @import {DailyLevel} from "../../../generated/api.js" */

const SQUARES = { found: "🟩", helped: "🟨", hiding: "⬜" };

/**
 * @param {string} day
 * @param {DailyLevel[]} levels
 */
export async function share(day, levels) {
  const lines = levels
    .filter(({ stars }) => stars > 0)
    .map(({ level, tiles, stars }) =>
      [LEVELS[level].name, tiles.map((tile) => SQUARES[tile]).join(""), "⭐".repeat(stars)].join(
        " ",
      ),
    );
  const title = t("The daily roll, {date}", { date: inWords(day, { dateStyle: "long" }) });
  const { lasting } = await ask("own_address", {});
  const link = lasting ? [`${lasting}/daily?day=${day}`] : [];
  const about = h("p.muted", null, t("It shows how many ways you found, and gives none away."));
  openTextToSend(t("Share your result"), [title, ...lines, ...link].join("\n"), about);
}
