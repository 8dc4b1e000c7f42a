import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { form, textField } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";

/** True once the server's password has been given. */
export async function askPassword() {
  const dialog = openDialog(t("Password"), ({ close }) =>
    form(
      async ({ code }) => {
        await ask("give_password", { code });
        close(true);
      },
      h(
        ".dialog-body",
        null,
        textField(t("This server needs its password to open a game"), "code", {
          type: "password",
          autofocus: true,
        }),
      ),
      h(".dialog-foot", null, h("button.primary", null, t("Carry on"))),
    ),
  );
  return !!(await dialog.closed);
}
