// Where a child goes besides the games.

import { h } from "../../lib/dom.js";
import { playing } from "../../lib/playing.js";
import { href } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { inWords, today } from "../practice/daily/days.js";

/**
 * The first three are on the front page, and any others under More.
 * @param {string} topic
 */
export function places(topic) {
  return [
    !playing() && place("journey", icon("map"), t("The journey")),
    place(
      `facts?topic=${topic === "sums" ? topic : "tables"}`,
      icon("grid"),
      topic === "sums" ? t("Adding facts") : t("Times tables"),
    ),
    place("daily", calendarLeaf(today()), t("The daily roll")),
    place("practice", icon("star"), t("Practise")),
  ].filter(Boolean);
}

/**
 * @param {string} address
 * @param {import("../../lib/dom.js").Child} picture
 * @param {string} title
 */
export function place(address, picture, title) {
  return h("a.button.place", { href: href(address) }, picture, title);
}

/** @param {string} day */
function calendarLeaf(day) {
  return h(
    "span.calendar-leaf",
    { "aria-hidden": true },
    h("small", null, inWords(day, { month: "short" })),
    h("b", null, +day.slice(8)),
  );
}
