// The screen of a run of quick questions: the track, and the question with its keypad.

import { inSeconds } from "../../features/learners/fact-grid.js";
import { showsSpeed } from "../../features/practice/facts/starting.js";
import { levelEnd } from "../../features/practice/journey/level-end.js";
import { h } from "../../lib/dom.js";
import { household } from "../../lib/playing.js";
import { href } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";
import { icon } from "../../ui/icon.js";
import { quickQuestion } from "../../ui/quick/quick-question.js";
import { Run } from "./run.js";
import { notOfficial, summary } from "./summary.js";

/** @import {Client} from "./client.js" */

const CHEER_EVERY = 5; // right answers in a row

/** The device keeps the time. */
export const needsNoPause = true;

/** @param {Client} client */
export const isStillAsking = ({ local }) => !!local.run?.current;

/** @param {Client} client */
export function heading({ game }) {
  return [game.title, game.subtitle && h("small.unseen-on-phones", null, game.subtitle)];
}

export function menu() {
  return h("a.button", { href: href("facts") }, icon("grid"), t("My facts"));
}

/** @param {Client} client */
export function draw(client) {
  const { game, room, local } = client;
  local.run ??= new Run(client);
  const run = local.run;
  const current = run.question();
  const isOver = !current && !run.hasMore && run.stage !== "resting";
  if (isOver && game.phase === "finished") {
    const right = game.done.filter((each) => each.right).length;
    return room.level ? levelEnd(client, { won: right, asked: game.done.length }) : summary(client);
  }
  if (isOver)
    return h("section.felt.paused", null, h("p.waiting", null, t("Counting your answers")));
  if (run.stage === "ready") return briefing(client, run);
  return h(
    ".run",
    null,
    track(client, run),
    quickQuestion({
      id: `${room.id} ${current?.place}`,
      question: current?.question ?? null,
      tells: game.tells,
      seconds: game.seconds,
      begun: run.begun,
      beside: game.tells
        ? cheer(client, run)
        : !current && run.hasMore && h("p.waiting", null, t("Get ready")),
      onAnswer: (given, right) => current && run.answer({ place: current.place, ...given }, right),
      onDone: () => run.next(),
    }),
  );
}

/**
 * The learner's animal hops a stone further for each answer, right or not.
 * @param {Client} client
 * @param {Run} run
 */
function track({ game, room }, { answered, last, current }) {
  const avatar = household().learners.find(({ id }) => id === room.learner)?.avatar;
  const isStuck = last?.place === current?.place;
  const passed = answered - (last && isStuck ? 1 : 0);
  const mood = !game.tells || !last ? "calm" : isStuck ? "thinking" : "cheering";
  const label = t("Question {number} of {total}", {
    number: Math.min(passed + 1, game.length),
    total: game.length,
  });
  return h(
    "p.run-track",
    { role: "img", "aria-label": label, style: { "--along": passed / game.length } },
    h(
      "span.run-stones",
      null,
      Array.from({ length: game.length }, (_, place) => h("i", { class: place < passed && "won" })),
      h("span.runner", null, h("span", { key: passed }, face(avatar ?? "fox", mood))),
    ),
    icon("flag"),
  );
}

/**
 * @param {Client} client
 * @param {Run} run
 */
function cheer({ room }, { last, inARow }) {
  return [
    last?.right && showsSpeed(room.learner) && h("p.run-speed", null, inSeconds(last.ms / 1000)),
    inARow > 0 &&
      inARow % CHEER_EVERY === 0 &&
      h(
        "p.run-cheer",
        { key: inARow, "aria-hidden": true },
        icon("star"),
        t("{count} in a row!", { count: inARow }),
      ),
  ];
}

/**
 * @param {Client} client
 * @param {Run} run
 */
function briefing({ game }, run) {
  return h(
    "section.felt.run-briefing",
    null,
    h(
      ".run-figures",
      null,
      h("p", null, h("b", null, game.length), t("questions")),
      h("p", null, h("b", null, game.seconds), t("seconds for each")),
    ),
    h("p", null, t("When the time is up, whatever is in the box counts.")),
    h(
      "button.primary.big",
      { autofocus: true, onclick: () => run.next() },
      icon("play"),
      run.answered ? t("Carry on") : t("Start"),
    ),
    notOfficial(),
  );
}
