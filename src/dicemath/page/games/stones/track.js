// The river: its stones wind from the bank to the flag, and each player hops along them.

import { characterAt } from "../../features/play/room/seat-face.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";
import { icon } from "../../ui/icon.js";
import { marker, seatClass } from "../../ui/marker.js";

/** @import {Client} from "./client.js" */
/** @import {Player} from "../../generated/stones.js" */

const HOP = 380;
const MOST_ON_TWO_ROWS = 11;
const GUESTS = ["frog", "rabbit", "penguin", "cat"];

/**
 * A child who can't read their name needs a face, so a guest is lent an animal.
 * @param {Client} client
 * @param {number} seat
 * @param {import("../../ui/characters/face.js").Mood} mood
 */
export function playerFace(client, seat, mood) {
  const taken = client.game.players.map((player) => characterAt(client, player.seat));
  const lent = GUESTS.filter((animal) => !taken.includes(animal));
  const guests = client.game.players.filter((_, place) => !taken[place]);
  const own = characterAt(client, seat) || lent[guests.findIndex((guest) => guest.seat === seat)];
  return h("span.seat-face", null, face(own, mood), marker(seat));
}

/**
 * The stone that a player is shown on. They land on each in turn, so that a child can count along.
 * @param {Client} client
 * @param {Player} player
 */
function shownAt(client, { seat, steps }) {
  const hop = client.local.hops?.[seat];
  if (!hop) return steps;
  const elapsed = performance.now() - hop.at;
  const reached = hop.from + Math.floor(elapsed / HOP);
  if (reached <= steps) client.redrawIn(HOP - (elapsed % HOP) + 5);
  return Math.min(reached + 1, steps);
}

/** Whether anybody has yet to land. @param {Client} client */
export function isHopping({ game, local }) {
  return game.players.some(({ seat, steps }) => {
    const hop = local.hops?.[seat];
    return hop && performance.now() < hop.at + (steps - hop.from + 1) * HOP;
  });
}

/** @param {Client} client */
export function track(client) {
  const { players, settings, turn, winner } = client.game;
  const rows = settings.steps > MOST_ON_TWO_ROWS ? 3 : 2;
  const columns = Math.ceil((settings.steps + 1) / rows);
  const centre = (/** @type {number} */ step) => {
    const [row, along] = [Math.floor(step / columns), step % columns];
    const column = row % 2 ? columns - 1 - along : along;
    return [(100 * (column + 0.5)) / columns, (100 * (row + 0.5)) / rows];
  };
  const at = (/** @type {number} */ step) => {
    const [x, y] = centre(step);
    return { "--x": `${x}%`, "--y": `${y}%` };
  };
  const steps = Array.from({ length: settings.steps + 1 }, (_, step) => step);
  const places = players.map((player) => shownAt(client, player));
  const hopper = (/** @type {Player} */ { seat, steps }, /** @type {number} */ index) => {
    const place = places[index];
    const sharing = places.filter((other) => other === place).length;
    const before = places.slice(0, index).filter((other) => other === place).length;
    // Those on one stone stand in twos.
    const [aside, behind] =
      sharing > 1 ? [(before % 2) - 0.5, sharing > 2 ? Math.floor(before / 2) - 0.5 : 0] : [0, 0];
    const mood = place < steps || seat === winner ? "cheering" : "calm";
    return h(
      "li.hopper",
      {
        key: seat,
        class: [seatClass(seat), seat === turn && "active"],
        style: { ...at(place), "--aside": aside, "--behind": behind },
      },
      h(
        "span",
        {
          key: place,
          role: "img",
          "aria-label": t("{name}: {steps} of {all}", {
            name: client.label(seat),
            steps,
            all: settings.steps,
          }),
        },
        playerFace(client, seat, mood),
      ),
    );
  };
  return h(
    "section.river",
    {
      "aria-label": t("The stones"),
      measured: true,
      style: { "--columns": columns, "--rows": rows },
    },
    h(
      ".stones-path",
      { "aria-hidden": true },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        h("polyline", { points: steps.map(centre).join(" ") }),
      ),
      steps.map((step) =>
        h(
          "span.stone",
          { class: [!step && "bank", step === settings.steps && "goal"], style: at(step) },
          step === settings.steps ? icon("flag") : step > 0 && String(step),
        ),
      ),
    ),
    h("ul", null, players.map(hopper)),
  );
}
