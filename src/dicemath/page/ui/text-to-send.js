// A dialog with some text to copy, or to send by the device's own means.

import { copyText } from "../lib/copy-text.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { openDialog } from "./dialog.js";

/**
 * @param {string} title
 * @param {string} text
 * @param {import("../lib/dom.js").Child} about
 */
export function openTextToSend(title, text, about) {
  const rows = text.split("\n").length + 2;
  openDialog(title, () => [
    h(
      ".dialog-body.stack",
      null,
      h("textarea.to-send", {
        readonly: true,
        rows,
        dir: "auto",
        "aria-label": title,
        set: { value: text },
      }),
      about,
    ),
    h(
      ".dialog-foot",
      null,
      // It is refused when the person thinks better of it, which is no error.
      "share" in navigator &&
        h("button", { onclick: () => navigator.share({ text }).catch(() => {}) }, t("Send…")),
      h("button.primary", { onclick: () => copyText(text), autofocus: true }, t("Copy")),
    ),
  ]);
}
