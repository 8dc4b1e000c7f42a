// A learner's one count of stars, and how far it is to their next prize.

import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { href } from "../../../lib/router.js";
import { t, tn } from "../../../lib/words.js";
import { icon } from "../../../ui/icon.js";
import { meter } from "../standing.js";
import { ownIsland } from "./island.js";

/** @import {Winnings} from "../../../generated/api.js" */
/** @typedef {Winnings["purse"]} Purse */

/**
 * Gives a function that draws it, once it has come. Its `island` draws their island.
 * @param {string} learner
 * @param {() => void} redraw
 */
export function starPurse(learner, redraw) {
  /** @type {Winnings | null} */
  let won = null;
  ask("learner_prizes", { learner_id: learner }).then((found) => {
    won = found;
    redraw();
  });
  const link = () => (won?.may_choose ? href(`prizes/${learner}`) : null);
  const island = () =>
    h(
      "a.to-prizes",
      { href: link(), "aria-label": link() && t("My island") },
      won && ownIsland(won.avatar, won.purse.owned),
    );
  return Object.assign(() => (won ? purseLine(won.purse, link()) : h(".purse")), { island });
}

/**
 * @param {Purse} purse
 * @param {string | null} link to where prizes are chosen
 */
export function purseLine(purse, link) {
  const { stars, choices, since, next_at } = purse;
  const label = tn("{count} star", "{count} stars", stars);
  const words = prospect(purse);
  const way = next_at !== null && meter((100 * (stars - since)) / (next_at - since), words);
  return h(
    ".purse",
    null,
    h("b", { role: "img", "aria-label": label }, icon("star"), stars),
    choices > 0 && link
      ? h("a.button", { href: link }, gift(), t("Choose a prize"))
      : h("a", { href: link }, !choices && way, h("small", null, words)),
  );
}

/** @param {Purse} purse */
export function prospect({ stars, choices, next_at }) {
  if (choices) return tn("{count} prize to choose", "{count} prizes to choose", choices);
  if (next_at === null) return t("Every prize is won!");
  return tn("{count} more star for a prize", "{count} more stars for a prize", next_at - stars);
}

export const gift = () =>
  h(
    "svg.gift",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    h("path", { d: "M16 48h68v46H16zM9 32h82v18H9z", fill: "#f2545b" }),
    h("path", {
      d: "M42 32h16v62H42zM50 32Q18 32 24 12q16-10 26 20 10-30 26-20 6 20-26 20z",
      fill: "#fffdf7",
    }),
  );
