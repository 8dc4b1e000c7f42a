// A room before its game starts.

import { h } from "../../../lib/dom.js";
import { remember } from "../../../lib/memory.js";
import { unmarked } from "../../../lib/verbatim.js";
import { t } from "../../../lib/words.js";
import { textField, withText } from "../../../ui/controls.js";
import { icon } from "../../../ui/icon.js";
import { invite } from "../../access/invite.js";
import { askHouseRules } from "../house-rules/dialog.js";
import { ruleTags } from "../house-rules/summary.js";
import { peopleList, roomSwitches } from "./people.js";
import { showRules } from "./rules.js";

/** @import {AnyClient} from "./client.js" */

/**
 * The field stays once it is answered, or Start would move from under the finger that left it.
 * @type {WeakSet<AnyClient>}
 */
const asked = new WeakSet();

/** @param {AnyClient} client */
export function lobby(client) {
  const { room, info, act } = client;
  // Without the round code, even for the host: this screen is the one that guests look at.
  const { rules } = client;
  const hasSpace = room.seats.length < info.seats[1];
  const isReady = room.seats.length >= info.seats[0];
  return h(
    ".lobby",
    null,
    h("section.felt", null, h("h2", null, t("Come and play!")), invite(room.code)),
    h(
      "section.card.stack",
      null,
      h("h2", null, t("Players")),
      hostName(client),
      peopleList(client),
      rules && ruleTags(info, rules, { named: true }),
      room.host
        ? [
            h(
              ".row",
              null,
              hasSpace &&
                h(
                  "button",
                  { onclick: () => act("AddSeat", { bot: 1 }) },
                  icon("bot"),
                  t("Add a bot"),
                ),
              hasSpace &&
                h(
                  "button",
                  { onclick: () => act("AddSeat") },
                  icon("person"),
                  t("Add a player here"),
                ),
              h("button", { onclick: () => changeRules(client) }, icon("rules"), t("House rules")),
            ),
            h(
              "button.primary.big",
              { disabled: !isReady, onclick: () => act("Start") },
              isReady ? t("Start") : t("Waiting for players…"),
            ),
            h("div", null, roomSwitches(client)),
          ]
        : [
            h("button", { onclick: () => showRules(client) }, icon("rules"), t("House rules")),
            h("p.waiting", null, t("Waiting for the host to start")),
          ],
    ),
  );
}

/** Guests give a name on joining; a host who has none is asked here. @param {AnyClient} client */
function hostName(client) {
  const [seat] = client.room.mine;
  if (!client.room.host || client.room.mine.length !== 1) return null;
  const unnamed = t("Player {number}", { number: seat + 1 });
  if (unmarked(client.nameOf(seat)) === unmarked(unnamed)) asked.add(client);
  const onchange = withText(async (name) => {
    if (name.trim() && !(await client.act("Rename", { seat, name }))) remember("name", name.trim());
  });
  return asked.has(client) && textField(t("Your name"), "name", { onchange });
}

/** The host's House rules, before the start. @param {AnyClient} client */
export async function changeRules(client) {
  const { host, seats } = client.room;
  const count = Math.max(client.info.seats[0], ...seats.map(({ seat }) => seat + 1));
  const names = Array.from(
    { length: count },
    (_, seat) => client.seat(seat)?.name ?? t("Player {number}", { number: seat + 1 }),
  );
  const settings = await askHouseRules(client.info, JSON.parse(host?.settings ?? "{}"), names);
  if (settings) await client.act("Configure", { settings });
}
