// "Who's playing?": a face for each learner of this device, and the dialog that holds them all.

import { passOnGuestAids } from "../../lib/aids.js";
import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { recall } from "../../lib/memory.js";
import { NAME_LENGTH, shortName } from "../../lib/names.js";
import { household, playAs, playing, reloadHousehold } from "../../lib/playing.js";
import { go, here, href, refresh } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { choices, form, textField } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { needsServer } from "../../ui/needs-server.js";
import { AGES } from "./age.js";
import { avatarChoices } from "./choosing-avatar.js";
import { passOnGuestSettings } from "./per-player.js";
import { face } from "./who-button.js";

/** @import {LearnerSummary} from "../../generated/api.js" */

export { face };

/**
 * A button for each learner, and one to add another.
 * @param {() => unknown} then once somebody has been chosen
 * @param {{guest?: boolean, most?: number}} [options] past `most`, the rest are in the dialog
 */
export function whoChips(then, { guest = true, most = Infinity } = {}) {
  const { learners } = household();
  const isCrowd = learners.length > most;
  const chip = (/** @type {LearnerSummary | undefined} */ learner) =>
    h(
      "button.chip",
      {
        key: learner?.id ?? "guest",
        "aria-pressed": learner === playing(),
        onclick: () => playAs(learner).then(then),
      },
      face(learner),
      learner ? shortName(learner.name) : t("Guest"),
    );
  const [more, label] = isCrowd
    ? [askWhoPlays, t("Someone else")]
    : [addLearner, learners.length ? t("Someone new") : t("Add my name")];
  return h(
    ".who-chips",
    { role: "group", "aria-label": t("Who's playing?") },
    learners.filter((learner) => !isCrowd || learner === playing()).map(chip),
    guest && learners.length > 0 && chip(undefined),
    h(
      "button.chip.add",
      { onclick: async () => (await more()) && then() },
      icon("plus"),
      // Beside faces a plus sign says enough, and they keep to one row.
      h("span", { class: !isCrowd && learners.length > 0 && "unseen-on-phones" }, label),
    ),
  );
}

/** The screen is drawn afresh for whoever is chosen. */
export async function changePlayer() {
  if (await askWhoPlays()) showForWhoeverPlays();
}

/** A screen about one of the family, such as their progress, gives way to the same for the next. */
function showForWhoeverPlays() {
  const [section, about] = here().path.split("/");
  const ids = [about, here().query.get("learner")];
  const isOwnPage = household().learners.some(({ id }) => ids.includes(id));
  if (!isOwnPage && section !== "progress") return refresh();
  const learner = playing();
  return go(learner ? [section, about && learner.id].filter(Boolean).join("/") : "", {
    replace: true,
  });
}

/**
 * @param {{guest?: boolean}} [options]
 * @returns {Promise<boolean>} whether somebody was chosen, or has signed out
 */
export async function askWhoPlays({ guest = true } = {}) {
  const dialog = openDialog(t("Who's playing?"), ({ close }) => {
    const learner = playing();
    return h(
      ".dialog-body.stack",
      null,
      whoChips(() => close(true), { guest }),
      guest && !learner && h("p.muted", null, t("A guest can play anything, but wins no stars.")),
      h(
        ".row",
        null,
        learner &&
          h("a.button", { href: href(`progress/${learner.id}`) }, icon("grid"), t("My progress")),
        learner && h("a.button", { href: href(`prizes/${learner.id}`) }, icon("star"), t("Prizes")),
        needsServer(h("a.button", { href: href("join") }, icon("key"), t("Login card")), null),
        learner?.pupil &&
          h(
            "button",
            { onclick: async () => (await signOut(learner)) && close(true) },
            icon("power"),
            t("Sign out"),
          ),
      ),
    );
  });
  return !!(await dialog.closed);
}

/** @param {LearnerSummary} pupil */
export async function signOut({ id, name }) {
  const detail = t("Your work is kept. You'll need your login card to use this device again.");
  if (!(await confirm(t("Sign {name} out?", { name }), detail, t("Sign out")))) return false;
  await ask("sign_out", { learner: id });
  await reloadHousehold();
  return true;
}

/**
 * @param {string} name
 * @param {import("./choosing-avatar.js").Animal | null} [avatar]
 * @param {LearnerSummary["age"]} [age]
 */
export async function playAsNew(name, avatar, age) {
  const learner = await ask("add_learner", { name });
  if (!household().learners.length) passOnGuestSettings(learner.id);
  if (avatar) await ask("choose_avatar", { learner_id: learner.id, avatar });
  if (age) await ask("say_age", { learner_id: learner.id, age });
  await passOnGuestAids(learner.id);
  await playAs(learner);
  return learner;
}

export function addLearner() {
  const typedBefore = household().learners.length ? "" : recall("name", "");
  /** @type {import("./choosing-avatar.js").Animal | null} */
  let avatar = null;
  /** @type {LearnerSummary["age"]} */
  let age = null;
  const more = (/** @type {() => void} */ redraw) => [
    h("h3", null, t("How old are you?")),
    choices(t("How old are you?"), AGES, age, (chosen) => {
      age = chosen;
      redraw();
    }),
    h("h3", null, t("Pick your animal")),
    avatarChoices(avatar, (chosen) => {
      avatar = chosen;
      redraw();
    }),
  ];
  const save = (/** @type {string} */ name) => playAsNew(name, avatar, age);
  return askNickname(t("What shall we call you?"), typedBefore, save, more);
}

/**
 * Ask for a nickname, and give what `save` makes of it; or nothing, if the dialog is closed.
 * @template Saved
 * @param {string} title
 * @param {string} name to begin with
 * @param {(name: string) => Promise<Saved>} save
 * @param {(redraw: () => void) => import("../../lib/dom.js").Child} [more] drawn below the name
 * @returns {Promise<Saved | undefined>}
 */
export function askNickname(title, name, save, more) {
  /** @type {import("../../ui/dialog.js").Dialog<Saved>} */
  const dialog = openDialog(title, ({ close, redraw }) =>
    form(
      async (fields) => close(await save(fields.name)),
      h(
        ".dialog-body.stack",
        null,
        textField(t("Nickname"), "name", {
          value: name,
          maxlength: NAME_LENGTH,
          required: true,
          autofocus: true,
        }),
        more?.(redraw),
      ),
      h(".dialog-foot", null, h("button.primary", null, t("Save"))),
    ),
  );
  return dialog.closed;
}
