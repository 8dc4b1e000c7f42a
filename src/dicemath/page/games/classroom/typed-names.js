// A name that a pupil typed is not projected until the teacher shows it.

import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { t } from "../../lib/words.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";

/** @import {Client} from "./client.js" */

/** A saved class's own pupils are hidden only by Friendly names. @param {Client} client */
const waiting = ({ room }) =>
  room.seats.filter(({ own_name, learner }) => own_name && !(room.host?.class_id && learner));

/** @param {Client} client */
export function typedNamesButton(client) {
  const onclick = () => showTypedNames(client);
  return (
    waiting(client).length > 0 &&
    h("button", { key: "names", onclick }, icon("eye"), t("Show typed names"))
  );
}

/** @param {Client} client */
function showTypedNames(client) {
  let isPrivate = !!client.game.pupils;
  openDialog(t("Typed names"), ({ close, redraw }) => {
    const seats = waiting(client);
    const show = async (/** @type {number[]} */ chosen) =>
      (await client.act("ShowNames", { seats: chosen })) || waiting(client).length || close();
    const read = async () => {
      const warning = t("Freeze or turn off the projector first.");
      isPrivate = await confirm(t("Is this screen private?"), warning, t("Read them first"));
      redraw();
    };
    const row = (/** @type {(typeof seats)[number]} */ { seat, name, own_name }) => {
      const shown = shortName((isPrivate && own_name) || name);
      const label = t("Show {name} to the class", { name: shown });
      return h(
        "li",
        { key: seat },
        h("b.person", null, shown),
        h("button", { "aria-label": label, onclick: () => show([seat]) }, t("Show")),
      );
    };
    return [
      h(
        ".dialog-body.stack",
        null,
        h(
          "p",
          null,
          t("These pupils go by a friendly name until you show the one that they typed."),
        ),
        h("ul.people", null, seats.map(row)),
      ),
      h(
        ".dialog-foot",
        null,
        !isPrivate && h("button", { onclick: read }, t("Read them first")),
        seats.length > 0 &&
          h(
            "button.primary",
            { onclick: () => show(seats.map(({ seat }) => seat)) },
            t("Show them all"),
          ),
      ),
    ];
  });
}
