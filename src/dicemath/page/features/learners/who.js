// "Who's playing?": a face for each learner of this device, and the dialog that holds them all.

import { passOnGuestAids } from "../../lib/aids.js";
import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { recall } from "../../lib/memory.js";
import { NAME_LENGTH, shortName } from "../../lib/names.js";
import { household, playAs, playing, reloadHousehold } from "../../lib/playing.js";
import { go, here, href, refresh } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { face as character } from "../../ui/characters/face.js";
import { form, textField } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { needsServer } from "../../ui/needs-server.js";
import { askAvatar, avatarChoices } from "./choosing-avatar.js";
import { passOnGuestSettings } from "./per-player.js";

/** @import {LearnerSummary} from "../../generated/api.js" */

/** @param {{avatar: string} | undefined} learner nothing for a guest */
export function face(learner) {
  if (!learner) return h("span.face.guest", { "aria-hidden": true }, icon("person"));
  return h("span.learner-face", null, character(learner.avatar));
}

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

/** For the masthead. The screen is drawn afresh for whoever is chosen. */
export function whoButton() {
  const learner = playing();
  const name = learner ? shortName(learner.name) : t("Guest");
  return h(
    "button.who-button",
    {
      "aria-label": learner
        ? t("{name} is playing. Change", { name })
        : t("Guest: choose who is playing"),
      onclick: async () => (await askWhoPlays()) && showForWhoeverPlays(),
    },
    face(learner),
    h("span", null, name),
  );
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
  const dialog = openDialog(t("Who's playing?"), ({ close, redraw }) => {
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
        learner &&
          h(
            "button",
            { onclick: () => askAvatar(learner).then(redraw) },
            icon("edit"),
            t("Change my animal"),
          ),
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
 * @param {LearnerSummary["avatar"] | null} [avatar]
 */
export async function playAsNew(name, avatar) {
  const learner = await ask("add_learner", { name });
  if (!household().learners.length) passOnGuestSettings(learner.id);
  if (avatar) await ask("choose_avatar", { learner_id: learner.id, avatar });
  await passOnGuestAids(learner.id);
  await playAs(learner);
  return learner;
}

function addLearner() {
  const typedBefore = household().learners.length ? "" : recall("name", "");
  /** @type {LearnerSummary["avatar"] | null} */
  let avatar = null;
  const animals = (/** @type {() => void} */ redraw) => [
    h("h3", null, t("Pick your animal")),
    avatarChoices(avatar, (chosen) => {
      avatar = chosen;
      redraw();
    }),
  ];
  const save = (/** @type {string} */ name) => playAsNew(name, avatar);
  return askNickname(t("What shall we call you?"), typedBefore, save, animals);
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
