// What the front page offers about the server itself: letting other devices in, and quitting.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { hasServer } from "../../ui/needs-server.js";

export function otherDevicesButton() {
  const open = async () => {
    const { wayIn } = await import("../access/invite.js");
    openDialog(t("Other devices"), () =>
      h(".dialog-body", null, wayIn({ path: "", offersClosing: true })),
    );
  };
  return h("button.quiet", { onclick: open }, icon("devices"), t("Play on other devices"));
}

/** True only on the computer where dicemath was opened by a double click. */
export async function canQuit() {
  return hasServer() && (await ask("way_in", { path: "/" })).can_quit;
}

/**
 * @param {HTMLElement} root the screen, which gives way to a goodbye
 * @param {() => void} closeMenu
 */
export function quitButton(root, closeMenu) {
  async function quit() {
    const detail = t("Games on other devices will stop too. Every game is saved.");
    if (!(await confirm(t("Quit dicemath?"), detail, t("Quit")))) return;
    await ask("quit_server", {});
    closeMenu();
    render(
      root,
      h(
        "section.card.stack.reading",
        { role: "status" },
        h("h2", null, t("dicemath has stopped")),
        h("p", null, t("You can close this tab. To play again, open dicemath as you did before.")),
      ),
    );
  }
  return h("button.quiet", { onclick: quit }, icon("power"), t("Quit dicemath"));
}
