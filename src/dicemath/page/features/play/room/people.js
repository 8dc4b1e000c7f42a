// Who is in the room, and what its host can do about it.

import { h } from "../../../lib/dom.js";
import { shortName } from "../../../lib/names.js";
import { here } from "../../../lib/router.js";
import { listed, t, tn } from "../../../lib/words.js";
import { botName, face } from "../../../ui/characters/face.js";
import { choices, form, setting, textField, toggle } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { icon, iconButton } from "../../../ui/icon.js";
import { invite } from "../../access/invite.js";
import { adoptButton, askWhoReally, reallyButton } from "./identity.js";
import { seatFace } from "./seat-face.js";

/** @import {MemberView, SeatView} from "../../../generated/room.js" */
/** @import {AnyClient, RoomMoves, Send} from "./client.js" */

/**
 * @param {AnyClient} client
 * @param {() => import("../../../lib/dom.js").Child} [more] the game's own part of it
 */
export function openPeople(client, more) {
  const parts = () => [
    invite(client.room.code),
    peopleList(client),
    roomSwitches(client),
    more?.(),
  ];
  openDialog(t("People"), () => h(".dialog-body", null, parts()), "wide");
}

/** @param {AnyClient} client */
export function peopleList(client) {
  const { seats, host } = client.room;
  const guests = host?.members.filter((member) => member.person !== host.person) ?? [];
  const others = guests.filter((member) => member.seat === null || member.status === "removed");
  return h(
    "ul.people",
    null,
    seats.map((seat) => seatRow(client, seat)),
    others.map((member) => guestRow(client, member)),
  );
}

/** @param {AnyClient} client */
export function roomSwitches({ room, info, act }) {
  return (
    room.host && [
      setting(
        t("Teams"),
        info.host_in_charge
          ? t("A team's answers count for each of its pupils.")
          : t("Newcomers can join a player's side."),
        toggle(t("Teams"), room.teams, (teams) => act("AllowTeams", { teams })),
      ),
      setting(
        t("Lock the room"),
        t("Nobody new can come in."),
        toggle(t("Lock the room"), room.locked, (locked) => act("Lock", { locked })),
      ),
    ]
  );
}

/**
 * The first request for a seat that is waiting for the host's word.
 * @param {AnyClient} client
 */
export function seatRequest(client) {
  const asker = client.room.host?.members.find((member) => member.status === "asking");
  const wanted = asker && client.seat(asker.seat ?? -1);
  if (!asker || !wanted) return null;
  const [{ person }, { seat }] = [asker, wanted];
  const handOver = () => client.act("HandToPerson", { seat, person });
  // In a lesson, the device that has the name may be another child's, and so may its work.
  const askFirst = () =>
    askWhoReally(
      { room_id: client.room.id, seat },
      {
        isPrivate: here().query.has("private"),
        title: t("Who was on the first device?"),
        about: (stint) => stint.is_here,
        same: { label: t("{name}, who has changed device", { name: wanted.name }), run: handOver },
      },
    );
  const request =
    client.info.host_in_charge || asker.name === wanted.name
      ? t("Another device asks to play as {name}.", { name: wanted.name })
      : t("{asker} asks to play as {name}.", { asker: asker.name, name: wanted.name });
  return h(
    ".banner",
    { role: "alert", key: person },
    h("span", null, request),
    h(
      ".row",
      null,
      h(
        "button.primary",
        { onclick: client.info.host_in_charge && wanted.held ? askFirst : handOver },
        t("Hand over"),
      ),
      h("button", { onclick: () => client.act("Decline", { person }) }, t("No")),
    ),
  );
}

/**
 * @param {AnyClient} client
 * @param {SeatView} seat
 */
function seatRow(client, seat) {
  const team = holders(client, seat).map((member) => member.name);
  const away = !seat.bot && !seat.connected;
  const notes = [
    seat.bot && t("Bot: {blurb}", { blurb: client.info.bots[seat.bot - 1].blurb }),
    client.holds(seat.seat) && t("This screen"),
    seat.own_name && client.room.host && t("Their own name is hidden"),
    team.length > 1 &&
      (client.info.host_in_charge
        ? tn("{count} device", "{count} devices", team.length)
        : listed(team)),
    away && (seat.held ? t("Not connected") : t("Nobody in this seat")),
  ];
  return h(
    "li",
    { key: seat.seat, class: away && "away" },
    seatFace(client, seat.seat),
    h(
      ".person",
      null,
      h("b", { title: seat.name }, shortName(seat.name)),
      h("small", null, notes.filter(Boolean).join(" · ")),
    ),
    client.room.host &&
      iconButton("edit", t("Change {name}", { name: seat.name }), () =>
        editSeat(client, seat.seat),
      ),
  );
}

/**
 * @param {AnyClient} client
 * @param {MemberView} member
 */
function guestRow(client, { person, name, status }) {
  /** @type {[string, "Readmit" | "Remove", string, string]} */
  const [note, move, label, fullLabel] =
    status === "removed"
      ? [t("Removed"), "Readmit", t("Let back in"), t("Let back in: {name}", { name })]
      : [t("Watching"), "Remove", t("Remove"), t("Remove: {name}", { name })];
  return h(
    "li.away",
    { key: person },
    icon("eye"),
    h(".person", null, h("b", { title: name }, shortName(name)), h("small", null, note)),
    h("button", { "aria-label": fullLabel, onclick: () => client.act(move, { person }) }, label),
  );
}

/**
 * @param {AnyClient} client
 * @param {SeatView} seat
 */
function holders({ room }, { seat }) {
  return (
    room.host?.members.filter((member) => member.seat === seat && member.status === "in") ?? []
  );
}

/**
 * @param {AnyClient} client
 * @param {number} number
 */
function editSeat(client, number) {
  openDialog(client.seat(number)?.name ?? "", ({ close }) => {
    const { host, status } = client.room;
    const seat = client.seat(number);
    if (!seat || !host) return null;
    /** @type {Send<RoomMoves>} */
    const act = async (move, ...args) => {
      const refusal = await client.act(move, ...args);
      if (!refusal) close();
      return refusal;
    };
    const isLesson = client.info.host_in_charge;
    const isListed = isLesson && host.class_id && seat.learner;
    const at = { room_id: client.room.id, seat: number };
    const guests = holders(client, seat).filter((member) => member.person !== host.person);
    const watchers = host.members.filter(
      (m) => m.seat === null && m.status === "in" && m.person !== host.person,
    );
    /** @type {[string, string][]} */
    const heirs = isLesson ? [] : watchers.map((member) => [member.person, member.name]);
    if (!client.holds(number) && !isLesson) heirs.push([host.person, t("This screen")]);
    /** @type {[number, import("../../../lib/dom.js").Child][]} */
    const bots = client.info.bots.map((bot, place) => [place + 1, [face(botName(bot)), bot.name]]);
    return h(
      ".dialog-body.stack",
      null,
      isLesson && reallyButton(at, here().query.has("private"), close),
      // A pupil on the class's list is renamed there.
      !isListed &&
        form(
          ({ name }) => act("Rename", { seat: number, name }),
          h(
            ".row.inline-form",
            null,
            textField(t("Name"), "name", { value: seat.name }),
            h("button", null, t("Rename")),
          ),
        ),
      heirs.length > 0 &&
        setting(
          t("Hand the seat to"),
          null,
          choices(t("Hand the seat to"), heirs, "", (person) =>
            act("HandToPerson", { seat: number, person }),
          ),
        ),
      isLesson && host.class_id && !seat.learner && adoptButton(at, close),
      bots.length > 0 &&
        setting(
          t("Let a bot play"),
          null,
          choices(t("Let a bot play"), bots, seat.bot ?? 0, (level) =>
            act("HandToBot", { seat: number, level }),
          ),
        ),
      h(
        ".row",
        null,
        guests.map(({ person, name }) =>
          h(
            "button.danger",
            { onclick: () => act("Remove", { person }) },
            t("Remove {name}", { name }),
          ),
        ),
        status === "waiting" &&
          !guests.length &&
          h(
            "button.danger",
            { onclick: () => act("DropSeat", { seat: number }) },
            t("Remove this seat"),
          ),
      ),
    );
  });
}
