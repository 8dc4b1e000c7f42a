// The end of a go: the stars won, its answers again, and where that leaves the learner.

import { beginGo, cheerFor, standing, stars } from "../../features/learners/standing.js";
import { levelEnd } from "../../features/practice/journey/level-end.js";
import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { go, href } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { worked } from "../../ui/coach.js";
import { icon } from "../../ui/icon.js";

/** @import {Progress} from "../../features/learners/standing.js" */
/** @import {Client} from "./client.js" */
/** @import {View} from "../../generated/practice.js" */

/**
 * @param {Client} client
 * @param {View} game
 */
export function summary(client, game) {
  const { local, room } = client;
  const { learner } = room;
  const { purpose } = game.settings;
  const won = game.stars.reduce((sum, each) => sum + each, 0);
  if (room.level) return levelEnd(client, { won, height: game.height ?? 0 });
  const isHomework = "id" in purpose;
  if (learner && !local.asked) {
    local.asked = ask("learner_progress", { learner_id: learner }).then((progress) => {
      local.progress = progress;
      client.redraw();
    });
  }
  const share = won / (3 * game.length);
  return h(
    ".summary",
    null,
    h(
      "section.felt",
      null,
      h("h2", null, news(local.progress) ?? cheerFor(share)),
      h(
        "p.haul",
        { role: "img", "aria-label": tn("{count} star", "{count} stars", won) },
        icon("star"),
        `+${won}`,
      ),
      h(
        "ol.recap",
        { "aria-label": t("The answers") },
        game.answers.map((way, place) => h("li", null, worked(way), stars(game.stars[place]))),
      ),
      isHomework
        ? h(
            "p",
            { style: { "text-align": "center" } },
            t("Your teacher can see that you have done it."),
          )
        : local.progress && standing(local.progress, client.game.settings.topic),
    ),
    isHomework
      ? h("a.button.primary.big", { autofocus: true, href: href("") }, t("All done"))
      : "idea" in purpose
        ? h(
            "a.button.primary.big",
            { autofocus: true, href: href("journey") },
            t("Back to the map"),
          )
        : learner &&
          h(
            "button.primary.big",
            { autofocus: true, onclick: () => again(learner, game.settings) },
            t("Another go"),
          ),
    h(
      ".tools",
      null,
      h("a.button", { href: href("practice") }, icon("star"), t("Something else")),
      learner &&
        h("a.button", { href: href(`progress/${learner}`) }, icon("grid"), t("My progress")),
    ),
  );
}

/** @param {Progress} [progress] */
function news(progress) {
  const [now, before = { level: 1, facts_known: 0 }] = progress?.goes.slice(-2).reverse() ?? [];
  if (!now) return null;
  // A rank can fall, and winning one back is no news.
  const earlier = progress?.goes.slice(0, -1).map(({ level }) => level) ?? [];
  if (Math.floor(now.level) > Math.max(1, ...earlier))
    return t("You reached rank {rank}!", { rank: Math.floor(now.level) });
  const learnt = now.facts_known - before.facts_known;
  return learnt > 0
    ? tn("You know {count} more power!", "You know {count} more powers!", learnt)
    : null;
}

/**
 * A stored drill leads on to the quick facts.
 * @param {string} learner
 * @param {View["settings"]} settings
 */
function again(learner, settings) {
  return settings.mode === "drill"
    ? go(`facts?topic=${settings.topic}`)
    : beginGo(learner, settings);
}
