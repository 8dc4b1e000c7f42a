import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { household } from "../../../lib/playing.js";
import { botName, face } from "../../../ui/characters/face.js";
import { marker } from "../../../ui/marker.js";

/** @import {AnyClient} from "./client.js" */
/** @import {Mood} from "../../../ui/characters/face.js" */

/** @type {WeakMap<AnyClient, {players: string, avatars: Record<string, string>}>} */
const fetched = new WeakMap();

/**
 * The bot or avatar in a seat, if it has either.
 * @param {AnyClient} client
 * @param {number} number
 */
export function characterAt(client, number) {
  const seat = client.seat(number);
  if (seat?.bot) return botName(client.info.bots[seat.bot - 1]);
  const own = household().learners.find(({ id }) => id === seat?.learner);
  if (own || client.holds(number) || client.info.private_roster) return own?.avatar;
  return othersAvatars(client)[number];
}

/** They are fetched again whenever the players change. @param {AnyClient} client */
function othersAvatars(client) {
  const players = JSON.stringify(client.room.seats.map(({ seat, name }) => [seat, name]));
  const known = fetched.get(client);
  if (known?.players === players) return known.avatars;
  const fresh = { players, avatars: {} };
  fetched.set(client, fresh);
  ask("room_avatars", { room_id: client.room.id }).then(
    (avatars) => {
      fresh.avatars = avatars;
      client.redraw();
    },
    () => {}, // their markers will do
  );
  return /** @type {Record<string, string>} */ (fresh.avatars);
}

/**
 * A seat's face, wearing its marker; or the marker alone.
 * @param {AnyClient} client
 * @param {number} seat
 * @param {Mood} [mood]
 */
export function seatFace(client, seat, mood) {
  const drawn = face(characterAt(client, seat), mood);
  return drawn ? h("span.seat-face", null, drawn, marker(seat)) : marker(seat);
}

/**
 * How a seat takes the end of a point or a game.
 * @param {number} seat
 * @param {number | null} winner
 * @returns {Mood}
 */
export const moodAfter = (seat, winner) =>
  winner === null ? "calm" : seat === winner ? "cheering" : "clapping";
