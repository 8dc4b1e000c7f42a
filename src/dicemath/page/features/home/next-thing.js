// The one big thing that the front page offers the present learner.

import { h } from "../../lib/dom.js";
import { go, href } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { botName, face } from "../../ui/characters/face.js";
import { icon } from "../../ui/icon.js";
import { ageQuestion } from "../learners/age.js";
import { prospect } from "../practice/journey/steps.js";
import { waitingHomework } from "./homework.js";

/** @import {LearnerSummary, Screens} from "../../generated/api.js" */
/** @typedef {{address: string, icon: import("../../ui/icon.js").IconName, title: string, detail: string, bot?: string}} Thing */

/**
 * The most pressing comes first.
 * @param {Screens["home"]} data
 * @returns {Thing}
 */
function choose({ lesson, practice, journey }) {
  if (lesson) {
    const title = t("Join your class");
    return { address: `join/${lesson.code}`, icon: "screen", title, detail: lesson.name };
  }
  if (practice) {
    const detail = t("Your practice is waiting");
    return { address: `room/${practice}`, icon: "play", title: t("Carry on"), detail };
  }
  const stage = journey?.stages.find(({ name }) => name === journey.here);
  if (stage) {
    const title = t("Stage {number}: {title}", { number: stage.number, title: stage.title });
    return {
      address: "journey",
      icon: "map",
      title,
      detail: prospect(stage),
      bot: botName(stage.bot),
    };
  }
  const detail = t("Puzzles at your level, with hints");
  return { address: "practice", icon: "star", title: t("Win some stars"), detail };
}

/**
 * Homework takes the place of any suggestion, but not of a lesson that is under way.
 * @param {LearnerSummary} learner
 * @param {Screens["home"]} data
 */
export function nextThings(learner, data) {
  return [
    (data.lesson || !data.homework.length) && suggestion(learner, data),
    data.homework.map((work) => waitingHomework(learner.id, work)),
  ];
}

/**
 * @param {LearnerSummary} learner
 * @param {Screens["home"]} data
 */
function suggestion(learner, data) {
  const thing = choose(data);
  if (thing.address === "journey" && !learner.age) return ageQuestion(learner, () => go("journey"));
  return h(
    "a.next-thing",
    { href: href(thing.address) },
    face(thing.bot) ?? icon(thing.icon),
    h("span", null, h("b", null, thing.title), h("small", null, thing.detail)),
    icon("next"),
  );
}
