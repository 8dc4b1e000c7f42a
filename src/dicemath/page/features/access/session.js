// Which of the staff is signed in on this browser, and how to change that.

import { ask, whenAnswered } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { go, href, refresh } from "../../lib/router.js";
import { toast } from "../../lib/voice.js";
import { listed, t } from "../../lib/words.js";
import { form, textField } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { hasServer } from "../../ui/needs-server.js";
import { signInLink } from "./trouble.js";

/** @import {SignedIn} from "../../generated/api.js" */
/** @import {Child} from "../../lib/dom.js" */

/**
 * @param {string} label
 * @param {string} name
 * @param {"new-password" | "current-password"} autocomplete
 * @param {boolean} [autofocus]
 */
export function passwordField(label, name, autocomplete, autofocus) {
  return textField(label, name, { type: "password", required: true, autocomplete, autofocus });
}

/**
 * The foot of the teacher's page.
 * @param {boolean} hasWork whether there is anything here to lose
 * @param {() => void} redraw
 * @returns {() => Child}
 */
export function sessionLine(hasWork, redraw) {
  if (!hasServer()) return () => null;
  return whenAnswered(ask("who_is_signed_in", {}), redraw, (who) =>
    who ? signedIn(who) : signedOut(hasWork),
  );
}

/** @param {boolean} hasWork */
function signedOut(hasWork) {
  const words = t(
    "These belong to this browser. If it forgets them, whoever runs this dicemath can hand your classes back.",
  );
  return h(
    ".stack",
    null,
    hasWork && h("p.muted", null, words),
    h(
      ".row",
      null,
      signInLink(),
      hasWork && h("a.button.quiet", { href: href("recover") }, t("Get a recovery code")),
    ),
  );
}

/** @param {SignedIn} who */
function signedIn({ name, administrator, has_password, left_behind }) {
  const bring = () => ask("bring_classes", {}).then(refresh);
  const signOut = async () => {
    const detail = t("You have no password, so you will need a new link to come back.");
    if (!has_password && !(await confirm(t("Sign out"), detail, t("Sign out")))) return;
    await ask("sign_out_staff", {});
    go(name ? "sign-in" : "", { replace: true });
  };
  return h(
    ".stack",
    null,
    left_behind.length > 0 &&
      h(
        ".card.row.spread",
        null,
        h("p", null, t("Only this browser has {classes}.", { classes: listed(left_behind) })),
        h("button.primary", { onclick: bring }, t("Keep with my sign-in")),
      ),
    h(
      ".row",
      null,
      administrator && h("a.button", { href: href("school") }, icon("people"), t("The school")),
      name && h("p.muted", null, t("Signed in as {name}", { name })),
      has_password && h("button.quiet", { onclick: changePassword }, t("Change password")),
      h("button.quiet", { onclick: signOut }, t("Sign out")),
    ),
  );
}

function changePassword() {
  openDialog(t("Change password"), ({ close }) =>
    form(
      async ({ old, password }) => {
        await ask("change_password", { old, password });
        close();
        toast(t("Changed. Your other browsers are signed out."));
      },
      h(
        ".dialog-body.stack",
        null,
        passwordField(t("Present password"), "old", "current-password", true),
        passwordField(t("Choose a password"), "password", "new-password"),
      ),
      h(".dialog-foot", null, h("button.primary", null, t("Save"))),
    ),
  );
}
