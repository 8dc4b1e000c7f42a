// Staff sign in here: by name and password, or by an invitation in the address's fragment.

import { ask, reasonFor } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { go, here } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { form, textField } from "../../ui/controls.js";
import { passwordField } from "../access/session.js";

/** @import {Screens} from "../../generated/api.js" */
/** @import {Child} from "../../lib/dom.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["sign-in"]} data
 */
export async function show(root, { on_private_line }) {
  const code = new URLSearchParams(here().fragment).get("invitation");
  let [invited, trouble] = ["", ""];
  /** @param {unknown} error */
  const complain = (error) => {
    trouble = reasonFor(error);
    draw();
  };
  if (code) invited = (await ask("read_invitation", { code }).catch(complain)) ?? "";
  draw();

  /** @param {Record<string, string>} fields */
  function submit({ name, password }) {
    const asked =
      code && invited
        ? ask("accept_invitation", { code, password })
        : ask("sign_in", { name, password });
    return asked.then(() => go("class", { replace: true }), complain);
  }

  /** @returns {Child[]} */
  function invitation() {
    if (!on_private_line) {
      const words = t(
        "This link signs in this one browser. A password isn't safe on this connection, so ask for a new link if the browser forgets you.",
      );
      return [h("p", null, words)];
    }
    return [
      h("p", null, t("With this name and your password, you can sign in from any browser.")),
      textField(t("Name"), "name", {
        value: invited,
        readonly: true,
        autocomplete: "username",
      }),
      passwordField(t("Choose a password"), "password", "new-password", true),
    ];
  }

  /** @returns {Child[]} */
  function credentials() {
    const name = { required: true, autofocus: true, autocomplete: "username" };
    return [
      textField(t("Name"), "name", name),
      passwordField(t("Password"), "password", "current-password"),
    ];
  }

  function draw() {
    const canSignIn = invited || on_private_line;
    render(
      root,
      h(
        "section.card.stack.narrow",
        null,
        h("h1", null, invited ? t("Welcome, {name}", { name: invited }) : t("Staff sign-in")),
        form(
          submit,
          h(
            ".stack",
            null,
            canSignIn && (invited ? invitation() : credentials()),
            h("p.trouble", { role: "alert" }, trouble),
            canSignIn
              ? h("button.primary.big", null, t("Sign in"))
              : h(
                  "p",
                  null,
                  t("A password isn't safe on this connection. Ask an administrator for a link."),
                ),
          ),
        ),
        !invited &&
          on_private_line &&
          h(
            "p.muted",
            null,
            t("New here, or forgotten your password? Ask an administrator for a link."),
          ),
      ),
    );
  }
}
