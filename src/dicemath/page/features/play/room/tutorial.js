// A game's guide, in its room. A newcomer's clock waits while they play it.

import { guideThrough, isNewTo } from "../guide/newcomers.js";

/** @import {AnyClient, GameScreen} from "./client.js" */

/** @type {WeakMap<AnyClient, {isOpen: boolean, pausedForIt: boolean}>} those who have had it here */
const guided = new WeakMap();

/** The learners at this screen; null for a guest. @param {AnyClient} client */
const playersAt = (client) => client.room.mine.map((seat) => client.seat(seat)?.learner);

/**
 * Called with each new view: the game may start while a newcomer is still in the guide.
 * @param {AnyClient} client
 * @param {GameScreen} view
 */
export function mindNewcomer(client, view) {
  const { room } = client;
  const visit = guided.get(client);
  if (!visit) {
    const isNew = playersAt(client).some((player) => isNewTo(room.game, player));
    if (isNew && room.status !== "finished" && view.tutorial?.(client).teaches.length)
      teach(client, view);
    return;
  }
  const isRunning = room.status === "playing" && !room.paused;
  if (visit.isOpen && !visit.pausedForIt && client.mayPause && isRunning) {
    visit.pausedForIt = true;
    client.send("Pause");
  }
}

/**
 * @param {AnyClient} client
 * @param {GameScreen} view
 */
export async function teach(client, view) {
  const guide = view.tutorial?.(client);
  if (!guide) return;
  const visit = { isOpen: true, pausedForIt: false };
  guided.set(client, visit);
  mindNewcomer(client, view);
  const isStillHere = await guideThrough(guide, playersAt(client));
  visit.isOpen = false;
  if (isStillHere && visit.pausedForIt) client.send("Resume");
}
