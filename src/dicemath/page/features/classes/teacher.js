// The teacher's page: a lesson in one click, and the saved classes.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { go, href, refresh } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { hasServer } from "../../ui/needs-server.js";
import { showOlder } from "../../ui/show-older.js";
import { scoringDice, target } from "../../ui/target.js";
import { sessionLine } from "../access/session.js";
import { lessonList } from "../lessons/lesson-list.js";
import { lessonPlan } from "../lessons/lesson-plan.js";
import { sequenceLink } from "../lessons/weeks.js";
import { tournamentList } from "../tournaments/records.js";
import { archivedClasses } from "./archive.js";
import { classFields, nameAndYear } from "./class-fields.js";
import { askForList } from "./class-list.js";
import { openNewYear } from "./new-year.js";
import { asNames, confirmRegister } from "./register.js";

/** @import {ClassSummary, ListedInput, Screens} from "../../generated/api.js" */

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
    const usual = { ...settings, ...ONE_OFF };
    const save = async (
      /** @type {ListedInput[]} */ rows,
      /** @type {Record<string, string>} */ fields,
    ) => {
      if (rows[0]?.class_name) return confirmRegister({ rows, settings: usual }, refresh);
      const wanted = { ...nameAndYear(fields), ...asNames(rows), settings: usual };
      go(`class/${(await ask("save_class", wanted)).id}`);
      return true;
    };
    askForList({ title: t("Save a class"), wanted: {}, save, classFields });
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
      h("a.button.quiet", { href: href("tournament") }, icon("flag"), t("Start a tournament")),
      h(
        "button.quiet",
        { onclick: () => openNewYear(refresh) },
        icon("next"),
        t("A new school year"),
      ),
    );
    render(
      root,
      hasClasses ? [classes, isUnfolded ? launch : others] : [launch, classes],
      tournaments({ evenIfEmpty: !hasClasses || isUnfolded }),
      archivedClasses(data.archived),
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
