// A day's result as a few lines of text. They hold no dice, target or answer.

import { h } from "../../../lib/dom.js";
import { href } from "../../../lib/router.js";
import { toast } from "../../../lib/voice.js";
import { t } from "../../../lib/words.js";
import { openDialog } from "../../../ui/dialog.js";
import { inWords } from "./days.js";
import { LEVELS } from "./pieces.js";

/** @import {DailyLevel} from "../../../generated/api.js" */

const SQUARES = { found: "🟩", helped: "🟨", hiding: "⬜" };

/**
 * @param {string} day
 * @param {DailyLevel[]} levels
 */
export function share(day, levels) {
  const lines = levels
    .filter(({ stars }) => stars > 0)
    .map(({ level, tiles, stars }) =>
      [LEVELS[level].name, tiles.map((tile) => SQUARES[tile]).join(""), "⭐".repeat(stars)].join(
        " ",
      ),
    );
  const title = t("The daily roll, {date}", { date: inWords(day, { dateStyle: "long" }) });
  const text = [title, ...lines, href(`daily?day=${day}`)].join("\n");
  openDialog(t("Share your result"), () => [
    h(
      ".dialog-body.stack",
      null,
      h("textarea.daily-share", {
        readonly: true,
        rows: lines.length + 4,
        "aria-label": t("Your result"),
        set: { value: text },
      }),
      h("p.muted", null, t("It shows how many ways you found, and gives none away.")),
    ),
    h(
      ".dialog-foot",
      null,
      // It is refused when the person thinks better of it, which is no error.
      "share" in navigator &&
        h("button", { onclick: () => navigator.share({ text }).catch(() => {}) }, t("Send…")),
      h("button.primary", { onclick: copy, autofocus: true }, t("Copy")),
    ),
  ]);
}

/** `navigator.clipboard` is missing on a plain HTTP address. */
function copy() {
  /** @type {HTMLTextAreaElement | null} */ (document.querySelector(".daily-share"))?.select();
  if (document.execCommand("copy")) toast(t("Your result is copied."));
}
