// The race on the projector: the whole class in one rocket, flying towards its own best. Nothing
// here is one pupil's, nothing goes backwards, and nobody is ahead of anybody.

import { h } from "../../../lib/dom.js";
import { playBar } from "../../../lib/sound.js";
import { t, tn } from "../../../lib/words.js";
import { face } from "../../../ui/characters/face.js";
import { icon } from "../../../ui/icon.js";
import { marker, seatClass } from "../../../ui/marker.js";
import { theClock } from "../pieces.js";

/** @import {Client} from "../client.js" */
/** @import {Mood} from "../../../ui/characters/face.js" */
/** @import {Crew, RaceForAll} from "../../../generated/classroom.js" */

const SPARKS = 18; // in the air at once
const LAST_PUSH = 10_000;
const CREW = ["fox", "panda", "frog"];
const CHEERS = ["", t("Off we go!"), t("Halfway there!"), t("Nearly there!")];

/** How many quarters of the way the class has passed. @param {RaceForAll} race */
const quarters = ({ score, goal }) => Math.max(0, Math.floor((4 * (score - 1)) / goal));

/** @param {RaceForAll} race */
export function milestoneOf(race) {
  const passed = quarters(race);
  if (passed > 4) return t("Deep space! Keep going!");
  return CHEERS[passed] ?? (race.best ? t("A new best!") : t("We reached the Moon!"));
}

/**
 * @param {Client} client
 * @param {RaceForAll} race
 */
export function flight(client, race) {
  const { score, best, goal, crews } = race;
  const passed = quarters(race);
  const isLastPush = !client.before((client.game.deadline ?? 0) - LAST_PUSH);
  keepTheBeat(client, passed, isLastPush);
  // Past the goal the rocket holds its place, and the planets fall behind it.
  const along = (/** @type {number} */ count) => count / Math.max(goal, score / 1.2);
  const planet = (/** @type {number} */ quarter) =>
    h("i.planet", {
      class: [`planet-${quarter}`, passed >= quarter && "passed"],
      style: { "--at": along((goal * quarter) / 4) },
    });
  return h(
    "section.sky.flight",
    { measured: true, class: [isLastPush && "last-push", passed >= 4 && "beyond"] },
    starfield(),
    h(
      "header",
      null,
      h("p.flown", { role: "img", "aria-label": together(score) }, icon("check"), score),
      h("p.cheer", { key: isLastPush || passed }, isLastPush ? t("Last push!") : milestoneOf(race)),
      theClock(client),
    ),
    h(
      ".course",
      { style: { "--rocket": along(score) } },
      [1, 2, 3].map(planet),
      h(
        ".moon",
        { style: { "--at": along(goal) } },
        h("p", null, h("small", null, best ? t("Our best") : t("Class goal")), goal),
        h("i.planet"),
      ),
      sparks(score),
      h(".flying", null, h("i.trail"), rocket(passed >= 4 || isLastPush ? "cheering" : "calm")),
    ),
    crews.length > 0 &&
      h(
        "ul.crews",
        null,
        crews.map((crew) => crewCard(client, crew)),
      ),
  );
}

/** @param {RaceForAll} race */
export function landing({ score, best, crews }) {
  const isBest = score > (best ?? 0);
  // They are counted, since a list would point at those who are not on it.
  const crowned = crews.filter(hasPassed).length;
  const verdict = best ? t("A new best!") : t("Now we have a best to beat!");
  return h(
    "section.sky.sky-notice.landing",
    { measured: true },
    starfield(),
    h("h2", null, isBest ? verdict : t("Well played, everyone!")),
    h(".row", null, rocket("cheering"), h("p.flown", { "aria-hidden": true }, score)),
    h("p", null, together(score), best && [" ", bestWords(isBest, best)]),
    crowned > 0 &&
      h(
        "p",
        null,
        tn("{count} team beat its own best!", "{count} teams beat their own best!", crowned),
      ),
  );
}

/** @param {number} score */
const together = (score) =>
  tn("{count} right answer together.", "{count} right answers together.", score);

/** @param {boolean} isBeaten @param {number} best */
const bestWords = (isBeaten, best) =>
  isBeaten ? t("Our best was {best}.", { best }) : t("Our best is {best}.", { best });

/** @param {Crew} crew */
const hasPassed = ({ right, best }) => best !== null && right > best;

/**
 * It has no number, and fills only towards the team's own best.
 * @param {Client} client
 * @param {Crew} crew
 */
function crewCard(client, crew) {
  const { seats, right, best } = crew;
  const lead = Math.min(...seats);
  return h(
    "li",
    { key: lead, class: [seatClass(lead), hasPassed(crew) && "passed"] },
    best && h("i.filled", { style: { "--share": Math.min(1, right / best) } }),
    h("span.boost", { key: right }, hasPassed(crew) ? icon("star") : marker(lead)),
    h("span", null, t("{name}'s team", { name: client.nameOf(seats[0]) })),
  );
}

/** One for each right answer, up from the class and into the rocket. @param {number} score */
function sparks(score) {
  const latest = Array.from({ length: Math.min(score, SPARKS) }, (_, back) => score - back);
  return latest.reverse().map((number) =>
    h(
      "i.spark",
      {
        key: number,
        class: `spark-${number % 4}`,
        style: { "--from": (number * 37) % 100, "--wait": `${(number % 4) * 70}ms` },
      },
      icon("star"),
    ),
  );
}

const starfield = () => h(".starfield", null, h("i"), h("i"));

/** @param {Mood} mood */
function rocket(mood) {
  const part = (/** @type {string} */ d, /** @type {string} */ fill) => h("path", { d, fill });
  return h(
    ".rocket",
    { "aria-hidden": true },
    h(
      "svg",
      { viewBox: "0 0 300 140" },
      h(
        "g.flame",
        null,
        part("M46 46Q0 40-52 70 0 100 46 94z", "#ff7a2f"),
        part("M46 56Q18 54-14 70 18 86 46 84z", "#ffe45c"),
      ),
      h(
        "g.hull",
        null,
        part("M104 30Q70 0 26 4q4 26 28 40zM104 110q-34 30-78 26 4-26 28-40z", "#ff4d6d"),
        part("M36 48l20-4v52l-20-4z", "#8d86bd"),
        part("M52 40Q150 4 238 36v68q-88 32-186-4z", "#fffdf7"),
        part("M238 36q38 12 58 34-20 22-58 34-8-34 0-68z", "#ff4d6d"),
      ),
    ),
    CREW.map((animal, place) =>
      h("span.porthole", { style: { "--place": place } }, face(animal, mood)),
    ),
  );
}

/**
 * A bar of music at a time, by the room's clock, so that it stops with a pause. It climbs a tone at
 * each planet.
 * @param {Client} client
 * @param {number} passed
 * @param {boolean} isLastPush
 */
function keepTheBeat(client, passed, isLastPush) {
  const length = isLastPush ? 1250 : 2000;
  const left = (client.game.deadline ?? 0) - client.now();
  const bar = Math.ceil(left / length);
  client.redrawIn((left % length) + 5);
  if (bar !== client.local.bar) playBar(1000 - bar, length / 1000, 2 * Math.min(passed, 5));
  client.local.bar = bar;
}
