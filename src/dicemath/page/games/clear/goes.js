/** @import {Client} from "./client.js" */

/**
 * The go that this screen is playing, or else the next that it will. Those who share it take turns.
 * @param {Client} client
 */
export function ownGo(client) {
  const own = client.game.players.filter(({ seat }) => client.holds(seat));
  return own.find(({ phase }) => phase === "playing") ?? own.find(({ phase }) => phase !== "done");
}
