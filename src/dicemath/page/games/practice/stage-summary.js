// The end of a go on the journey: what its stars have opened, and the way on.

import { stars } from "../../features/learners/standing.js";
import { begin, prospect, wayToMatch } from "../../features/practice/journey/steps.js";
import { wonderArt } from "../../features/practice/journey/wonders.js";
import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { href } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { botName, face } from "../../ui/characters/face.js";
import { icon } from "../../ui/icon.js";

/** @import {StageView} from "../../generated/api.js" */
/** @import {Client} from "./client.js" */

/**
 * @param {Client} client
 * @param {string} learner
 * @param {{kind: string, idea: string}} purpose
 */
export function stageSummary(client, learner, { kind, idea }) {
  const { local, game } = client;
  const won = game.stars.reduce((sum, each) => sum + each, 0);
  local.asked ??= ask("learner_journey", { learner_id: learner }).then((journey) => {
    local.journey = journey;
    client.redraw();
  });
  const { journey } = local;
  const stage = journey?.stages.find(({ name }) => name === idea);
  const total = journey?.stars ?? 0;
  const arrived = journey?.wonders.find(({ stars }) => total - won < stars && stars <= total);
  const tested = stage?.status === "finished" ? t("You tested out!") : t("Not quite yet");
  const cheer = won === 3 * game.length ? t("Perfect!") : t("Good practice!");
  return h(
    ".summary",
    null,
    h(
      "section.felt",
      { "aria-live": "polite" },
      h("h2", null, kind === "testing_out" ? (stage ? tested : game.title) : cheer),
      h(
        "p.haul",
        { role: "img", "aria-label": tn("{count} star", "{count} stars", won) },
        icon("star"),
        `+${won}`,
      ),
      h(
        "ol.recap",
        { "aria-hidden": true },
        game.stars.map((each) => h("li", null, stars(each))),
      ),
      stage &&
        h(
          ".stage-news",
          null,
          face(botName(stage.bot), stage.may_play_match ? "cheering" : "calm"),
          h(
            "div",
            null,
            h("p", null, prospect(stage)),
            stage.status === "open" && wayToMatch(stage),
          ),
        ),
      arrived &&
        h(
          ".stage-news",
          null,
          wonderArt(arrived.name),
          h("p", null, t("Your stars have brought something new to the map!")),
        ),
    ),
    waysOn(learner, stage),
  );
}

/**
 * The first is the big one.
 * @param {string} learner
 * @param {StageView | undefined} stage nothing until the journey has been read again
 */
function waysOn(learner, stage) {
  /** @param {boolean} isFirst */
  const look = (isFirst) => ({ key: isFirst, class: isFirst && "primary big", autofocus: isFirst });
  const map = h(
    "a.button",
    { ...look(!!stage && stage.status !== "open"), href: href("journey") },
    icon("map"),
    t("Back to the map"),
  );
  if (stage?.status !== "open") return map;
  const { name, bot, may_play_match } = stage;
  const puzzles = h(
    "button",
    { ...look(!may_play_match), onclick: () => begin(learner, name, "puzzles") },
    icon("star"),
    t("More puzzles"),
  );
  const match = h(
    "button",
    { ...look(true), onclick: () => begin(learner, name, "match") },
    icon("play"),
    t("Play {name}", { name: bot.name }),
  );
  return may_play_match ? [match, h(".tools", null, puzzles, map)] : [puzzles, map];
}
