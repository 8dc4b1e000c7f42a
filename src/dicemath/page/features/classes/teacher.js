// The teacher's page: a lesson in one click, and the saved classes.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { NAME_LENGTH } from "../../lib/names.js";
import { go, href } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { textField } from "../../ui/controls.js";
import { icon } from "../../ui/icon.js";
import { hasServer } from "../../ui/needs-server.js";
import { showOlder } from "../../ui/show-older.js";
import { scoringDice, target } from "../../ui/target.js";
import { sessionLine } from "../access/session.js";
import { lessonList } from "../lessons/lesson-list.js";
import { lessonPlan } from "../lessons/lesson-plan.js";
import { sequenceLink } from "../lessons/weeks.js";
import { tournamentList } from "../tournaments/records.js";
import { askForNames } from "./class-list.js";

/** @import {ClassSummary, Screens} from "../../generated/api.js" */

/** These belong to one lesson: kept, they would deal the same dice under the same name. */
const ONE_OFF = { code: null, week: null, name: "" };

/**
 * @param {HTMLElement} root
 * @param {Screens["teacher"]} data
 */
export function show(root, data) {
  const usual = data.info.presets[0].settings;
  const last = recall("last.classroom", usual);
  // Laid over the defaults, since what was remembered may come from another release.
  let settings = Object.fromEntries(
    Object.keys(usual).map((name) => [name, name in last ? last[name] : usual[name]]),
  );
  const start = async () =>
    go(`room/${(await ask("open_room", { game: data.info.name, settings })).id}`);

  let isUnfolded = false; // the lesson without a class, for one who has classes
  let { taught } = data;
  const older = async (/** @type {number} */ most) => {
    taught = await ask("list_lessons", { most });
    draw();
  };

  const tournaments = tournamentList(null, draw);
  const session = sessionLine(data.classes.length > 0 || taught.lessons.length > 0, draw);
  draw();

  /** @param {typeof settings} changed */
  function change(changed) {
    settings = changed;
    remember("last.classroom", { ...changed, ...ONE_OFF });
    draw();
  }

  function saveClass() {
    const save = async (
      /** @type {string[]} */ pupils,
      /** @type {Record<string, string>} */ { name },
    ) => {
      const { id } = await ask("save_class", {
        name,
        pupils,
        settings: { ...settings, ...ONE_OFF },
      });
      go(`class/${id}`);
    };
    const name = { required: true, autofocus: true, maxlength: NAME_LENGTH };
    askForNames(t("Save a class"), save, textField(t("The class's name"), "name", name));
  }

  function draw() {
    const saved = (/** @type {ClassSummary} */ { id, name, pupils, next_lesson }) =>
      h(
        "a.button.primary.saved-class",
        { href: href(`class/${id}`) },
        h("span", null, name),
        h("small", null, tn("{count} pupil", "{count} pupils", pupils)),
        next_lesson && h("small", null, t("Next: {lesson}", { lesson: next_lesson })),
      );
    const hasClasses = data.classes.length > 0;
    const launch = h(
      "section.card.launch",
      null,
      h(
        ".felt",
        null,
        h(
          "div",
          null,
          hasClasses
            ? h("h2", null, t("A lesson without a class"))
            : h("h1", null, t("Run a class")),
          h("p", null, t("One target for everyone. Every pupil answers, and every way is seen.")),
        ),
        h(
          ".launch-art",
          { "aria-hidden": true },
          target("power", [7, 2], 49),
          scoringDice([2, 3, 4]),
        ),
      ),
      h(
        ".stack",
        null,
        h(
          "button.big",
          { class: !hasClasses && "primary", autofocus: hasClasses, onclick: start },
          icon("screen"),
          t("Start a lesson"),
        ),
        lessonPlan(data.info, settings, change),
        h(
          "p.muted",
          null,
          hasServer()
            ? t(
                "Put the next screen on the projector. Pupils join with its code, and need no accounts. It works with no devices, too.",
              )
            : t(
                "Put the next screen on the projector. The class calls out its answers, and you type them in.",
              ),
        ),
        h("a.button.quiet", { href: href("sequence") }, icon("bulb"), t("Six weeks on powers")),
      ),
    );
    const classes = h(
      "section.card.stack",
      null,
      h(
        ".row.spread",
        null,
        h(hasClasses ? "h1" : "h2", null, t("Your classes")),
        h("button", { onclick: saveClass }, icon("plus"), t("Save a class")),
      ),
      data.classes.length
        ? h(".name-grid.saved-classes", null, data.classes.map(saved))
        : h(
            "p.muted",
            null,
            hasServer()
              ? t(
                  "A saved class has one link all year. Pupils just tap their name, and you get reports for the whole term.",
                )
              : t("A saved class keeps its lessons and tournaments together."),
          ),
    );
    const unfold = () => {
      isUnfolded = true;
      draw();
    };
    const others = h(
      ".row",
      null,
      h("button", { onclick: unfold }, icon("screen"), t("A lesson without a class")),
      sequenceLink(),
    );
    render(
      root,
      hasClasses ? [classes, isUnfolded ? launch : others] : [launch, classes],
      tournaments(),
      taught.lessons.length > 0 &&
        h(
          "section.card.stack",
          null,
          h("h2", null, t("Lessons without a class")),
          lessonList(taught.lessons, () => older(taught.lessons.length)),
          taught.has_older && showOlder(taught.lessons, older),
        ),
      session(),
      hasServer() && h("p", null, h("a", { href: href("move") }, t("Move to another dicemath"))),
    );
  }
}
