// Recovery codes, and the link that opens a person's games on another device.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { household, reloadHousehold } from "../../lib/playing.js";
import { go, here, href, setAddress } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { form, setting, textField, toggle } from "../../ui/controls.js";
import { icon } from "../../ui/icon.js";
import { hasServer, needsServer } from "../../ui/needs-server.js";
import { openDevices } from "./devices.js";
import { openOnAnotherDevice } from "./handover.js";
import { isCard, signIn } from "./login-card.js";

/** @param {HTMLElement} root */
export function show(root) {
  // A link's code rides in the fragment, which no server or proxy ever logs.
  const link = new URLSearchParams(here().fragment);
  const typed = link.get("typed"); // in the box that takes any code
  if (typed) setAddress("recover");
  let made = "";
  let borrowed = false;
  let isBack = false;
  draw();

  /** @param {string} code */
  async function recover(code) {
    if (isCard(code)) return signIn(code);
    await ask("recover", { code, borrowed });
    const next = link.get("next");
    // Whatever a link says, `go` can only lead to one of our own screens.
    if (next) return go(next.replace(/^\/+/, ""), { replace: true });
    isBack = true;
    await reloadHousehold();
    draw();
  }

  /** @param {string} code */
  function offerCover(code) {
    const accept = async () =>
      go(`class/${(await ask("use_cover", { code })).id}`, { replace: true });
    return h(
      "section.card.notice-card",
      null,
      h("h1", null, t("Cover a class")),
      h("p", null, t("This device will be able to teach the class, until the link ends.")),
      h("button.primary.big", { autofocus: true, onclick: accept }, t("Open the class")),
    );
  }

  function welcomeBack() {
    return h(
      "section.card.notice-card",
      null,
      h("h1", { role: "status" }, t("Your games and classes are here")),
      household().borrowing &&
        h("p", null, t("This device's own things stay apart. Remove yours here when you finish.")),
      h("a.button.primary.big", { href: href("") }, t("Front page")),
      h("button", { onclick: () => openDevices() }, icon("devices"), t("Devices")),
    );
  }

  async function make() {
    made = (await ask("new_key", { kind: "recovery" })).code;
    draw();
  }

  function draw() {
    const [code, cover] = [link.get("code"), link.get("cover")];
    if (cover) return render(root, offerCover(cover));
    if (isBack) return render(root, welcomeBack());
    if (code) {
      return render(
        root,
        h(
          "section.card.stack.narrow",
          null,
          h("h1", null, t("Use this device too?")),
          h(
            "p",
            null,
            t(
              "It will share your games and classes with the screen that showed the link. Go on only if that screen is yours.",
            ),
          ),
          h(
            "button.primary.big",
            { autofocus: true, onclick: () => recover(code) },
            t("Yes, it's mine"),
          ),
        ),
      );
    }
    render(
      root,
      !typed &&
        h(
          "section.card.stack.narrow",
          null,
          h("h1", null, t("Keep your games")),
          h(
            "p",
            null,
            hasServer()
              ? t(
                  "A recovery code brings your games and classes back if this browser is wiped, or if the server's address changes.",
                )
              : t(
                  "Here only a backup keeps your games safe: see the foot of the front page. A recovery code finds them in that backup, if it moves to a server.",
                ),
          ),
          made
            ? [
                h("p.recovery-code", { role: "status" }, made),
                h(
                  "p",
                  null,
                  t(
                    "Write it down and keep it secret. It replaces any earlier code, and can't be shown again.",
                  ),
                ),
              ]
            : h("button.primary", { onclick: make }, icon("key"), t("Make a recovery code")),
          h(
            "button",
            { onclick: () => openOnAnotherDevice("") },
            icon("devices"),
            t("Open my games on another device"),
          ),
          needsServer(
            h("button", { onclick: () => openDevices() }, icon("eye"), t("Devices")),
            null,
          ),
        ),
      h(
        "section.card.stack.narrow",
        null,
        h(typed ? "h1" : "h2", null, t("I have a code")),
        form(
          (fields) => recover(fields.code),
          h(
            ".stack",
            null,
            textField(t("Recovery code"), "code", {
              class: "code",
              value: typed,
              required: true,
              spellcheck: "false",
            }),
            setting(
              t("This device is borrowed"),
              t("Then nothing that is made on it later becomes yours."),
              toggle(t("This device is borrowed"), borrowed, (on) => {
                borrowed = on;
                draw();
              }),
            ),
            h("button", null, t("Bring my games back")),
          ),
        ),
      ),
    );
  }
}
