import { firstPoint } from "../../features/play/guide/first-point.js";

/** @param {import("./client.js").Client} client */
export function tutorial({ game, room }) {
  return firstPoint(game.settings, room.mine.length > 1 || game.settings.buzzers);
}
