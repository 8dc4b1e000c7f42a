// The projector before the start: the join code, and who is here.

import { invite } from "../../features/access/invite.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { unmarked } from "../../lib/verbatim.js";
import { t, tn } from "../../lib/words.js";
import { die } from "../../ui/die.js";
import { marker } from "../../ui/marker.js";
import { hasServer, howToGetServer } from "../../ui/needs-server.js";
import { typedNamesButton } from "./typed-names.js";

/** @import {SeatView} from "../../generated/room.js" */
/** @import {Client} from "./client.js" */

const CROWD = 40;
const CHIP_LETTERS = 5; // the room that a name's marker and padding take

/** @param {Client} client */
export function gathering(client) {
  const { room, game } = client;
  if (!hasServer()) return withNoDevices();
  const here = room.seats.filter(({ held }) => held);
  return h(
    ".gathering",
    { class: here.length > CROWD && "crowded" },
    h("section.felt", { measured: true }, invite(room.code)),
    h(
      "section.card",
      { measured: true },
      h(
        ".row.spread",
        null,
        h("h2", null, here.length ? headcount(room, here.length) : t("Who's playing?")),
        typedNamesButton(client),
      ),
      here.length ? arrivals(here, game.board?.teams ?? []) : nobodyYet(),
    ),
  );
}

/**
 * @param {Client["room"]} room
 * @param {number} here
 */
function headcount({ seats }, here) {
  const expected = seats.filter(({ held, learner }) => held || learner).length;
  return here < expected
    ? tn("{here} of {count} pupil here", "{here} of {count} pupils here", expected, { here })
    : tn("{count} pupil here", "{count} pupils here", here);
}

/**
 * The names shrink as they come, so that all stay in sight.
 * @param {SeatView[]} here
 * @param {number[][]} teams whose pupils stand together, with one marker
 */
function arrivals(here, teams) {
  const letters = here.reduce(
    (sum, { name }) => sum + unmarked(shortName(name)).length + CHIP_LETTERS,
    0,
  );
  const lead = (/** @type {SeatView} */ { seat }) =>
    teams.find((team) => team.includes(seat))?.[0] ?? seat;
  const chip = (/** @type {SeatView} */ seat) =>
    h("li", { key: seat.seat }, marker(lead(seat)), shortName(seat.name));
  return h(
    "ul.arrivals",
    {
      tabindex: 0,
      "aria-label": t("Who is here"),
      style: { "--letters-across": Math.sqrt(letters) },
    },
    [...here].sort((a, b) => lead(a) - lead(b)).map(chip),
  );
}

function nobodyYet() {
  return h(".nobody-yet", null, someDice(), h("p.waiting", null, t("Names appear as pupils join")));
}

/** On the static site, which nobody can join. */
function withNoDevices() {
  return h(
    "section.felt.interlude.no-devices",
    null,
    someDice(),
    h("h2", null, t("Get as close as you can, then call out your equation!")),
    howToGetServer(),
  );
}

function someDice() {
  return h(
    ".row",
    { "aria-hidden": true },
    die(7, { sides: 12, colour: "blue", tumble: 0 }),
    die(2, { sides: 12, colour: "red", tumble: 1 }),
    die(4, { tumble: 2 }),
  );
}
