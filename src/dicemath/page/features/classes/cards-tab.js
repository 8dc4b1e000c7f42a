// The login cards by which pupils get in.

import { ask, fileLink } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { toast } from "../../lib/voice.js";
import { t } from "../../lib/words.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { hasServer, howToGetServer } from "../../ui/needs-server.js";
import { openDevices } from "../access/devices.js";
import { wayIn } from "../access/invite.js";

/** @import {Pupil} from "../../generated/api.js" */

/** @type {import("../../ui/class-tab.js").Tab} */
export async function tab(page) {
  const class_id = page.saved.id;
  if (!hasServer()) return () => h("section.card", null, howToGetServer());
  if (!page.saved.rights.includes("manage")) {
    return () => h("p.card", null, t("Only the class's own teacher can do that."));
  }
  const { lasting } = await ask("own_address", {});

  async function replaceAll() {
    const detail = t("The old cards stop working, and every device that used one is signed out.");
    if (!(await confirm(t("Replace all the cards?"), detail, t("Replace")))) return;
    await ask("replace_cards", { class_id });
    toast(t("The new cards are ready to print."));
  }

  return () => [
    h(
      "section.card.stack",
      null,
      h(
        ".row",
        null,
        h("h2.grow", null, t("Login cards")),
        h("button", { onclick: () => openDevices(class_id) }, icon("devices"), t("Devices")),
        h(
          "a.button.primary",
          fileLink("login_cards_pdf", { class_id }),
          icon("print"),
          t("Print all the cards"),
        ),
      ),
      h(
        "p.muted",
        null,
        t("A card signs a pupil in on any device. Choose a name to see, print or replace theirs."),
      ),
      !lasting && [
        h("p.muted", null, t("This computer's address may change, so the cards leave it out.")),
        wayIn({ path: "join", showsPath: true, compact: true }),
      ],
      h(
        ".name-grid",
        null,
        page.saved.pupils.map((pupil) =>
          h(
            "button",
            { key: pupil.id, onclick: () => showCard(class_id, pupil) },
            shortName(pupil.name),
          ),
        ),
      ),
      h(".row", null, h("button.danger", { onclick: replaceAll }, t("Replace all"))),
    ),
  ];
}

/**
 * @param {string} class_id
 * @param {Pupil} pupil
 */
async function showCard(class_id, { id: learner, name }) {
  let card = (await ask("login_cards", { class_id })).find((each) => each.learner === learner);
  openDialog(name, ({ redraw }) => {
    const replace = async () => {
      const detail = t("The old card stops working, and every device that used it is signed out.");
      if (!(await confirm(t("Replace this card?"), detail, t("Replace")))) return;
      card = await ask("replace_card", { class_id, learner });
      redraw();
    };
    return [
      h(
        ".dialog-body.stack",
        null,
        wayIn({ path: `join#${card?.code}` }),
        h("p.recovery-code", { role: "status", translate: "no" }, card?.code),
      ),
      h(
        ".dialog-foot",
        null,
        h("button.danger", { onclick: replace }, t("Replace")),
        h(
          "a.button",
          fileLink("login_cards_pdf", { class_id, learner }),
          icon("print"),
          t("Print"),
        ),
      ),
    ];
  });
}
