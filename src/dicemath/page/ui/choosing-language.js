// Choosing a language.

import { h } from "../lib/dom.js";
import { languageName } from "../lib/names.js";
import { here, reload } from "../lib/router.js";
import { locale, t } from "../lib/words.js";
import { choices } from "./controls.js";
import { openDialog } from "./dialog.js";

/**
 * @param {string} chosen
 * @param {(code: string) => unknown} choose
 */
export function languageChoices(chosen, choose) {
  const codes = document.documentElement.dataset.languages?.split(" ") ?? [];
  /** @type {[string, import("../lib/dom.js").Child][]} */
  const options = codes.map((code) => [code, languageName(code)]);
  return choices(t("Language"), options, chosen, choose);
}

export function openLanguages() {
  openDialog(t("Language"), ({ close }) =>
    h(
      ".dialog-body.stack.languages",
      null,
      languageChoices(locale(), (code) => (code === locale() ? close() : speak(code))),
      h(
        "small.muted",
        null,
        t("The translations were made by an AI model, and no native speaker has checked them yet."),
      ),
    ),
  );
}

/** The same screen, in a new document. @param {string} code */
function speak(code) {
  const { path, query, fragment } = here();
  query.set("lang", code);
  reload(`${path}?${query}${fragment && `#${fragment}`}`);
}
