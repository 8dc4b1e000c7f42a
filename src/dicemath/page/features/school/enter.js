// Where the computer's one-time link leads. It asks nothing, so that starting dicemath is enough.

import { ask, reasonFor } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { go, here, href } from "../../lib/router.js";
import { t } from "../../lib/words.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const link = new URLSearchParams(here().fragment);
  const code = link.get("launch") ?? link.get("admin") ?? "";
  try {
    await ask("use_entrance", { code });
    go(link.has("admin") ? "school" : "", { replace: true });
  } catch (error) {
    render(
      root,
      h(
        "section.card.notice-card",
        null,
        h("h1", null, reasonFor(error)),
        h("p", null, t("Start dicemath again, or run “dicemath admin” where it is installed.")),
        h("a.button.primary.big", { href: href("") }, t("Front page")),
      ),
    );
  }
}
