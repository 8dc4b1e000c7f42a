// The front page: who is playing, the next thing, and the games that suit them.

import { h, render } from "../../lib/dom.js";
import { onDemand } from "../../lib/on-demand.js";
import { playing } from "../../lib/playing.js";
import { href } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { languageButton } from "../../ui/language.js";
import { atEachNewDay } from "../practice/daily/days.js";
import { GameCard } from "./game-card.js";
import { nextThings } from "./next-thing.js";
import { places } from "./places.js";

/** @import {Screens} from "../../generated/api.js" */

const TILES = 3;

/**
 * @param {HTMLElement} root
 * @param {Screens["home"]} data
 */
export async function show(root, data) {
  const cards = await Promise.all(data.games.map((info) => GameCard.of(info, data.topic, draw)));
  const things = await nextThings(data);
  // Each further piece of homework takes a tile's place, so the page never grows.
  const shown = things.slice(0, 1 + TILES);
  const tiles = 1 + TILES - shown.length;
  const more = async () =>
    (await onDemand(import("./more.js"))).openMore(root, data, things.slice(shown.length), tiles);
  draw();
  atEachNewDay(draw);

  function draw() {
    render(
      root,
      h("h1.unseen", null, t("Mental maths with dice")),
      shown,
      h(
        ".game-cards",
        null,
        cards.map((card) => card.draw()),
      ),
      tiles > 0 &&
        h("nav.places", { "aria-label": t("More to do") }, places(data.topic).slice(0, tiles)),
      h(
        ".row.small-print",
        null,
        h("button", { onclick: more }, icon("menu"), t("More")),
        !playing()?.pupil &&
          h("a.button.quiet", { href: href("class") }, icon("screen"), t("Run a class")),
        languageButton("quiet"),
      ),
    );
  }
}
