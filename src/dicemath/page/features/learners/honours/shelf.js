// A learner's trophies, badges and personal bests, on their progress page.

import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { t, tn } from "../../../lib/words.js";
import { botName, face } from "../../../ui/characters/face.js";
import { maths } from "../../../ui/maths.js";
import { BADGES, BESTS, cup, medal } from "./words.js";

/** @import {Badge, Shelf, ShelvedTrophy} from "../../../generated/api.js" */

/**
 * Gives a function that draws them, once they have come.
 * @param {string} learner
 * @param {() => void} redraw
 */
export function learnerShelf(learner, redraw) {
  /** @type {Shelf | null} */
  let shelf = null;
  ask("learner_honours", { learner_id: learner }).then((found) => {
    shelf = found;
    redraw();
  });
  return () => shelf && [trophiesAndBests(shelf), badges(shelf)];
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

/** Those that are won come first. @param {Shelf} shelf */
function badges({ badges: recorded, kept }) {
  const names = /** @type {Badge["name"][]} */ (Object.keys(BADGES));
  const item = (/** @type {Badge["name"]} */ name) => {
    const isWon = kept.includes(name);
    const shown = recorded.find((badge) => badge.name === name)?.shown;
    return h(
      "li",
      { key: name, class: !isWon && "to-win" },
      medal(name),
      h(
        "p",
        null,
        h("b", null, BADGES[name].title),
        shown && maths(shown),
        !isWon && h("span.unseen", null, t("Not won yet.")),
        h("small.muted", null, isWon ? BADGES[name].why : BADGES[name].how),
      ),
    );
  };
  return h(
    "section.card.stack",
    null,
    h("h2", null, t("Badges: {won} of {total}", { won: kept.length, total: names.length })),
    h("ul.badge-list", null, [...new Set([...kept, ...names])].map(item)),
  );
}
