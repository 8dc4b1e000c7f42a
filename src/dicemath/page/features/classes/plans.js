// The lessons that are prepared for a class.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/words.js";
import { form, textField, withText } from "../../ui/controls.js";
import { askToDelete, openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icon.js";
import { lessonPlan } from "../lessons/lesson-plan.js";
import { sequenceLink, weekPapers } from "../lessons/weeks.js";
import { completed, nearestPreset } from "../play/house-rules/settings.js";

/** @import {PlannedLesson} from "../../generated/api.js" */
/** @import {Settings} from "../play/house-rules/settings.js" */
/** @import {ClassPage} from "../../ui/class-tab.js" */
/**
 * @typedef {object} Planner
 * @property {PlannedLesson[]} plans the next first
 * @property {(plan: string | undefined) => unknown} teach
 * @property {() => Promise<void>} reload
 */

/** @param {PlannedLesson} plan */
export const nameOf = ({ settings }) => settings.name || t("Planned lesson");

/**
 * @param {ClassPage} page
 * @param {Planner} planner
 */
export function plansCard(page, planner) {
  const { id, rights } = page.saved;
  return h(
    "section.card.stack",
    null,
    h(
      ".row",
      null,
      h("h2.grow", null, t("Coming up")),
      sequenceLink(id),
      rights.includes("change") &&
        h("button", { onclick: () => edit(page, planner) }, icon("plus"), t("Plan a lesson")),
    ),
    planner.plans.length > 0
      ? h(
          "ol.records",
          null,
          planner.plans.map((plan) => row(page, planner, plan)),
        )
      : h("p.muted", null, t("Name and prepare lessons ahead, and each starts with one tap.")),
  );
}

/**
 * @param {ClassPage} page
 * @param {Planner} planner
 * @param {PlannedLesson} plan
 */
function row(page, planner, plan) {
  const [name, { settings }] = [nameOf(plan), plan];
  const kind = settings.week
    ? t("Squares and cubes")
    : nearestPreset(page.info, settings).preset.title;
  return h(
    "li",
    { key: plan.id },
    h(
      ".grow",
      null,
      h("b", null, name),
      h("small", null, kind, " · ", tn("{count} round", "{count} rounds", settings.rounds)),
    ),
    iconButton("play", t("Teach {name} now", { name }), () => planner.teach(plan.id)),
    page.saved.rights.includes("change") &&
      iconButton("edit", t("Change {name}", { name }), () => edit(page, planner, plan)),
  );
}

/**
 * @param {ClassPage} page
 * @param {Planner} planner
 * @param {PlannedLesson} [plan] or else a new one
 */
function edit({ saved, info }, { plans, reload }, plan) {
  const class_id = saved.id;
  /** @type {Settings} */
  let settings = plan?.settings ?? { ...completed(info, saved.settings), name: "" };
  let isSaving = false;
  openDialog(plan ? nameOf(plan) : t("Plan a lesson"), ({ close, redraw }) => {
    const change = (/** @type {Settings} */ changed) => {
      settings = changed;
      redraw();
    };
    const save = async (first = false) => {
      if (isSaving) return;
      isSaving = true;
      try {
        await (plan
          ? ask("change_plan", { class_id, plan: plan.id, settings, first })
          : ask("plan_lesson", { class_id, settings }));
        await reload().then(close);
      } finally {
        isSaving = false;
      }
    };
    const remove = async (/** @type {PlannedLesson} */ gone) => {
      const erase = () => ask("delete_plan", { class_id, plan: gone.id });
      if (await askToDelete(nameOf(gone), t("It has not been taught."), erase))
        await reload().then(close);
    };
    return form(
      () => save(),
      h(
        ".dialog-body.stack",
        null,
        textField(t("The lesson's name"), "name", {
          required: true,
          autofocus: !plan,
          maxlength: info.fields.name.maxLength,
          set: { value: settings.name },
          oninput: withText((name) => change({ ...settings, name })),
        }),
        lessonPlan(info, { ...settings, name: "" }, (rules) =>
          change({ ...rules, name: rules.name || settings.name }),
        ),
        settings.week && h(".row", null, weekPapers(settings.week)),
        plan &&
          plan !== plans[0] &&
          h(
            "button",
            { type: "button", onclick: () => save(true) },
            icon("next"),
            t("Teach this one next"),
          ),
      ),
      h(
        ".dialog-foot",
        null,
        plan &&
          saved.rights.includes("manage") &&
          h(
            "button.danger",
            { type: "button", onclick: () => remove(plan) },
            icon("bin"),
            t("Delete"),
          ),
        h("span.grow"),
        h("button.primary", null, t("Save")),
      ),
    );
  });
}
