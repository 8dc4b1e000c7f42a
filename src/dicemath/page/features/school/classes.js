// Every class of the school, with its staff and how it is doing.

import { ask } from "../../lib/api.js";
import { DAY } from "../../lib/dates.js";
import { h, render } from "../../lib/dom.js";
import { href, leaving, refresh } from "../../lib/router.js";
import { listed, t, tn } from "../../lib/words.js";
import { form } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icon.js";
import { archiveClass, archivedClasses } from "../classes/archive.js";
import { openNewYear } from "../classes/new-year.js";
import { openRegister } from "../classes/register.js";
import { colleagueField, staffName } from "../classes/staff-tab.js";
import { namesOf } from "../reports/class-facts.js";

/** @import {SchoolClass, Screens} from "../../generated/api.js" */

/** @param {Screens["school"]} school */
export function classesSection(school) {
  const current = school.classes.filter(({ activity }) => !activity.archived_at);
  const rows = current.map((each) => classRow(each, school));
  const archived = school.classes
    .map(({ activity }) => activity)
    .filter((each) => each.archived_at);
  return [
    h(
      "section.card.stack",
      null,
      h(
        ".row",
        null,
        h("h2.grow", null, t("All classes")),
        h(
          "button",
          { onclick: () => openRegister(refresh) },
          icon("people"),
          t("The school's register"),
        ),
        rows.length > 0 &&
          h(
            "button",
            { onclick: () => openNewYear(refresh) },
            icon("next"),
            t("A new school year"),
          ),
      ),
      rows.length
        ? h("ul.records", null, rows)
        : h("p.muted", null, t("There are no classes yet.")),
    ),
    archivedClasses(archived),
  ];
}

/**
 * Who needs which table. It takes a read of every pupil's record, so it waits until its class is in sight.
 * @param {HTMLElement} root
 */
export function fillInNeeds(root) {
  const watcher = new IntersectionObserver(async (seen) => {
    for (const { target } of seen.filter(({ isIntersecting }) => isIntersecting)) {
      watcher.unobserve(target);
      const { needs } = await ask("class_facts", {
        class_id: target.getAttribute("data-class") ?? "",
      });
      render(
        target,
        needs.map(({ title, who }) => h("li", null, h("b", null, title), " ", namesOf(who))),
      );
    }
  });
  for (const list of root.querySelectorAll(".class-needs")) watcher.observe(list);
  leaving().addEventListener("abort", () => watcher.disconnect());
}

/**
 * @param {SchoolClass} listed
 * @param {Screens["school"]} school
 */
function classRow({ activity, posts }, school) {
  const { id, name, pupils, active, lessons, last_lesson } = activity;
  const hasTeacher = posts.some(({ post, until }) => post === "teacher" && !until);
  const figures = [
    tn("{count} pupil", "{count} pupils", pupils),
    t("Active in the last four weeks: {count}", { count: active }),
    last_lesson
      ? t("Lessons: {count}, the last on {day}", { count: lessons, day: DAY.format(last_lesson) })
      : t("No lessons yet"),
  ];
  return h(
    "li",
    { key: id },
    h("a.button.class-name", { href: href(`class/${id}`) }, name),
    h(
      ".grow",
      null,
      h(
        ".row",
        null,
        !hasTeacher && h("span.tag.wanting", null, t("No teacher")),
        posts.length > 0 && h("b", null, listed(posts.map((post) => staffName(post, school.own)))),
      ),
      h("small", null, figures.join(" · ")),
      h("ul.class-needs", { "data-class": id }),
    ),
    h(
      ".row.class-actions",
      null,
      h("button", { onclick: () => handOn(id, name, school) }, t("Hand on")),
      iconButton("archive", t("Archive {name}?", { name }), () => archiveClass(activity, refresh)),
    ),
  );
}

/**
 * @param {string} class_id
 * @param {string} name
 * @param {Screens["school"]} school
 */
function handOn(class_id, name, { staff, own }) {
  const isNamed = staff.some(({ person }) => person === own[0]);
  const heirs = isNamed
    ? staff
    : [...staff, { person: own[0], name: t("The computer that runs dicemath") }];
  openDialog(name, () =>
    form(
      ({ person }) => ask("hand_on_class", { class_id, person }).then(refresh),
      h(
        ".dialog-body.stack",
        null,
        colleagueField(heirs),
        h(
          "p.muted",
          null,
          t("They take the place of its teachers. Its pupils, cards and work stay."),
        ),
      ),
      h(".dialog-foot", null, h("button.primary", null, t("Hand on"))),
    ),
  );
}
