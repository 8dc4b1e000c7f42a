import { h } from "../lib/dom.js";
import { href, refresh } from "../lib/router.js";
import { rich, t } from "../lib/words.js";
import { die } from "./die.js";
import { howToGetServer, needsServer } from "./needs-server.js";

const MAY_PASS = ["removed", "offline", "failed", "busy", "unavailable"];

/**
 * A whole screen for something that cannot be shown, with a way onwards.
 * @param {import("../lib/api.js").Refusal} refusal
 * @param {string | null} [joinCode] of a lesson where another name may be chosen
 */
export function trouble({ code, message }, joinCode = null) {
  return h(
    "section.card.notice-card",
    null,
    h(
      ".row",
      { "aria-hidden": true },
      die(null, { sides: 12, colour: "blue" }),
      die(null),
      die(null, { sides: 12, colour: "red" }),
    ),
    h("h1", null, message),
    code === "needs_server" && howToGetServer(),
    h(
      ".row",
      null,
      code === "not_member" &&
        (joinCode
          ? h("a.button.primary", { href: href(`join/${joinCode}`) }, t("Join in"))
          : needsServer(
              h("a.button.primary", { href: href("join") }, t("Type a join code")),
              null,
            )),
      MAY_PASS.includes(code) && h("button", { onclick: refresh }, t("Try again")),
      h("a.button", { href: href("") }, t("Front page")),
    ),
    code === "not_member" &&
      h(
        "p",
        null,
        rich("Was it your game? {recover}.", {
          recover: h("a", { href: href("recover") }, t("Use your recovery code")),
        }),
      ),
  );
}
