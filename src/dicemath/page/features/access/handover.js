import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { hasServer, howToGetServer } from "../../ui/needs-server.js";
import { wayIn } from "./invite.js";

/**
 * Show a QR code that makes another device this same person, and takes it to the address `next`.
 * @param {string} next
 * @param {string} [room_id] the room at that address, whose host may be borrowing this device
 */
export async function openOnAnotherDevice(next, room_id) {
  if (!hasServer()) {
    openDialog(t("Other devices"), () => h(".dialog-body", null, howToGetServer()));
    return;
  }
  const warning = t(
    "Whoever scans the next screen can do all that you can. Make sure that it isn't on the projector.",
  );
  if (!(await confirm(t("Is this screen private?"), warning, t("Show the code")))) return;
  const { code } = await ask("new_key", { kind: "link", room_id });
  const path = `recover#${new URLSearchParams({ code, next: `/${next}` })}`;
  openDialog(t("Scan this"), () =>
    h(
      ".dialog-body.stack",
      null,
      wayIn({ path }),
      h("p", null, t("It works once, within ten minutes.")),
    ),
  );
}
