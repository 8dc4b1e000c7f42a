// The screens of a lesson: the projector, the teacher's private view, and a pupil's own.

import { invite } from "../../features/access/invite.js";
import { isReached } from "../../features/lessons/scores.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { household } from "../../lib/playing.js";
import { go } from "../../lib/router.js";
import { play } from "../../lib/sound.js";
import { announce } from "../../lib/voice.js";
import { listed, t, tn } from "../../lib/words.js";
import { confetti } from "../../ui/confetti.js";
import { spokenTarget } from "../../ui/target.js";
import { menu as teacherMenu } from "./controls.js";
import { kindOf } from "./pieces.js";
import { privateView } from "./private.js";
import { projector } from "./projector.js";
import { asking, invitation, ownMenu, pupilScreen } from "./pupil.js";
import { mindRetyping } from "./retyping.js";
import { teamRequest } from "./teams.js";
import { outboxOf } from "./together/race.js";
import { ACTIVITIES, narrateTogether } from "./together/together.js";
import { watcherOf } from "./watching.js";

export { onKey, people } from "./controls.js";
export { tools } from "./retyping.js";
export { tutorial } from "./tutorial.js";
export { draw as lobby, draw as paused };

/** @import {Client} from "./client.js" */
/** @import {View} from "../../generated/classroom.js" */

/** @param {Client} client */
export function heading({ game, room }) {
  const titles = /** @type {Record<string, string>} */ ({
    lobby: game.name || t("Class lesson"),
    finished: t("Lesson over"),
  });
  const instead = game.together ? ACTIVITIES[game.together.kind].title : game.paired && t("Pairs");
  const title =
    instead ||
    (titles[game.phase] ??
      t("Round {number} of {total}", { number: game.number, total: game.rounds }));
  const [me] = room.seats;
  if (game.own) {
    const name = me.own_name ?? me.name;
    const isInBar = household().learners.some(
      (each) => each.id === me.learner && each.name === name,
    );
    const isNeeded = !isInBar && (instead || game.phase !== "lobby");
    return [title, isNeeded && h("small", null, shortName(name))];
  }
  if (game.pupils) return [title, h("small", null, t("Private view"))];
  const showsCode = room.host && (instead || !titles[game.phase]);
  const code = showsCode && invite(room.code, true);
  return code ? h("span.title-and-code", null, title, code) : title;
}

/**
 * @param {Client} client
 * @param {() => void} close
 */
export function menu(client, close) {
  const { own } = client.game;
  return own ? ownMenu(client, own, close) : teacherMenu(client, close);
}

/** @param {Client} client */
export const banner = (client) => client.game.own && teamRequest(client, client.game.own.team);

/** @param {Client} client */
export function draw(client) {
  const { own, board, pupils } = client.game;
  if (own) outboxOf(client);
  if (own?.table) go(`room/${own.table}`, { replace: true });
  if (client.room.asking_for !== null) return asking();
  if (!board) return own && pupilScreen(client, own);
  const pairing = client.room.host && board.pairing;
  watcherOf(client).follow(pairing);
  return pupils ? privateView(client, board, pupils) : projector(client, { ...board, pairing });
}

/**
 * @param {Client} client
 * @param {View | null} before
 */
export function narrate(client, before) {
  const { phase, roll, own, board, goal, number } = client.game;
  if (!before) return;
  if (client.game.together) return narrateTogether(client, client.game.together, before.together);
  mindRetyping(client, before);
  const entered = (/** @type {string} */ it) =>
    phase === it && (before.phase !== it || before.number !== number);
  if (roll && entered("open")) {
    announce(
      t("The target is {target}. The dice are {dice}.", {
        target: spokenTarget(kindOf(roll), roll.target_dice, roll.target),
        dice: listed(roll.dice),
      }),
    );
    play("roll");
  }
  const latest = own?.latest.at(-1);
  if (own && latest && !latest.refusal && latest.typeset !== before.own?.latest.at(-1)?.typeset) {
    announce(`${t("Accepted.")} ${invitation(own)}`);
    play("call");
  }
  if (entered("closed")) {
    const yours = own?.result
      ? tn("You earned {count} star.", "You earned {count} stars.", own.result.stars)
      : "";
    announce(
      `${t("The round is over.")} ${board?.review ? bestPossible(board.review.best_away) : yours}`,
    );
    play("point");
  }
  if (entered("finished"))
    announce(
      tn(
        "The lesson is over. The class earned {count} star.",
        "The lesson is over. The class earned {count} stars.",
        goal?.earned ?? 0,
      ),
    );
  const justReached = entered("closed") && isReached(goal) && !isReached(before.goal) && board;
  if (!client.game.pupils && (justReached || (entered("finished") && goal?.earned))) {
    play("win");
    confetti();
  }
}

/** @param {string} distance */
const bestPossible = (distance) =>
  distance === "0"
    ? t("The best possible is spot on.")
    : t("The best possible is {distance} away.", { distance });
