// A learner's trophies, badges and personal bests, on their progress page.

import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { t, tn } from "../../../lib/words.js";
import { botName, face } from "../../../ui/characters/face.js";
import { maths } from "../../../ui/maths.js";
import { BADGES, BESTS, cup, medal } from "./words.js";

/** @import {Badge, Shelf, ShelvedTrophy} from "../../../generated/api.js" */

/** The badges that need no later idea. @type {Record<string, Badge["name"][]>} */
const WITHIN = { sums: ["bullseye"], tables: ["bullseye", "brackets", "five_ways"] };

/**
 * Gives functions that draw what is won, and the next badge to win, once they have come.
 * @param {string} learner
 * @param {string} topic the maths that suits them
 * @param {() => void} redraw
 */
export function learnerShelf(learner, topic, redraw) {
  /** @type {Shelf | null} */
  let shelf = null;
  ask("learner_honours", { learner_id: learner }).then((found) => {
    shelf = found;
    redraw();
  });
  return {
    won: () => shelf && [badges(shelf), trophiesAndBests(shelf)],
    next: () => shelf && nextBadge(shelf, topic),
  };
}

/** @param {Shelf} shelf */
function trophiesAndBests({ trophies, bests }) {
  return (
    trophies.length + bests.length > 0 &&
    h(
      "section.card.stack",
      null,
      trophies.length > 0 && [
        h("h2", null, t("Trophies")),
        h("ul.trophy-shelf", null, trophies.map(trophy)),
      ],
      bests.length > 0 && [
        h("h2", null, t("Personal bests")),
        h(
          "ul.personal-bests",
          null,
          bests.map(({ name, value }) => h("li", null, h("b", null, value), BESTS[name].title)),
        ),
      ],
    )
  );
}

/** @param {ShelvedTrophy} trophy */
function trophy({ game, against: name, wins }) {
  return h(
    "li",
    null,
    h("span", null, cup(), name && face(botName({ name }), "clapping")),
    h(
      "b",
      null,
      name
        ? tn("{count} win against {name}", "{count} wins against {name}", wins, { name })
        : tn("{count} win against people", "{count} wins against people", wins),
    ),
    h("small.muted", null, game),
  );
}

/** @param {Shelf} shelf */
function badges({ badges: recorded, kept }) {
  const item = (/** @type {Badge["name"]} */ name) => {
    const shown = recorded.find((badge) => badge.name === name)?.shown;
    return h(
      "li",
      { key: name },
      medal(name),
      about(name, shown && maths(shown), BADGES[name].why),
    );
  };
  return (
    kept.length > 0 &&
    h(
      "section.card.stack",
      null,
      h("h2", null, t("Badges")),
      h("ul.badge-list", null, kept.map(item)),
    )
  );
}

/** @param {Shelf} shelf @param {string} topic */
function nextBadge({ kept }, topic) {
  const names = WITHIN[topic] ?? Object.keys(BADGES);
  const name = names.find((each) => !kept.includes(each));
  const unwon = h("span.unseen", null, t("Not won yet."));
  return (
    name &&
    h(
      "ul.badge-list",
      null,
      h("li.to-win", null, medal(name), about(name, unwon, BADGES[name].how)),
    )
  );
}

/**
 * @param {Badge["name"]} name
 * @param {import("../../../lib/dom.js").Child} middle
 * @param {string} words
 */
const about = (name, middle, words) =>
  h("p", null, h("b", null, BADGES[name].title), middle, h("small.muted", null, words));
