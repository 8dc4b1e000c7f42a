// Everything else that the front page leads to.

import { h } from "../../lib/dom.js";
import { href } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { inWords, today } from "../practice/daily/days.js";

/** @import {Child} from "../../lib/dom.js" */

export function places() {
  /** @type {[string, Child, string, string][]} */
  const all = [
    ["daily", calendarLeaf(today()), t("The daily roll"), t("One puzzle for everyone")],
    ["journey", icon("map"), t("The journey"), t("From adding to fractions")],
    ["class", icon("screen"), t("Run a class"), t("Everyone answers at once")],
    ["practice", icon("star"), t("Practise"), t("With hints, at your level")],
    ["tables", icon("grid"), t("Power tables"), t("Squares, cubes and tricks")],
    ["explore", icon("search"), t("Explore"), t("Every way, for any dice")],
    ["print", icon("print"), t("Print"), t("Boards and worksheets")],
  ];
  return h(
    "nav.places",
    { "aria-label": t("More to do") },
    all.map(([address, picture, title, blurb], place) =>
      h(
        "a.place",
        { href: href(address), class: place > 0 && `seat-${place - 1}` },
        picture,
        h("span", null, h("b", null, title), h("small", null, blurb)),
      ),
    ),
  );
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
