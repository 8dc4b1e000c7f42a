import { h } from "../lib/dom.js";
import { languageName } from "../lib/names.js";
import { onDemand } from "../lib/on-demand.js";
import { locale, t } from "../lib/words.js";
import { icon } from "./icon.js";

/**
 * @param {string} [look] a class for it
 * @param {() => void} [before] such as closing the menu that it is in
 */
export function languageButton(look, before) {
  async function onclick() {
    const { openLanguages } = await onDemand(import("./choosing-language.js"));
    before?.();
    openLanguages();
  }
  return h(
    "button.language",
    { class: look, type: "button", onclick },
    icon("globe"),
    h("span.unseen", null, t("Language")),
    languageName(locale()),
  );
}
