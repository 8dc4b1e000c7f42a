// Stepping through a finished game. `games/<name>/review-step.js` draws each step.

import { h, isFreeKey, render } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { here, href, leaving, setAddress } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { withText } from "../../ui/controls.js";
import { icon, iconButton } from "../../ui/icon.js";
import { followTable } from "./room/following.js";

/** @import {Screens} from "../../generated/api.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["review"]} data
 */
export async function show(root, data) {
  const signal = leaving();
  const { words, picture, story, teaches } = await import(
    `../../games/${data.game}/review-step.js`
  );
  if (signal.aborted) return;

  if (data.at_table) followTable(data.id);

  const { steps } = data;
  const names = Object.fromEntries(
    Object.entries(data.names).map(([seat, name]) => [seat, shortName(name)]),
  );
  const lessons = steps.flatMap((step, place) => (teaches(step, data.bots) ? [place] : []));
  let at = 0;

  document.addEventListener(
    "keydown",
    (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by && isFreeKey(event)) turnTo(document.dir === "rtl" ? at - by : at + by);
    },
    { signal },
  );
  turnTo((Number.parseInt(here().fragment, 10) || 1) - 1);

  /** @param {number} place */
  function turnTo(place) {
    at = Math.max(0, Math.min(steps.length - 1, place));
    setAddress(`review/${data.id}#${at + 1}`);
    render(
      root,
      h(
        ".row.spread",
        null,
        h("h1", null, t("Review")),
        h("a.button", { href: href(`room/${data.id}`) }, icon("back"), t("The game")),
      ),
      steps.length === 0
        ? h("p.notice", null, t("This game ended before anybody played."))
        : [
            steps.length > 1 && stepper(),
            h(
              ".step",
              null,
              picture(steps[at], names),
              h(
                "section.card.stack.story",
                { "aria-live": "polite" },
                story(steps[at], names, data.settings),
              ),
            ),
          ],
    );
  }

  function stepper() {
    const next = lessons.find((place) => place > at) ?? lessons[0];
    const slider = h("input", {
      type: "range",
      min: 1,
      max: steps.length,
      "aria-label": words.unit,
      set: { value: `${at + 1}` },
      oninput: withText((text) => turnTo(Number(text) - 1)),
    });
    return h(
      "nav.row.steps",
      { "aria-label": t("Step through the game"), "data-repeats": true },
      iconButton("back", words.previous, () => turnTo(at - 1)),
      h(".scrubber", null, h("b", null, words.place(at + 1, steps.length)), slider),
      iconButton("next", words.next, () => turnTo(at + 1)),
      lessons.length > 0 &&
        h(
          "button.primary",
          { onclick: () => turnTo(next) },
          icon("bulb"),
          tn("{count} missed chance: show me", "{count} missed chances: show me", lessons.length),
        ),
    );
  }
}
