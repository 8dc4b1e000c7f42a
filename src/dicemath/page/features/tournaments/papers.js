// A tournament's PDFs.

import { ask, fileLink } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { byName } from "../../lib/names.js";
import { t } from "../../lib/words.js";
import { form, textField } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";

/** @import {Requests} from "../../generated/api.js" */
/** @import {Desk} from "./tournament.js" */

/** @param {Desk} desk */
export function openPapers(desk) {
  openDialog(t("Print"), () => {
    const { format, finished } = desk.view;
    const link = (
      /** @type {Requests["tournament_pdf"]["part"]} */ part,
      /** @type {string} */ label,
    ) => h("a.button", fileLink("tournament_pdf", { ...desk.at, part }), icon("print"), label);
    return h(
      ".dialog-body.stack",
      null,
      finished ? link("certificates", t("Certificates")) : link("pairings", t("Who sits where")),
      link("bracket", format === "knockout" ? t("The bracket") : t("Every round's results")),
      format !== "knockout" && link("leaders", t("Leaders, for the wall")),
      link("standings", t("Full standings, for you")),
      h(
        "button.quiet",
        { onclick: () => askForCleverest(desk) },
        icon("bulb"),
        t("Choose the cleverest way"),
      ),
    );
  });
}

/** @param {Desk} desk */
function askForCleverest(desk) {
  const { entrants, cleverest } = desk.view;
  const players = entrants.map((entrant, number) => ({ ...entrant, number }));
  players.sort((one, other) => byName(one.name, other.name));
  const option = (/** @type {typeof players[0]} */ { name, number }) =>
    h("option", { value: number, selected: number === cleverest?.entrant }, name);
  openDialog(t("The cleverest way"), ({ close }) =>
    form(
      ({ entrant, equation }) =>
        ask("choose_cleverest", { ...desk.at, entrant: Number(entrant), equation })
          .then(desk.reload)
          .then(() => close()),
      h(
        ".dialog-body.stack",
        null,
        h("p.muted", null, t("Unless you choose, it is the hardest equation made on a device.")),
        h(
          "label.field",
          null,
          h("span", null, t("Who found it")),
          h("select", { name: "entrant" }, players.map(option)),
        ),
        textField(t("Their equation"), "equation", { dir: "ltr", placeholder: "(3+4)^2" }),
      ),
      h(".dialog-foot", null, h("button.primary", null, t("Save"))),
    ),
  );
}
