// The end of a run: the stars won, the grid that it filled, and what was missed.

import { inSeconds, ownGrid } from "../../features/learners/fact-grid.js";
import { cheerFor } from "../../features/learners/standing.js";
import { beginRun, beginYearFour, showsSpeed } from "../../features/practice/facts/starting.js";
import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { household } from "../../lib/playing.js";
import { href } from "../../lib/router.js";
import { play } from "../../lib/sound.js";
import { t, tn } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";
import { confetti } from "../../ui/confetti.js";
import { icon } from "../../ui/icon.js";
import { maths } from "../../ui/maths.js";
import { partsOf, typeset } from "../../ui/quick/sums.js";

/** @import {GridCell} from "../../generated/api.js" */
/** @import {Done} from "../../generated/facts.js" */
/** @import {Client} from "./client.js" */

export const notOfficial = () =>
  h("small.muted", null, t("This is practice for England's check, and not the official one."));

/** @param {Client} client */
export function summary(client) {
  const { game, local, room } = client;
  const { purpose } = game.settings;
  const learner_id = /** @type {string} */ (room.learner);
  const topic = "topic" in purpose ? purpose.topic : "tables";
  const right = game.done.filter((each) => each.right);
  const share = right.length / Math.max(game.done.length, 1);
  if (!local.asked) {
    local.asked = ask("learner_facts", { learner_id, topic }).then((grid) => {
      local.grid = grid;
      client.redraw();
    });
    if (local.run?.last) play(share >= 0.8 ? "win" : "point");
    if (local.run?.last && share >= 0.8) confetti();
  }
  const isSet = "id" in purpose && !!purpose.id;
  const again = () =>
    purpose.kind === "year_four"
      ? beginYearFour(learner_id)
      : beginRun({ learner_id, topic, tables: "tables" in purpose ? purpose.tables : [] });
  const isNew = (/** @type {GridCell} */ { left, right: other }) =>
    right.some(({ question }) =>
      [`${left},${other}`, `${other},${left}`].includes(`${partsOf(question)}`),
    );
  const score = t("{right} of {total} right", { right: right.length, total: game.done.length });
  return h(
    ".run-end",
    null,
    h(
      ".run-news",
      { tabindex: 0, role: "group", "aria-label": t("How you did") },
      h(
        "section.felt",
        null,
        face(household().learners.find(({ id }) => id === learner_id)?.avatar, "cheering"),
        h(
          ".row",
          null,
          h("h2", null, purpose.kind === "year_four" ? score : cheerFor(share)),
          game.stars > 0 &&
            h(
              "p.run-stars",
              { role: "img", "aria-label": tn("{count} star", "{count} stars", game.stars) },
              icon("star"),
              `+${game.stars}`,
            ),
        ),
        ["facts", "homework"].includes(purpose.kind) && h("p", null, score),
        purpose.kind === "placement" && h("p", null, t("Now your questions are picked for you.")),
        showsSpeed(learner_id) && right.length > 0 && speed(right),
        missed(game.done),
        isSet && h("small", null, t("Your teacher can see that you have done it.")),
        purpose.kind === "year_four" && notOfficial(),
      ),
      h("section.card", null, local.grid && ownGrid(local.grid, { isNew })),
    ),
    h(
      ".run-next",
      null,
      h("a.button", { href: href(`facts?topic=${topic}`) }, icon("grid"), t("My facts")),
      isSet
        ? h("a.button.primary.big", { autofocus: true, href: href("") }, t("All done"))
        : h("button.primary.big", { autofocus: true, onclick: again }, t("Another go")),
    ),
  );
}

/** @param {Done[]} right */
function speed(right) {
  const times = right.map(({ given }) => given.ms / 1000).sort((a, b) => a - b);
  const time = inSeconds(times[Math.floor(times.length / 2)]);
  return h("p", null, t("A right answer took about {time}.", { time }));
}

/** @param {Done[]} done */
function missed(done) {
  const facts = new Set(
    done.filter(({ right }) => !right).map(({ question }) => typeset(question)),
  );
  return (
    facts.size > 0 &&
    h(
      "ul.run-missed",
      { "aria-label": t("To remember") },
      [...facts].map((fact) => h("li", null, maths(fact))),
    )
  );
}
