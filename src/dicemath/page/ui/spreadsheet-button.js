import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** A button that asks for a spreadsheet's file. @param {(file: File) => unknown} take */
export function spreadsheetButton(take) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.files?.[0]) take(target.files[0]);
    target.value = ""; // so that the same file, once mended, is read again
  };
  return h(
    "label.button.file-button",
    null,
    t("Or open a CSV or xlsx file"),
    h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", onchange }),
  );
}
