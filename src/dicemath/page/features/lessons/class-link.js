// A class's lasting link: it waits for the lesson, and then leads in.

import { ask, Refused } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { go, href } from "../../lib/router.js";
import { later } from "../../lib/timers.js";
import { t } from "../../lib/words.js";
import { form, textField } from "../../ui/controls.js";
import { emblem } from "../../ui/die.js";
import { trouble } from "../../ui/trouble.js";

/** @import {Screens} from "../../generated/api.js" */
const ASK_EVERY = 2500;

/**
 * @param {HTMLElement} root
 * @param {Screens["class-link"]} data
 */
export function show(root, data) {
  look();

  async function look() {
    try {
      const { name, code, is_open } = await ask("follow_link", { link: data.link });
      if (code) return go(`join/${code}`, { replace: true });
      render(
        root,
        h(
          "section.card.notice-card",
          null,
          emblem(),
          h("h1", null, name),
          is_open ? askCode() : wait(),
        ),
      );
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      render(root, trouble(error));
      if (error.code === "wrong_code") return;
    }
    later(look, ASK_EVERY);
  }
}

function wait() {
  return [
    h("p.waiting", null, t("Waiting for your teacher to start")),
    h("a.button", { href: href("practice") }, t("Practise while you wait")),
  ];
}

/** A device that is new to the class sees none of its names without the code. */
function askCode() {
  const props = {
    class: "code",
    autocapitalize: "characters",
    spellcheck: "false",
    required: true,
  };
  return form(
    ({ code }) => go(`join/${encodeURIComponent(code.trim())}`),
    h(
      ".stack",
      null,
      textField(t("The code on your teacher's screen"), "code", props),
      h("button.primary.big", null, t("Next")),
    ),
  );
}
