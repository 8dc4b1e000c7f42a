// The one big thing that the front page offers whoever is playing.

import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { onDemand } from "../../lib/on-demand.js";
import { household, playing } from "../../lib/playing.js";
import { href, refresh } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";
import { icon } from "../../ui/icon.js";
import { face as learnerFace } from "../learners/who-button.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {LearnerSummary, Screens} from "../../generated/api.js" */
/**
 * @typedef {object} Thing
 * @property {string} title
 * @property {string} detail
 * @property {string | (() => unknown)} does an address, or what to do
 * @property {Child} [picture] if not their own animal
 */

/**
 * The most pressing comes first. Homework takes the place of a suggestion, but not of a lesson.
 * @param {Screens["home"]} data
 * @returns {Promise<Child[]>}
 */
export async function nextThings(data) {
  const learner = playing();
  if (!learner) return [data.carry_on ? banner(carryOn(data.carry_on)) : welcome()];
  const { lesson, homework, stars } = data;
  /** @type {Thing[]} */
  const things = [];
  if (lesson) {
    things.push({ title: t("Join your class"), detail: lesson.name, does: `join/${lesson.code}` });
  }
  if (homework.length) {
    const { waitingHomework } = await import("./homework.js");
    things.push(...homework.map((work) => waitingHomework(learner.id, work)));
  }
  const [first = suggestion(learner, data), ...others] = things;
  const map = h(
    "a.to-map",
    {
      href: href("journey"),
      "aria-label": `${t("The journey")}: ${tn("{count} star", "{count} stars", stars)}`,
    },
    icon("map"),
    h("span", null, icon("star"), stars),
  );
  return [banner(first, map), ...others.map((thing) => banner(thing))];
}

/**
 * @param {LearnerSummary} learner
 * @param {Screens["home"]} data
 * @returns {Thing}
 */
function suggestion(learner, { carry_on, practice, next_level }) {
  if (carry_on) return carryOn(carry_on);
  if (practice) {
    const detail = t("Your practice is waiting");
    return { title: t("Carry on"), detail, does: `room/${practice}` };
  }
  if (!learner.age || !next_level) {
    return {
      title: t("How old are you?"),
      detail: t("I'll find you a good place to start."),
      picture: face("pip"),
      does: async () => (await onDemand(import("../learners/age.js"))).askAge(learner, refresh),
    };
  }
  async function does() {
    const { playNext } = await onDemand(import("../practice/journey/steps.js"));
    return next_level && playNext(learner.id, next_level);
  }
  return { title: next_level.title, detail: next_level.level.title, does };
}

/**
 * @param {NonNullable<Screens["home"]["carry_on"]>} game
 * @returns {Thing}
 */
function carryOn({ id, title, players }) {
  const scores = players.map(({ name, score }) =>
    t("{name}: {score}", { name: shortName(name), score }),
  );
  return { title: t("Carry on"), detail: scores.join(" · ") || title, does: `room/${id}` };
}

/**
 * @param {Thing} thing
 * @param {Child} [beside]
 */
function banner({ title, detail, does, picture }, beside) {
  const learner = playing();
  const [tag, action] =
    typeof does === "string" ? ["a", { href: href(does) }] : ["button", { onclick: does }];
  return h(
    ".sky",
    null,
    h(
      `${tag}.next-thing`,
      action,
      h("span.islet", null, picture ?? (learner ? learnerFace(learner) : face("pip"))),
      h("span.grow", null, h("b", null, title), h("small", null, detail)),
      h("span.onward", null, icon("play")),
    ),
    beside,
  );
}

function welcome() {
  const isNew = !household().learners.length;
  async function onclick() {
    const { addLearner, askWhoPlays } = await onDemand(import("../learners/who.js"));
    if (await (isNew ? addLearner() : askWhoPlays())) refresh();
  }
  return h(
    ".sky.welcome",
    null,
    h("span.islet", null, face("pip", "cheering")),
    h("h2", null, t("Who's playing?")),
    h("button.primary", { onclick }, isNew ? t("Add my name") : t("Tap your name")),
  );
}
