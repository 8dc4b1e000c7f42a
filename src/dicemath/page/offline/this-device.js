// Installing the site, and taking its games out as a file or bringing them in.

import { addFile, fileButton } from "../features/school/files.js";
import { h } from "../lib/dom.js";
import { href, reload } from "../lib/router.js";
import { saveFile } from "../lib/save-file.js";
import { locale, t } from "../lib/words.js";
import { confirm, openDialog, redrawDialogs } from "../ui/dialog.js";
import { icon } from "../ui/icon.js";
import { earlierCopies } from "./earlier.js";
import { forgetFrontPage } from "./front-page.js";
import { lastBackup } from "./safety.js";
import { Store } from "./store.js";

const WHEN = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });

/** @param {import("./status.js").Status} status */
export async function openThisDevice(status) {
  const { site, kept, offer, persists } = status;
  const backUp = () => status.backUp().then(redrawDialogs);
  const earlier = await earlierCopies(site).catch(() => []);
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
        h("button.primary", { onclick: backUp }, icon("download"), t("Save a backup")),
        fileButton([icon("undo"), t("Open a backup")], open),
      ),
      h(
        "p",
        null,
        lastBackup()
          ? t("The last backup: {when}", { when: WHEN.format(lastBackup()) })
          : t("There is no backup yet."),
      ),
      earlier.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, t("Bring back what was here on an earlier day")),
          h(
            ".row",
            null,
            earlier.map(({ made, file }) =>
              h(
                "button",
                { onclick: () => open(new Blob([/** @type {BlobPart} */ (file)])) },
                WHEN.format(made),
              ),
            ),
          ),
        ),
      h("a", { href: href("move") }, t("Move to another dicemath")),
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

/** @param {Blob} file */
async function open(file) {
  if (await addFile(file)) restart();
}

function restart() {
  forgetFrontPage();
  reload("");
}
