import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { go } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";

const LENGTHS = [15, 10]; // release 1.1 printed the shorter

/** A login card's code is told from any other by its length. @param {string} typed */
export function isCard(typed) {
  return LENGTHS.includes(typed.match(/[\p{L}\p{N}]/gu)?.length ?? 0);
}

/** @param {string} code a login card's */
export async function signIn(code) {
  if (await useCard(code)) go("", { replace: true });
}

/**
 * Gives its pupil; or nothing, if they will not say whose device this is.
 * @param {string} code
 */
export async function useCard(code) {
  /** @type {import("../../ui/dialog.js").Dialog<boolean>} */
  const dialog = openDialog(t("Whose device is this?"), ({ close }) =>
    h(
      ".dialog-body.stack",
      null,
      h(
        "button.primary.big",
        { onclick: () => close(false), autofocus: true },
        icon("people"),
        t("The school's"),
      ),
      h("p.muted", null, t("You stay signed in for today, or until the next person signs in.")),
      h("button.big", { onclick: () => close(true) }, icon("home"), t("Ours, at home")),
    ),
  );
  const at_home = await dialog.closed;
  if (at_home === undefined) return undefined;
  const day_left = new Date().setHours(24, 0, 0, 0) - Date.now();
  return ask("use_card", { code, at_home, day_left });
}
