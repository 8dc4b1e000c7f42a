// The projector after a round: the number line, and then the gallery of ways.

import { stars } from "../../features/lessons/scores.js";
import { h } from "../../lib/dom.js";
import { rich, t, tn } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { maths } from "../../ui/maths.js";
import { numberLine } from "./number-line.js";
import { lengthOf, theRoll } from "./pieces.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Client} from "./client.js" */
/** @import {Card, Review} from "../../generated/classroom.js" */

const ROWS = 3;
const LONG_WAY = 12; // signs; with one so long, fewer cards stand side by side

/**
 * @param {Client} client
 * @param {Review} review
 */
export function line(client, { spots, best_away, earned }) {
  const { roll } = client.game;
  const best = spots.filter((spot) => spot.stars === 3);
  const count = best.reduce((sum, spot) => sum + spot.count, 0);
  const isHit = best_away === "0";
  const question = isHit ? t("It can be hit! But how?") : t("How close can it get?");
  const [first, second] = best.map(({ value }) => maths(value));
  const values = h("b", null, second ? rich("{first} or {second}", { first, second }) : first);
  return h(
    "section.felt.slide",
    { key: "line" },
    h(
      "header",
      null,
      theRoll(client.game),
      headline(
        count ? cheer(client, count, isHit) : question,
        isHit
          ? rich("Best possible: {values} (spot on)", { values })
          : rich("Best possible: {values} ({distance} away)", { values, distance: best_away }),
      ),
      earned > 0 &&
        h(
          "p.earned",
          null,
          h("span", { "aria-hidden": true }, `+${earned}`),
          icon("star"),
          h("span.unseen", null, t("+{stars} for the class goal", { stars: earned })),
        ),
    ),
    roll?.target != null && numberLine(spots, roll.target),
  );
}

/**
 * @param {Client} client
 * @param {number} count of those who found the best
 * @param {boolean} isHit
 */
function cheer({ game }, count, isHit) {
  if (!game.board?.present) return isHit ? t("We hit the target!") : t("We found the best!");
  return isHit
    ? tn("{count} of us hit the target!", "{count} of us hit the target!", count)
    : tn("{count} of us found the best!", "{count} of us found the best!", count);
}

/**
 * @param {Client} client
 * @param {Review} review
 */
export function gallery(client, { found, missed, ways }) {
  const face = (/** @type {Card} */ card) => faceUp(card, !!client.game.board?.present);
  const best = found.filter((card) => card.stars === 3).map(face);
  const hiding = missed.map((card, place) => (card ? face(card) : faceDown(client, place)));
  const cards = [
    // With their own dice, pupils find so many that the ways to talk about would be out of sight.
    ...(client.game.roll?.own_dice ? [...hiding, ...best] : [...best, ...hiding]),
    ...found.filter((card) => card.stars < 3).map(face),
  ];
  const most = found.some(({ typeset }) => lengthOf(typeset) > LONG_WAY) ? 3 : 4;
  const across = cards.length > 9 ? most : cards.length === 4 ? 2 : Math.min(3, cards.length);
  const hidden = missed.filter((card) => !card).length;
  return h(
    "section.felt.slide",
    { key: "ways" },
    h(
      "header",
      null,
      theRoll(client.game),
      headline(
        ways
          ? tn("We found {count} way!", "We found {count} different ways!", ways)
          : t("Let's find it together"),
        hidden > 0 &&
          tn(
            "{count} best way still hiding. Any ideas?",
            "{count} best ways still hiding. Any ideas?",
            hidden,
          ),
      ),
    ),
    h(
      "ul.way-cards",
      { tabindex: 0, "aria-label": t("The ways"), style: { "--across": across } },
      screenful(client, cards, across * ROWS),
    ),
  );
}

/**
 * @param {string} title
 * @param {Child} detail
 */
const headline = (title, detail) =>
  h(".headline", { measured: true }, h("h2", null, title), detail && h("p", null, detail));

/**
 * As many cards as fit. If there are more, the last place turns to the next of them.
 * @param {Client} client
 * @param {Child[]} cards
 * @param {number} places
 */
function screenful(client, cards, places) {
  if (cards.length <= places) return cards;
  const round = client.game.number;
  const first = client.local.gallery?.round === round ? client.local.gallery.first : 0;
  const next = first + places - 1;
  const left = cards.length - next;
  const turn = () => {
    client.local.gallery = { round, first: left > 0 ? next : 0 };
    client.redraw();
  };
  const label = left > 0 ? tn("{count} more", "{count} more", left) : t("Back to the best");
  return [
    ...cards.slice(first, next),
    h("li.way-card.more", { key: "more", measured: true }, h("button", { onclick: turn }, label)),
  ];
}

/**
 * @param {Card} card
 * @param {boolean} isCounted what is called out has no count
 */
function faceUp({ typeset, count, stars: earned }, isCounted) {
  return h(
    "li.way-card",
    {
      measured: true,
      key: typeset,
      class: [earned === 3 && "best", !count && "revealed"],
      style: { "--length": lengthOf(typeset) },
    },
    maths(typeset),
    h(
      ".row.spread",
      null,
      stars(earned),
      h(
        "b",
        null,
        !count ? t("A new way!") : isCounted && tn("found by {count}", "found by {count}", count),
      ),
    ),
  );
}

/**
 * @param {Client} client
 * @param {number} place
 */
function faceDown(client, place) {
  const props = {
    disabled: !client.room.host,
    "aria-label": t("Reveal hidden way {number}", { number: place + 1 }),
    onclick: () => client.act("Reveal", { place }),
  };
  return h("li.way-card.face-down", { key: place }, h("button", props, "?"));
}
