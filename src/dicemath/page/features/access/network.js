// Why other devices may fail to connect, and what to ask of a school's IT staff.

import { h, render } from "../../lib/dom.js";
import { listed, t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";

/** @import {Screens} from "../../generated/api.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["network"]} data
 */
export function show(root, data) {
  const { address, port } = data;
  const note = [
    t("Hello,"),
    t(
      "I'd like to run a maths game, dicemath, from my laptop in class. The laptop is a small web server, and the pupils open it in their browsers.",
    ),
    address
      ? t(
          "Could you let the pupils' devices reach {address}? That is incoming TCP on port {port}, for HTTP and WebSockets, through the laptop's firewall and across the Wi-Fi (no client isolation between them).",
          { address, port: `${port}` },
        )
      : t(
          "Could you let the pupils' devices reach this computer, port {port}? That is incoming TCP on port {port}, for HTTP and WebSockets, through the laptop's firewall and across the Wi-Fi (no client isolation between them).",
          { port: `${port}` },
        ),
    t(
      "It needs no internet, no accounts and nothing installed on the pupils' devices. Names and answers stay on the laptop.",
    ),
    t("Thank you!"),
  ];

  render(
    root,
    h(
      "section.card.stack.reading.no-print",
      null,
      h("h1", null, t("Other devices can't connect?")),
      h(
        "ul",
        null,
        data.causes.map((cause) => h("li", null, cause)),
      ),
      data.others.length > 0 &&
        h(
          "p",
          null,
          t("This computer has other addresses too. Try {addresses}.", {
            addresses: listed(
              data.others.map((ip) => `${ip}:${port}`),
              "disjunction",
            ),
          }),
        ),
    ),
    h(
      "section.card.stack.reading",
      null,
      h("h2", null, t("A note for your school's IT staff")),
      note.map((line) => h("p", null, line)),
      h(
        ".row.no-print",
        null,
        h(
          "a.button.primary",
          { href: `mailto:?subject=dicemath&body=${encodeURIComponent(note.join("\n\n"))}` },
          t("Email it"),
        ),
        h("button", { onclick: () => print() }, icon("print"), t("Print it")),
      ),
    ),
  );
}
