// The school's staff: inviting, changing, resetting and removing them.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { NAME_LENGTH } from "../../lib/names.js";
import { refresh } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { form, setting, textField, toggle } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icon.js";
import { wayIn } from "../access/invite.js";

/** @import {Screens, StaffMember} from "../../generated/api.js" */

/** @param {Screens["school"]} school */
export function staffSection({ staff }) {
  /** @param {StaffMember} member */
  const row = (member) =>
    h(
      "li",
      { key: member.person },
      h(
        ".row.grow",
        null,
        h("b", null, member.name),
        member.administrator && h("span.tag", null, t("Administrator")),
        !member.has_password && h("small", null, t("No password yet")),
      ),
      iconButton("edit", t("Change {name}", { name: member.name }), () => edit(member)),
    );
  return h(
    "section.card.stack",
    null,
    h(
      ".row",
      null,
      h("h2.grow", null, t("Staff")),
      h("button", { onclick: () => edit() }, icon("plus"), t("Invite")),
    ),
    staff.length
      ? h("ul.records", null, staff.map(row))
      : h(
          "p.muted",
          null,
          t(
            "Staff sign in from any browser, so a wiped one loses nothing. Children need no account.",
          ),
        ),
  );
}

/** @param {StaffMember} [member] nothing for somebody new */
function edit(member) {
  let administrator = member?.administrator ?? false;
  const dialog = openDialog(member?.name ?? t("Invite"), ({ redraw }) =>
    form(
      save,
      h(
        ".dialog-body.stack",
        null,
        textField(t("Name"), "name", {
          value: member?.name,
          required: true,
          autofocus: true,
          maxlength: NAME_LENGTH,
        }),
        setting(
          t("Administrator"),
          t("May open every class, and manage the staff and the backups."),
          toggle(t("Administrator"), administrator, (on) => {
            administrator = on;
            redraw();
          }),
        ),
        member &&
          h(
            ".row",
            null,
            h("button", { type: "button", onclick: () => reset(member) }, t("Reset sign-in")),
            h("button.danger", { type: "button", onclick: () => remove(member) }, t("Remove")),
          ),
      ),
      h(".dialog-foot", null, h("button.primary", null, member ? t("Save") : t("Make the link"))),
    ),
  );

  /** @param {Record<string, string>} fields */
  async function save({ name }) {
    if (member)
      return ask("change_staff", { person: member.person, name, administrator }).then(refresh);
    showInvitation(name, (await ask("invite_staff", { name, administrator })).code);
  }

  /** @param {StaffMember} member */
  async function reset({ person, name }) {
    const detail = t(
      "Their password stops working and their browsers are signed out. They keep their classes.",
    );
    if (!(await confirm(name, detail, t("Make the link")))) return;
    showInvitation(name, (await ask("reset_staff", { person })).code);
  }

  /** @param {StaffMember} member */
  async function remove({ person, name }) {
    const detail = t("They are signed out for good. Their classes stay here, to be handed on.");
    if (!(await confirm(t("Remove {name}?", { name }), detail, t("Remove")))) return;
    await ask("remove_staff", { person }).then(refresh);
  }

  /**
   * @param {string} name
   * @param {string} code
   */
  function showInvitation(name, code) {
    dialog.close();
    openDialog(name, () =>
      h(
        ".dialog-body.stack",
        null,
        wayIn({ path: `sign-in#invitation=${code}`, showsPath: true, toSend: true }),
        h("p", null, t("Give it to them only, and keep it off the projector.")),
        h("p", null, t("It works once, within a week.")),
      ),
    ).closed.then(refresh);
  }
}
