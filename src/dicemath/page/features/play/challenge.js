// Where a "Beat my score" link leads: one tap plays the same dice.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { me } from "../../lib/playing.js";
import { go, here } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { emblem } from "../../ui/die.js";
import { icon } from "../../ui/icon.js";
import { scoreInWords } from "./room/score-link.js";

/** @import {Screens} from "../../generated/api.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["challenge"]} offer
 */
export function show(root, offer) {
  const { title, score, in_stars, same_dice } = offer;
  const link = here().path.replace("beat/", "");
  const play = async () => go(`room/${(await ask("take_challenge", { link, ...me() })).id}`);
  render(
    root,
    h(
      "section.card.notice-card",
      null,
      emblem(),
      h("h1", null, t("Can you beat this?")),
      h("h2", null, title),
      h("h2", null, scoreInWords(score, in_stars)),
      // A go may be of questions, with no dice.
      !in_stars &&
        h("p.muted", null, same_dice ? t("You get the same dice.") : t("You get the same rules.")),
      h(".stack", null, h("button.primary.big", { onclick: play }, icon("play"), t("Play"))),
    ),
  );
}
