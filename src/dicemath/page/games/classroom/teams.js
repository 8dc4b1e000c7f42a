// Teams. A pupil asks to join a classmate, who says yes or no; or the teacher puts them together.

import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { listed, t } from "../../lib/words.js";
import { choices } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";

/** @import {Client} from "./client.js" */
/** @import {Team} from "../../generated/classroom.js" */

/**
 * On a pupil's screen: their team, or the way into one.
 * @param {Client} client
 * @param {Team} team
 * @param {() => void} [then] before anything is done
 */
export function ownTeam(client, { mates, asked }, then = () => {}) {
  if (!client.room.teams) return null;
  const leave = (/** @type {string} */ label) =>
    h("button", { onclick: () => [then(), client.act("LeaveTeam")] }, label);
  const names = listed(mates.map((seat) => client.nameOf(seat)));
  return h(
    ".row.own-team",
    null,
    asked !== null
      ? [t("Waiting for {name} to say yes", { name: client.nameOf(asked) }), leave(t("Cancel"))]
      : mates.length
        ? [t("In a team with {names}", { names }), leave(t("Leave the team"))]
        : h(
            "button",
            { onclick: () => [then(), askToJoin(client)] },
            icon("people"),
            t("Join a team"),
          ),
  );
}

/**
 * @param {Client} client
 * @param {Team} team
 */
export function teamRequest(client, { askers: [asker] }) {
  if (asker === undefined) return null;
  const reply = (/** @type {boolean} */ yes) => () => client.act("ReplyToAsker", { asker, yes });
  return h(
    ".banner",
    { role: "alert", key: asker },
    h("span", null, t("{name} asks to be in a team with you.", { name: client.nameOf(asker) })),
    h("button.primary", { onclick: reply(true) }, t("Yes")),
    h("button", { onclick: reply(false) }, t("No")),
  );
}

/** @param {Client} client */
function askToJoin(client) {
  openDialog(t("Join a team"), ({ close }) => {
    const others = client.room.seats.filter(({ seat }) => !client.holds(seat));
    const ask = async (/** @type {number} */ joins) =>
      (await client.act("AskToJoin", { joins })) || close();
    return h(
      ".dialog-body",
      null,
      others.length
        ? h(
            ".name-grid",
            null,
            others.map(({ seat, name }) =>
              h("button", { key: seat, onclick: () => ask(seat) }, shortName(name)),
            ),
          )
        : h("p.waiting", null, t("Names appear as pupils join")),
    );
  });
}

/** For the teacher's list of people. @param {Client} client */
export function formTeams(client) {
  const { room, game, local } = client;
  if (!room.teams || !game.board) return null;
  const { teams } = game.board;
  const alone = room.seats.filter(({ seat, held }) => held && !teams.flat().includes(seat));
  const pick = (/** @type {number} */ seat) => {
    const first = local.teaming;
    local.teaming = first === undefined ? seat : undefined;
    if (first !== undefined && first !== seat) client.act("TeamUp", { seat, joins: first });
    client.redraw();
  };
  const member = (/** @type {number} */ seat) => {
    const name = client.nameOf(seat);
    const onclick = () => client.act("TeamUp", { seat, joins: null });
    const label = t("Take {name} out of the team", { name });
    return h("button", { key: seat, onclick, "aria-label": label }, name, icon("close"));
  };
  const teamRow = (/** @type {number[]} */ seats) => {
    const add = () => {
      client.act("TeamUp", { seat: local.teaming ?? -1, joins: seats[0] });
      local.teaming = undefined;
    };
    return h(
      "li.row",
      { key: seats[0] },
      seats.map(member),
      local.teaming !== undefined &&
        h(
          "button.primary",
          { onclick: add },
          icon("plus"),
          t("Add {name}", { name: client.nameOf(local.teaming) }),
        ),
    );
  };
  return h(
    "section.stack",
    { "aria-label": t("Teams") },
    h("h3", null, t("Teams")),
    h("p.muted", null, t("Choose two names to make a team. Pupils can also ask each other.")),
    choices(
      t("Pupils"),
      alone.map(({ seat }) => [seat, client.nameOf(seat)]),
      local.teaming ?? -1,
      pick,
    ),
    h("ul.people", null, teams.map(teamRow)),
  );
}
