// A dialog that shows a long export being made, and then saves it. Closing it stops the work.

import { reasonFor } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { make, progressBar } from "../lib/press.js";
import { t } from "../lib/words.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icon.js";

/** @import {Progress, Update} from "../lib/press.js" */

/**
 * @param {string} name of the file
 * @param {(stop: AbortSignal) => AsyncIterable<Update>} begin
 * @param {string} title
 */
export async function makeFile(name, begin, title = t("Export")) {
  const running = new AbortController();
  /** @type {Progress | null} */
  let progress = null;
  /** @type {{url?: string, summary?: string, notices: string[]} | undefined} */
  let ending;
  const dialog = openDialog(title, () =>
    h(
      ".dialog-body.stack",
      null,
      !ending && progressBar(t("Making the file"), progress),
      h("p", { role: "status" }, ending?.summary),
      ending?.notices.map((words) => h("p.notice", { role: "alert" }, words)),
      ending?.url &&
        h("a.button", { href: ending.url, download: name }, icon("download"), t("Save again")),
    ),
  );
  dialog.closed.then(() => {
    running.abort();
    if (ending?.url) URL.revokeObjectURL(ending.url);
  });
  const tell = (/** @type {Progress} */ told) => {
    progress = told;
    dialog.redraw();
  };
  try {
    const made = await make(begin(running.signal), "file", running.signal, tell);
    if (!made) return;
    const url = URL.createObjectURL(made.files[0]);
    ending = { url, summary: made.summary, notices: made.warnings };
    Object.assign(document.createElement("a"), { href: url, download: name }).click();
  } catch (error) {
    ending = { notices: [reasonFor(error)] };
  }
  dialog.redraw();
}
