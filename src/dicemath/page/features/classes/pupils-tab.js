// A class's pupils: their names and their extra time.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { go, href } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { choices, form, setting, textField } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { needsServer } from "../../ui/needs-server.js";
import { openAidsOf } from "../learners/aid-switches.js";
import { EXTRA_TIMES } from "../lessons/extra-time.js";
import { adoptButton } from "../play/room/identity.js";
import { groupsCard } from "./groups.js";
import { archivedPupils, openMove } from "./leavers.js";
import { addPupils } from "./register.js";

/** @import {Guest, Pupil} from "../../generated/api.js" */
/** @import {ClassPage, Tab} from "../../ui/class-tab.js" */

/** @type {Tab} */
export function tab(page) {
  const [class_id, mayChange] = [page.saved.id, page.saved.rights.includes("change")];
  /** @type {Guest[]} */
  let guests = [];
  const findGuests = async () => {
    guests = await ask("latest_guests", { class_id });
    page.redraw();
  };
  if (mayChange) findGuests();
  const guestRow = (/** @type {Guest} */ { name, ...at }) =>
    h(
      "li",
      { key: at.seat },
      h("b.person", null, name),
      adoptButton(at, () => page.reload().then(findGuests)),
    );
  const add = () => addPupils(page.saved, page.reload);
  const open = (/** @type {Pupil} */ pupil) =>
    mayChange ? edit(page, pupil) : go(`progress/${pupil.id}`);
  const button = (/** @type {Pupil} */ pupil) =>
    h("button", { key: pupil.id, onclick: () => open(pupil) }, shortName(pupil.name));
  return () => [
    guests.length > 0 &&
      h(
        "section.card.stack",
        null,
        h("h2", null, t("Guests in the latest lesson")),
        h("p.muted", null, t("Add them from here, and their work comes with them.")),
        h("ul.people", null, guests.map(guestRow)),
      ),
    h(
      "section.card.stack",
      null,
      h(
        ".row.spread",
        null,
        h("h2", null, tn("{count} pupil", "{count} pupils", page.saved.pupils.length)),
        mayChange && h("button", { onclick: add }, icon("plus"), t("Add pupils")),
      ),
      mayChange &&
        h(
          "p.muted",
          null,
          t("Choose a pupil to give extra time, see their practice, rename, move or archive them."),
        ),
      h(".name-grid", null, page.saved.pupils.map(button)),
    ),
    mayChange && needsServer(groupsCard(page), null),
    archivedPupils(page),
  ];
}

/**
 * Extra time shows only in here, since the page may be on the projector.
 * @param {ClassPage} page
 * @param {Pupil} pupil
 */
function edit(page, { id, name, extra_seconds }) {
  const who = { class_id: page.saved.id, learner: id };
  openDialog(name, ({ close, redraw }) => {
    const give = (/** @type {number} */ seconds) => {
      extra_seconds = seconds;
      redraw();
    };
    const archive = () => ask("archive_pupil", who).then(page.reload).then(close);
    return form(
      (fields) =>
        ask("change_pupil", { ...who, name: fields.name, extra_seconds })
          .then(page.reload)
          .then(close),
      h(
        ".dialog-body.stack",
        null,
        textField(t("Name"), "name", { value: name }),
        setting(
          t("Extra time"),
          t("In every round. Only their own clock shows it."),
          choices(t("Extra time"), EXTRA_TIMES, extra_seconds, give),
        ),
        h(
          "button",
          { type: "button", onclick: () => openAidsOf(id, name) },
          icon("eye"),
          t("Easier to read"),
        ),
        h("a.button", { href: href(`progress/${id}`) }, icon("star"), t("See their practice")),
        page.saved.rights.includes("manage") &&
          page.saved.others.length > 0 &&
          h(
            "button",
            { type: "button", onclick: () => openMove(page, id, close) },
            icon("next"),
            t("Move to another class"),
          ),
      ),
      h(
        ".dialog-foot",
        null,
        page.saved.rights.includes("manage") &&
          h("button", { type: "button", onclick: archive }, icon("archive"), t("Archive")),
        h("span.grow"),
        h("button.primary", null, t("Save")),
      ),
    );
  });
}
