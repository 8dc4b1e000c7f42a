// Who may get into a class: pupils by their login cards, and a colleague by a cover link.

import { ask, fileLink } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { t } from "../../lib/words.js";
import { form, textField } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { hasServer, howToGetServer } from "../../ui/needs-server.js";
import { DAY, openDevices } from "../access/devices.js";
import { wayIn } from "../access/invite.js";

/** @import {Pupil, Results} from "../../generated/api.js" */
/** @typedef {Results["new_cover"]} Cover */

const paper = /-(US|CA)$/.test(navigator.language) ? "letter" : "a4";

/** @type {import("../../ui/class-tab.js").Tab} */
export async function tab(page) {
  const class_id = page.saved.id;
  if (!hasServer()) return () => h("section.card", null, howToGetServer());
  if (page.saved.covering) {
    return () =>
      h("p.card", null, t("You are covering this class. Its own teacher gives out the cards."));
  }
  const { lasting } = await ask("own_address", {});
  let covers = await ask("list_covers", { class_id });

  async function reload() {
    covers = await ask("list_covers", { class_id });
    page.redraw();
  }

  /** @param {Record<string, string>} fields */
  async function makeCover({ day }) {
    const cover = await ask("new_cover", { class_id, until: +new Date(`${day}T23:59:59`) });
    await reload();
    showCover(cover);
  }

  /** @param {Cover} cover */
  function coverRow(cover) {
    const end = () => ask("end_cover", { class_id, cover: cover.id }).then(reload);
    return h(
      "li.row",
      { key: cover.id },
      h("b.grow", null, t("Until {day}", { day: DAY.format(cover.until) })),
      h("button", { onclick: () => showCover(cover) }, t("Show the link")),
      h("button.danger", { onclick: end }, t("End it")),
    );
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
          fileLink("login_cards_pdf", { class_id, paper }),
          icon("print"),
          t("Print all the cards"),
        ),
      ),
      h(
        "p.muted",
        null,
        t("A card signs a pupil in on any device. Choose a name to see, print or replace theirs."),
      ),
      !lasting &&
        h(
          ".row",
          null,
          h(
            "p.muted.grow",
            null,
            t("This computer's address may change, so the cards leave it out."),
          ),
          h("button", { onclick: showAddress }, t("Show the address")),
        ),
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
    ),
    h(
      "section.card.stack",
      null,
      h("h2", null, t("Cover")),
      h(
        "p.muted",
        null,
        t("A link lets a colleague teach this class and read its reports, until the day you set."),
      ),
      covers.length > 0 && h("ul.people", null, covers.map(coverRow)),
      form(
        makeCover,
        h(
          ".row.inline-form",
          null,
          textField(t("Last day"), "day", { type: "date", required: true }),
          h("button", null, t("Make a cover link")),
        ),
      ),
    ),
  ];
}

/** @param {Cover} cover */
function showCover({ code }) {
  openDialog(t("Cover link"), () =>
    h(
      ".dialog-body.stack",
      null,
      wayIn({ path: `recover#cover=${code}`, showsPath: true }),
      h("p", null, t("Give it to your colleague only, and keep it off the projector.")),
    ),
  );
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
          fileLink("login_cards_pdf", { class_id, learner, paper }),
          icon("print"),
          t("Print"),
        ),
      ),
    ];
  });
}

/** For the board. */
function showAddress() {
  openDialog(t("Login cards"), () =>
    h(".dialog-body", null, wayIn({ path: "join", showsPath: true })),
  );
}
