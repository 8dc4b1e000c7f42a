import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../parts/icon.js";

/**
 * What to do once a game is over. Everybody follows a rematch by themselves.
 * @param {import("./table.js").Table} table
 */
export function afterGame({ room }) {
  const rematch = async () =>
    location.assign(`/room/${(await api(`/api/rooms/${room.id}/rematch`, {})).id}`);
  const plays = !!room.host || room.mine.length > 0;
  return h(
    ".after-game",
    null,
    plays && h("button.primary.big", { onclick: rematch, autofocus: true }, "Play again"),
    h("a.button", { href: `/review/${room.id}` }, icon("search"), "Review"),
  );
}
