// The way to the rest of a list that opens with only its latest items.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

const AT_A_TIME = 30;

/**
 * @param {readonly unknown[]} shown
 * @param {(most: number) => unknown} load
 */
export function showOlder(shown, load) {
  const onclick = () => load(shown.length + AT_A_TIME);
  return h("button.quiet", { onclick }, t("Show older"));
}
