// A register, beside the lists that are kept: who is new, moved or gone, before anything changes.

import { ask, reasonFor } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { verbatim } from "../../lib/verbatim.js";
import { t, tn } from "../../lib/words.js";
import { dropdown, form } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { askForList } from "./class-list.js";

/** @import {Enrolled, ListedInput, Match, RegisterChanges} from "../../generated/api.js" */
/** @import {Child} from "../../lib/dom.js" */

/** @type {[Match["kind"], string][]} */
const KINDS = [
  ["new", t("New pupils")],
  ["moved", t("Changing class")],
  ["back", t("Back from the archive")],
  ["renamed", t("Changing name")],
];

/**
 * The whole school's register, which makes its classes or updates them.
 * @param {() => unknown} done
 */
export function openRegister(done) {
  askForList({
    title: t("The school's register"),
    wanted: { school: true },
    save: (rows) => confirmRegister({ rows }, done),
  });
}

/**
 * Joiners alone are added at once. A list with pupils whom we know is an updated register.
 * @param {{id: string, name: string}} saved
 * @param {() => unknown} done
 */
export function addPupils({ id: class_id, name }, done) {
  const save = async (/** @type {ListedInput[]} */ rows) => {
    const changes = await ask("compare_register", { class_id, rows });
    const { matches, gone } = changes.matching;
    const isKnown = (/** @type {Match} */ { pupil, could_be }) =>
      pupil || could_be.some((other) => !gone.some(({ id }) => id === other.id));
    if (matches.some(isKnown)) return review({ class_id, rows }, changes, done);
    await ask("add_pupils", { class_id, ...asNames(matches.map(({ row }) => rows[row])) });
    await done();
    return true;
  };
  askForList({ title: t("Add pupils"), wanted: { only: name }, save });
}

/** @param {ListedInput[]} rows */
export const asNames = (rows) => ({
  pupils: rows.map(({ name }) => name),
  register_ids: rows.map(({ register_id }) => register_id ?? ""),
});

/** @typedef {{class_id?: string, rows: ListedInput[], settings?: Record<string, unknown>}} Register */

/**
 * True once it is saved.
 * @param {Register} register
 * @param {() => unknown} done
 */
export async function confirmRegister(register, done) {
  const { class_id, rows } = register;
  return review(register, await ask("compare_register", { class_id, rows }), done);
}

/**
 * @param {Register} register
 * @param {RegisterChanges} changes
 * @param {() => unknown} done
 */
async function review(register, changes, done) {
  const { class_id, rows } = register;
  /** @type {Map<string, boolean>} whether to archive one who is gone, where the teacher has said */
  const ticks = new Map();
  const leaves = (/** @type {Enrolled} */ { id }) => ticks.get(id) ?? changes.matching.is_whole;
  let [trouble, showsSame] = ["", false];
  let comparing = Promise.resolve();
  const dialog = openDialog(t("Check the changes"), draw, "wide");
  if (!(await dialog.closed)) return false;
  await done();
  return true;

  function compareAgain(why = "") {
    comparing = comparing.then(async () => {
      const answer = await ask("compare_register", { class_id, rows }).catch(reasonFor);
      if (typeof answer !== "string") changes = answer;
      trouble = typeof answer === "string" ? answer : why;
      dialog.redraw();
    });
  }

  async function save() {
    await comparing;
    const leavers = changes.matching.gone.filter(leaves).map(({ id }) => id);
    await ask("apply_register", { ...register, seen: changes.seen, leavers }).then(
      () => dialog.close(true),
      (error) => compareAgain(reasonFor(error)),
    );
  }

  /** @param {Match} match */
  function matchRow({ row, kind, pupil, by_id, could_be }) {
    const { name, class_name } = rows[row];
    const known = [...(pupil ? [pupil] : []), ...could_be];
    /** @type {[string | null, string][]} */
    const options = known.map((each) => [each.id, `${each.name} · ${each.class_name}`]);
    const answer = (/** @type {string | null} */ learner) => {
      rows[row] = { ...rows[row], learner, is_new: !learner };
      compareAgain();
    };
    const isSettled = !known.length || (by_id && kind !== "renamed");
    const who = t("Who is {name}?", { name });
    const from = kind === "moved" && pupil && t("from {name}", { name: pupil.class_name });
    return h(
      "li",
      { key: row },
      person(name, [class_name && verbatim(class_name), class_name && from && " · ", from]),
      !isSettled &&
        dropdown(who, [...options, [null, t("A new pupil")]], pupil?.id ?? null, answer, "bare"),
    );
  }

  /** @param {Enrolled} pupil */
  function goneRow(pupil) {
    const onchange = () => {
      ticks.set(pupil.id, !leaves(pupil));
      dialog.redraw();
    };
    const tick = h("input", { type: "checkbox", set: { checked: leaves(pupil) }, onchange });
    return h(
      "li",
      { key: pupil.id },
      h("label", null, tick, person(pupil.name, !class_id && verbatim(pupil.class_name))),
    );
  }

  function draw() {
    const { new_classes, matching } = changes;
    const ofKind = (/** @type {Match["kind"]} */ kind) =>
      matching.matches.filter((match) => match.kind === kind);
    const same = ofKind("same");
    const isFirst = matching.matches.every(({ pupil, could_be }) => !pupil && !could_be.length);
    const repeats = rows.length - matching.matches.length;
    const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) => {
      showsSame = target.open;
      dialog.redraw();
    };
    const classChip = (/** @type {string} */ name) => h("li", { key: name }, verbatim(name));
    return form(
      save,
      h(
        ".dialog-body.stack.register",
        null,
        repeats > 0 &&
          h("p.notice", null, t("A pupil who is listed twice goes in their first class.")),
        section(
          t("New classes"),
          new_classes.length,
          h("ul.new-classes", null, new_classes.map(classChip)),
        ),
        KINDS.map(([kind, title]) =>
          section(
            title,
            ofKind(kind).length,
            !isFirst && h("ul.listed-pupils", null, ofKind(kind).map(matchRow)),
          ),
        ),
        section(t("Not on this list"), matching.gone.length, [
          h("p.muted", null, t("Those who are ticked will be archived. That can be undone.")),
          h("ul.listed-pupils", null, matching.gone.map(goneRow)),
        ]),
        same.length > 0 &&
          h(
            "details",
            { ontoggle },
            h("summary", null, t("Already here"), count(same.length)),
            showsSame && h("ul.listed-pupils", null, same.map(matchRow)),
          ),
        matching.matches.some(({ pupil, by_id }) => pupil && !by_id) &&
          h("p.muted", null, t("Some pupils were matched by name. Check any who share one.")),
      ),
      h(
        ".dialog-foot",
        null,
        h("p.trouble", { role: "alert" }, trouble),
        h(
          "p.pupil-count",
          null,
          !trouble && tn("{count} pupil", "{count} pupils", matching.matches.length),
        ),
        h("button.primary", null, t("Save")),
      ),
    );
  }
}

const count = (/** @type {number} */ number) => [" ", h("span.count", null, number)];

/**
 * @param {string} title
 * @param {number} many
 * @param {Child} content
 */
const section = (title, many, content) =>
  many > 0 &&
  h("section", { key: title, "aria-label": title }, h("h3", null, title, count(many)), content);

/**
 * @param {string} name
 * @param {Child} detail
 */
const person = (name, detail) =>
  h("span", null, h("b", null, verbatim(name)), h("small", null, detail));
