// Telling the learners at this screen what they have just earned in a room.

import { ask } from "../../../lib/api.js";
import { h, render } from "../../../lib/dom.js";
import { recall, remember } from "../../../lib/memory.js";
import { household } from "../../../lib/playing.js";
import { leaving } from "../../../lib/router.js";
import { play } from "../../../lib/sound.js";
import { later } from "../../../lib/timers.js";
import { announce } from "../../../lib/voice.js";
import { t, tn } from "../../../lib/words.js";
import { icon } from "../../../ui/icon.js";
import { maths } from "../../../ui/maths.js";
import { BADGES, BESTS, cup, medal } from "../../learners/honours/words.js";
import { gift, prospect } from "../../learners/prizes/purse.js";

/** @import {Shelf} from "../../../generated/api.js" */
/** @import {Child} from "../../../lib/dom.js" */
/** @import {AnyClient} from "./client.js" */
/** @typedef {{id: string, picture: Child, title: string, detail: string, shown?: string}} News */

const SHOWN_FOR = 5000;
const REMEMBERED = 100;
/** @type {WeakMap<AnyClient, {shelves: Map<number, Shelf>, queue: News[]}>} */
const rooms = new WeakMap();

/**
 * The shelf of the learner in one of this screen's seats, once `tellHonours` has fetched it.
 * @param {AnyClient} client
 * @param {number} seat
 */
export const shelfAt = (client, seat) => rooms.get(client)?.shelves.get(seat);

/**
 * Call it when a room may have added to a record. Each thing is told once in this browser.
 * @param {AnyClient} client
 * @param {number} [wait] before the first is shown, so that it interrupts nothing
 */
export async function tellHonours(client, wait = 700) {
  const known = rooms.get(client) ?? { shelves: new Map(), queue: /** @type {News[]} */ ([]) };
  rooms.set(client, known);
  for (const seat of client.room.mine) {
    const learner = household().learners.find(({ id }) => id === client.seat(seat)?.learner);
    // The progress page has it all, so a request that fails loses nothing.
    const shelf =
      learner && (await ask("learner_honours", { learner_id: learner.id }).catch(() => null));
    if (!shelf) continue;
    known.shelves.set(seat, shelf);
    client.redraw();
    const told = recall("honours.told", /** @type {string[]} */ ([]));
    const fresh = newsIn(shelf, client.room.id, client.isYou(seat) ? null : client.nameOf(seat))
      .map((news) => ({ ...news, id: `${learner.id} ${news.id}` }))
      .filter(({ id }) => !told.includes(id) && !known.queue.some((news) => news.id === id));
    if (!known.queue.length && fresh.length) later(() => showNext(known.queue), wait);
    known.queue.push(...fresh);
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} room
 * @param {string | null} name null for "you"
 * @returns {News[]}
 */
function newsIn({ badges, bests, purse, stars_in }, room, name) {
  const won = badges.filter((badge) => badge.room === room);
  const beaten = bests.filter((best) => best.room === room && best.beaten !== null);
  const stars = stars_in[room];
  const haul = {
    id: `stars ${room}`,
    picture: purse.choices ? gift() : icon("star"),
    title: name
      ? tn("{count} star for {name}!", "{count} stars for {name}!", stars, { name })
      : tn("You won {count} star!", "You won {count} stars!", stars),
    detail: prospect(purse),
  };
  const prize = {
    id: `prize ${purse.since}`,
    picture: gift(),
    title: prospect(purse),
    detail: name ?? tn("{count} star", "{count} stars", purse.stars),
  };
  return [
    ...(stars ? [haul] : purse.choices ? [prize] : []),
    ...won.map((badge) => {
      const { title, why } = BADGES[badge.name];
      return {
        id: badge.name,
        picture: medal(badge.name),
        title: name
          ? t("A badge for {name}: {badge}", { name, badge: title })
          : t("New badge: {badge}", { badge: title }),
        detail: why,
        shown: badge.shown,
      };
    }),
    ...beaten.map((best) => ({
      id: `${best.name} ${best.value}`,
      picture: cup(),
      title: name ? t("A personal best for {name}!", { name }) : t("A personal best!"),
      detail: BESTS[best.name].news(best.value),
    })),
  ];
}

/** One at a time, over the top bar, where they hide no dice. @param {News[]} queue */
function showNext(queue) {
  const [news] = queue;
  if (!news) return;
  const card = Object.assign(document.createElement("div"), { className: "honour-news" });
  card.setAttribute("aria-hidden", "true");
  const { picture, title, shown, detail } = news;
  render(
    card,
    picture,
    h("p", null, h("b", null, title), shown && maths(shown), h("small", null, detail)),
  );
  document.body.append(card);
  announce(title);
  announce(detail);
  play("badge");
  remember("honours.told", [...recall("honours.told", []), news.id].slice(-REMEMBERED));
  leaving().addEventListener("abort", () => card.remove());
  later(() => {
    card.remove();
    queue.shift();
    showNext(queue);
  }, SHOWN_FOR);
}
