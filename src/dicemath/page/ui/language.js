// Choosing a language. Each is shown by its own name, for somebody who cannot read the present one.

import { h } from "../lib/dom.js";
import { here, reload } from "../lib/router.js";
import { locale, t } from "../lib/words.js";
import { choices } from "./controls.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icon.js";

/**
 * @param {string} [look] a class for it
 * @param {() => void} [before] such as closing the menu that it is in
 */
export function languageButton(look, before) {
  return h(
    "button.language",
    { class: look, type: "button", onclick: () => [before?.(), openLanguages()] },
    icon("globe"),
    h("span.unseen", null, t("Language")),
    ownName(locale()),
  );
}

/**
 * @param {string} chosen
 * @param {(code: string) => unknown} choose
 */
export function languageChoices(chosen, choose) {
  const codes = document.documentElement.dataset.languages?.split(" ") ?? [];
  /** @type {[string, import("../lib/dom.js").Child][]} */
  const options = codes.map((code) => [code, ownName(code)]);
  return choices(t("Language"), options, chosen, choose);
}

function openLanguages() {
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

/** @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  const shown = name[0].toLocaleUpperCase(code) + name.slice(1);
  return h("bdi", { lang: code, translate: "no" }, shown);
}
