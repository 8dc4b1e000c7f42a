// The race: a pupil's own questions, and the class's flight on the projector.

import { h } from "../../../lib/dom.js";
import { t, tn } from "../../../lib/words.js";
import { icon } from "../../../ui/icon.js";
import { marker } from "../../../ui/marker.js";
import { maths } from "../../../ui/maths.js";
import { Outbox, sendLeftovers } from "../../../ui/quick/outbox.js";
import { quickQuestion } from "../../../ui/quick/quick-question.js";
import { flight, landing, milestoneOf } from "./flight.js";

/** @import {Client} from "../client.js" */
/** @import {Together} from "../../../generated/classroom.js" */

export const title = t("Class race");
export const again = t("Race again");

export const aim = () => t("Every right answer flies our rocket further!");

/** @param {Together} together */
export const cheer = ({ race }) => (race ? milestoneOf(race) : "");

/**
 * @param {Client} client
 * @param {Together} together
 */
export const projected = (client, { race }) => race && flight(client, race);

/** @param {Together} together */
export const outcome = ({ race }) => race && landing(race);

/**
 * The page goes on through the questions that it has in hand, however slow the network is. It
 * shows no clock.
 * @param {Client} client
 * @param {Together} together
 */
export function answering(client, { number, own, own_race }) {
  if (!own_race) return null;
  const { deck, place: counted, questions } = own_race;
  const outbox = outboxOf(client);
  const unsent = outbox.answers.filter(
    (each) => each.race === number && each.deck === deck && each.place >= counted,
  );
  const next = Math.max(counted, ...unsent.map((each) => each.place + 1));
  // A question that was missed stays until it has been put right, though it is counted already.
  let { asking } = client.local;
  if (asking?.race !== number || asking.deck !== deck || !asking.question)
    asking = { race: number, deck, place: next, question: questions[next - counted] };
  client.local.asking = asking;
  const { place, question = null } = asking;
  const right = (own?.right ?? 0) + unsent.filter((each) => each.right).length;
  return quickQuestion({
    id: `${client.room.id} ${number} ${deck} ${question ? place : "waiting"}`,
    question,
    beside: h("p.own-count", null, teamMarker(client), icon("check"), right),
    onAnswer: (given, isRight) =>
      outbox.add({ ...given, place, race: number, deck, right: isRight }),
    onDone: () => {
      client.local.asking = undefined;
      client.redraw();
    },
  });
}

/** @param {Client} client */
function teamMarker({ game, room }) {
  const mates = game.own?.team.mates ?? [];
  return mates.length > 0 && marker(Math.min(room.mine[0], ...mates));
}

/**
 * A race's answers may be brought after its end, even from the lesson before.
 * @param {Client} client
 */
export function outboxOf({ local, room, connection }) {
  if (!local.outbox) sendLeftovers(room.id);
  local.outbox ??= new Outbox(room.id, connection);
  return local.outbox;
}

/** @param {Together} together */
export function ownOutcome({ own, own_race }) {
  const { best = null, to_remember = [] } = own_race ?? {};
  const right = own?.right ?? 0;
  return [
    right > 0 &&
      h(
        "p",
        null,
        tn("You gave our rocket {count} boost.", "You gave our rocket {count} boosts.", right),
      ),
    best !== null && right > best && h("p.marks", null, icon("flag"), t("Your own best!")),
    to_remember.length > 0 && h("h3", null, t("To remember")),
    to_remember.length > 0 &&
      h(
        "ul.to-remember",
        null,
        to_remember.map((fact) => h("li.shout", null, maths(fact))),
      ),
  ];
}
