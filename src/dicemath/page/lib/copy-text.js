import { toast } from "./voice.js";
import { t } from "./words.js";

/**
 * `navigator.clipboard` is missing on a classroom's plain HTTP address.
 * @param {string} text
 */
export function copyText(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const box = document.createElement("textarea");
  Object.assign(box, { value: text, readOnly: true, className: "unseen" });
  // Nothing outside the top dialog can be selected.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(box);
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  focused?.focus();
  if (isCopied) toast(t("Copied."));
}
