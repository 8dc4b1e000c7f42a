// A class's lessons: the next one, those that are planned, and those that have been taught.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { go, href } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { confirm } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { needsServer } from "../../ui/needs-server.js";
import { showOlder } from "../../ui/show-older.js";
import { wayIn } from "../access/invite.js";
import { lessonList } from "../lessons/lesson-list.js";
import { lessonPlan } from "../lessons/lesson-plan.js";
import { weekPapers } from "../lessons/weeks.js";
import { completed } from "../play/house-rules/settings.js";
import { nameOf, plansCard } from "./plans.js";

/** @import {Settings} from "../play/house-rules/settings.js" */
/** @import {Planner} from "./plans.js" */
/** @import {ClassPage, Tab} from "../../ui/class-tab.js" */

/** @type {Tab} */
export async function tab(page) {
  const class_id = page.saved.id;
  /** With no plan, a lesson by the class's usual rules. */
  const teach = async (/** @type {string | undefined} */ plan) => {
    const opened = plan ? ask("teach_plan", { class_id, plan }) : ask("open_lesson", { class_id });
    go(`room/${(await opened).id}`);
  };
  const [plans, { lasting }] = await Promise.all([
    ask("class_plans", { class_id }),
    ask("own_address", {}),
  ]);
  /** @type {Planner} */
  const planner = {
    plans,
    teach,
    async reload() {
      planner.plans = await ask("class_plans", { class_id });
      await page.reload();
    },
  };
  if (page.saved.archived_at)
    return () => taught(page, page.reload) || h("p.card.muted", null, t("No lessons yet"));
  return () => [
    h(
      "section.card.launch",
      null,
      h(".stack", null, nextThing(page, planner)),
      classLink(page, !!lasting),
    ),
    plansCard(page, planner),
    taught(page, planner.reload),
  ];
}

/**
 * The lesson under way, the next that is planned, or else one by the class's usual rules.
 * @param {ClassPage} page
 * @param {Planner} planner
 */
function nextThing({ saved, info, reload }, { plans: [next], teach }) {
  const { id: class_id, now, settings, rights } = saved;
  const change = (/** @type {Settings} */ changed) =>
    ask("change_class", { class_id, settings: changed }).then(reload);
  const start = (/** @type {string} */ label) =>
    h(
      "button.big",
      { class: !now && "primary", onclick: () => teach(next?.id) },
      icon("screen"),
      label,
    );
  const race = async () => go(`room/${now ?? (await ask("open_lesson", { class_id })).id}?race`);
  return [
    now && h("a.button.primary.big", { href: href(`room/${now}`) }, t("Back to the lesson")),
    next
      ? [
          h("h2.next-lesson", null, h("small", null, t("Next lesson")), " ", nameOf(next)),
          start(t("Start this lesson")),
          next.settings.week && h(".row", null, weekPapers(next.settings.week)),
          h(
            "button.quiet",
            { onclick: () => teach(undefined) },
            t("Start an unplanned lesson instead"),
          ),
        ]
      : [
          start(now ? t("Start a new lesson") : t("Start a lesson")),
          rights.includes("change") && lessonPlan(info, completed(info, settings), change),
        ],
    needsServer(h("button", { onclick: race }, icon("flag"), t("Class race")), null),
  ];
}

/**
 * @param {ClassPage} page
 * @param {boolean} lasts this computer's address
 */
function classLink({ saved, reload }, lasts) {
  const about = lasts
    ? t("Pupils bookmark it once. It always leads to today's lesson.")
    : t(
        "It leads to today's lesson. This computer's address may change, so a bookmark may not last.",
      );
  const replace = async () => {
    const detail = t("The old link stops working, so pupils will need to bookmark the new one.");
    if (await confirm(t("Replace the class's link?"), detail, t("Replace")))
      await ask("replace_link", { class_id: saved.id }).then(reload);
  };
  return h(
    ".felt.lasting-link",
    null,
    h("h2", null, t("The class's link")),
    wayIn({ path: `c/${saved.link}`, showsPath: true }),
    needsServer(h("p", null, about), null),
    needsServer(
      saved.rights.includes("manage") &&
        h("button.quiet", { onclick: replace }, t("Replace the link")),
      null,
    ),
  );
}

/**
 * @param {ClassPage} page
 * @param {() => unknown} reload a planned lesson that is deleted waits to be taught again
 */
function taught(page, reload) {
  const { saved } = page;
  const older = async (/** @type {number} */ most) => {
    page.saved = await ask("describe_class", { class_id: saved.id, most });
    page.redraw();
  };
  return (
    saved.lessons.length > 0 &&
    h(
      "section.card.stack",
      null,
      h(
        ".row.spread",
        null,
        h("h2", null, t("Lessons so far")),
        h(
          "a.button",
          { href: href(`class/${saved.id}/report`) },
          icon("grid"),
          t("Report on all lessons"),
        ),
      ),
      lessonList(saved.lessons, saved.rights.includes("manage") && reload),
      saved.has_older && showOlder(saved.lessons, older),
    )
  );
}
