// Installing the site, and taking its games out as a file or bringing them in.

import { h } from "../lib/dom.js";
import { href, reload } from "../lib/router.js";
import { rich, t } from "../lib/words.js";
import { saveFile } from "../transports/worker.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icon.js";
import { forgetFrontPage } from "./front-page.js";
import { Store } from "./store.js";

/** @import {Line} from "./line.js" */

/** @param {import("./status.js").Status} status */
export function openThisDevice({ line, site, kept, offer, persists }) {
  const install = offer
    ? h("button", { onclick: () => offer.prompt() }, icon("home"), t("Install"))
    : h("p", null, t("In the browser's menu, choose Install, or Add to Home Screen."));
  openDialog(t("Install and back up"), () =>
    h(
      ".dialog-body.stack",
      null,
      kept === false
        ? h("p", null, t("This window can't keep dicemath, so it needs the internet to start."))
        : !matchMedia("(display-mode: standalone)").matches && [
            h("h3", null, t("Put it on the home screen")),
            install,
          ],
      h("h3", null, t("Your games")),
      h(
        "p",
        null,
        persists
          ? t("They are kept on this device, and nowhere else.")
          : t(
              "They are kept in this browser, and nowhere else. It may clear them when space is short, or after a week away. Installing helps, and a backup makes sure.",
            ),
      ),
      h(
        ".row",
        null,
        h("button.primary", { onclick: () => backUp(line) }, icon("download"), t("Save a backup")),
        h("button", { onclick: () => chooseBackup(line) }, icon("undo"), t("Open a backup")),
      ),
      h(
        "p",
        null,
        rich("To move to a server, make a {code} first: it shows your games there.", {
          code: h("a", { href: href("recover") }, t("recovery code")),
        }),
      ),
      h("a", { href: new URL("licences/README.txt", site).href, target: "_blank" }, t("Licences")),
    ),
  );
}

/**
 * For data that will not open: it is handed over, and then cleared.
 * @param {string} site
 */
export async function startAfresh(site) {
  const store = new Store(site);
  await store.open(() => {});
  saveFile(new File([/** @type {BlobPart} */ (store.saved)], "dicemath damaged.db"));
  const detail = t("Check that the file was saved. This browser's copy will be deleted.");
  if (!(await confirm(t("Start afresh?"), detail, t("Delete")))) return;
  await store.save(new Uint8Array());
  restart();
}

/** @param {Line} line */
async function backUp(line) {
  const file = await line.ask({ kind: "backup" });
  const today = new Date().toISOString().slice(0, "2000-01-01".length);
  saveFile(new File([file], `dicemath-${today}.db`, { type: file.type }));
}

/** @param {Line} line */
function chooseBackup(line) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = async () => {
    const file = input.files?.[0];
    const detail = t(
      "It takes the place of every game and class here. Save a backup of those first.",
    );
    if (!file || !(await confirm(t("Open this backup?"), detail, t("Replace everything")))) return;
    await line.ask({ kind: "restore" }, file);
    restart();
  };
  input.click();
}

function restart() {
  forgetFrontPage();
  reload("");
}
