// A game's guide, in its room. A newcomer's clock waits while they play it; if they may not
// pause the game, the guide gives way to the clock.

import { stopReading } from "../../../lib/speech.js";
import { guideThrough, isNewTo } from "../guide/newcomers.js";

/** @import {AnyClient, GameScreen} from "./client.js" */

/** @typedef {{isOpen: boolean, pausedForIt: boolean, wasTimed: boolean, stop: AbortController}} Visit */

/** @type {WeakMap<AnyClient, Visit>} those who have had it here */
const guided = new WeakMap();

/** The learners at this screen; null for a guest. @param {AnyClient} client */
const playersAt = (client) => client.room.mine.map((seat) => client.seat(seat)?.learner);

/** @param {AnyClient} client */
const isRunning = ({ room }) => room.status === "playing" && !room.paused;

/** Whether a clock is running that this screen cannot stop. @param {AnyClient} client */
function isTimed(client) {
  const game = /** @type {{deadline?: number | null}} */ (client.connection.game);
  return isRunning(client) && !client.mayPause && !!game.deadline;
}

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
    const showsJoinCode = room.status === "waiting" && room.host;
    const isFree = room.status !== "finished" && !showsJoinCode && !isTimed(client);
    if (isNew && isFree && view.tutorial?.(client).teaches.length) teach(client, view);
    return;
  }
  if (isTimed(client) && !visit.wasTimed) visit.stop.abort();
  visit.wasTimed = isTimed(client);
  if (visit.isOpen && !visit.pausedForIt && client.mayPause && isRunning(client)) {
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
  const stop = new AbortController();
  const visit = { isOpen: true, pausedForIt: false, wasTimed: isTimed(client), stop };
  guided.set(client, visit);
  stopReading();
  mindNewcomer(client, view);
  const isStillHere = await guideThrough(guide, playersAt(client), stop.signal);
  visit.isOpen = false;
  if (!isStillHere) return;
  if (visit.pausedForIt) client.send("Resume");
  view.narrate?.(client, null); // the guide's own roll was the last that they heard
}
