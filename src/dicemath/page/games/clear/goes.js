/** @import {Client} from "./client.js" */

const TIME_TO_NOTICE = 1500;

/**
 * The go that this screen is playing, or else the next that it will. Those who share it take turns.
 * @param {Client} client
 */
export function ownGo(client) {
  const own = client.game.players.filter(({ seat }) => client.holds(seat));
  return own.find(({ phase }) => phase === "playing") ?? own.find(({ phase }) => phase !== "done");
}

/**
 * The go that has just ended against the clock. Its last taps and keys must not press Play again, or start
 * the next player's clock.
 * @param {Client} client
 */
export function justOver(client) {
  const go = ownGo(client);
  if (go?.deadline) client.local.timed = { seat: go.seat };
  const { timed } = client.local;
  if (!timed || go?.phase === "playing") return null;
  timed.endedAt ??= performance.now();
  const left = timed.endedAt + TIME_TO_NOTICE - performance.now();
  if (left <= 0) return null;
  client.redrawIn(left + 20);
  return client.game.players.find(({ seat }) => seat === timed.seat);
}
