// The exponent practice tables: a card for each target.

import { h, render } from "../../lib/dom.js";
import { href } from "../../lib/router.js";
import { richN, t, tn } from "../../lib/words.js";
import { die } from "../../ui/die.js";
import { icon } from "../../ui/icon.js";
import { seatClass } from "../../ui/marker.js";
import { maths } from "../../ui/maths.js";
import { meter } from "../learners/standing.js";

/** @import {Hit, Screens, PowerTable} from "../../generated/api.js" */

const COLOURS = 5;

/**
 * @param {HTMLElement} root
 * @param {Screens["tables"]} data
 */
export function show(root, data) {
  render(
    root,
    h(
      ".row.spread",
      null,
      h("h1", null, t("Power tables")),
      h("a.button.no-print", { href: href("print#tables") }, icon("print"), t("Print")),
    ),
    h("p", null, t("Every target has more than one disguise. Tap a target to practise it.")),
    h(".tables", null, data.map(card)),
  );
}

/**
 * @param {PowerTable} table
 * @param {number} place
 */
function card(table, place) {
  const { target, powers, products, hits, chances, throws } = table;
  const percent = (100 * chances) / throws;
  const tricks = [...table.near, ...table.scaled, ...table.stepped, ...table.split];
  return h(
    "section.card.stack",
    { class: seatClass(place % COLOURS) },
    h(
      "h2",
      null,
      h(
        "a.button.aim",
        {
          href: href(`practice?target=${target}`),
          "aria-label": t("Practise {target}", { target }),
        },
        h("b", null, target),
        h("small", null, t("Practise"), icon("next")),
      ),
    ),
    h(
      "ul.forms",
      { dir: "ltr" },
      powers.map((power, at) => h("li", null, maths(power), maths(`= ${products[at]}`))),
    ),
    h(
      ".tricks",
      null,
      h("h3", null, t("From other powers")),
      h(
        "ul.ways",
        null,
        tricks.map((trick) => h("li", null, maths(trick))),
      ),
    ),
    h(
      ".odds",
      null,
      h(
        "p",
        null,
        richN(
          "{share} throw can hit it ({percent}%)",
          "{share} throws can hit it ({percent}%)",
          throws,
          {
            share: h("b", null, t("{chances} of {throws}", { chances, throws })),
            percent: Math.round(percent),
          },
        ),
      ),
      meter(percent, t("The odds of a throw that can hit {target}", { target })),
      h(
        "details",
        { ontoggle: markOpened },
        h(
          "summary",
          null,
          hits.length === 1
            ? t("See the roll")
            : tn("See the {count} roll", "See the {count} rolls", hits.length),
        ),
        h(
          "ul.hits",
          null,
          hits.map((each) => hit(each, target, throws)),
        ),
      ),
    ),
  );
}

/**
 * @param {Hit} hit
 * @param {number} target
 * @param {number} throws
 */
function hit({ dice, chances, equation, ways }, target, throws) {
  return h(
    "li",
    null,
    h(
      "a",
      { href: href(`explore?dice=${dice.join(",")}&target=${target}`) },
      h(
        "span.roll",
        null,
        dice.map((face) => die(face)),
      ),
      maths(equation),
      h(
        "small",
        null,
        t("{chances} in {throws}", { chances, throws }),
        h("br"),
        tn("{count} way", "{count} ways", ways),
      ),
    ),
  );
}

/** While one card is open, its neighbours are not stretched to match. @param {Event} event */
function markOpened({ target }) {
  const tables = /** @type {Element} */ (target).closest(".tables");
  tables?.classList.toggle("opened", !!tables.querySelector("[open]"));
}
