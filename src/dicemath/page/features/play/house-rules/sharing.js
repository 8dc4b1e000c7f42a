// Naming house rules to keep them, and a link and a QR code that carry them to other people.

import { ask } from "../../../lib/api.js";
import { copyText } from "../../../lib/copy-text.js";
import { h } from "../../../lib/dom.js";
import { announce } from "../../../lib/voice.js";
import { t } from "../../../lib/words.js";
import { form, textField, withText } from "../../../ui/controls.js";
import { confirm, openDialog } from "../../../ui/dialog.js";
import { icon, iconButton } from "../../../ui/icon.js";
import { hasServer } from "../../../ui/needs-server.js";
import { forgetRules, keepRules, keptAs, keptRules, LONGEST_NAME } from "./kept.js";
import { forAnyone, perPlayer } from "./settings.js";
import { ruleTags } from "./summary.js";

/** @import {GameInfo, RulesLink, WayIn} from "../../../generated/api.js" */
/** @import {Settings} from "./settings.js" */

export const leftOut = () => t("A head start or hints are one player's, so they are left out.");

/**
 * @param {GameInfo} info
 * @param {Settings} played already checked
 */
export async function keepAndShare(info, played) {
  const settings = forAnyone(info, played);
  const isLeftOut = Object.values(perPlayer(info, played)).flat().some(Boolean);
  let name = keptAs(info, settings)?.name ?? "";
  /** @type {WayIn | null} */
  let way = null;
  /** @type {RulesLink | null} */
  let link = null;
  const dialog = openDialog(t("Keep or share"), () =>
    h(
      ".dialog-body.stack",
      null,
      ruleTags(info, settings, { named: true }),
      isLeftOut && h("p.muted", null, leftOut()),
      naming(),
      sharing(),
      others(),
    ),
  );
  makeLink();
  await dialog.closed;

  async function makeLink() {
    if (hasServer()) way = await ask("way_in", { path: "/" });
    const title = keptAs(info, settings)?.name ?? "";
    link = await ask("link_to_rules", { name: info.name, settings, title });
    dialog.redraw();
  }

  function naming() {
    const keep = async () => {
      if (!name) return;
      await keepRules(info, { name, settings });
      announce(t("Kept as {name}.", { name }));
      dialog.redraw();
      makeLink();
    };
    const oninput = withText((text) => {
      name = text.trim();
      dialog.redraw();
    });
    const label =
      name && name === keptAs(info, settings)?.name
        ? [icon("check"), t("Kept")]
        : keptRules(info).some((kept) => kept.name === name)
          ? t("Replace")
          : t("Keep");
    const field = { required: true, maxlength: LONGEST_NAME, value: keptAs(info, settings)?.name };
    return form(
      keep,
      h(
        ".row.inline-form",
        null,
        textField(t("A name for these rules"), "name", { ...field, oninput }),
        h("button.primary", null, label),
      ),
    );
  }

  function sharing() {
    if (!link) return h("p.waiting", null, t("Making the link"));
    const { url } = link;
    const open = () => ask("open_to_lan", {}).then(makeLink);
    const isOnlyHere = way && !way.address;
    return h(
      ".rules-link.stack",
      null,
      isOnlyHere
        ? h("p", null, t("For now, this link opens only on this computer."))
        : h("img", { src: link.qr, alt: t("QR code for the link") }),
      way?.same_network && h("small.muted", null, t("Only on the same Wi-Fi or network")),
      h(
        ".row",
        null,
        h("input.grow", {
          "aria-label": t("Link to these rules"),
          readonly: true,
          dir: "ltr",
          set: { value: url },
          onfocus: (/** @type {{target: HTMLInputElement}} */ event) => event.target.select(),
        }),
        h("button", { onclick: () => copyText(url) }, t("Copy")),
      ),
      h(
        "small.muted",
        null,
        settings.code
          ? t("Everyone who opens it gets these rules and the same dice.")
          : t(
              "Everyone who opens it gets these rules. Add a round code to give them the same dice too.",
            ),
      ),
      way?.can_open && h("button", { onclick: open }, icon("devices"), t("Let other devices join")),
    );
  }

  function others() {
    const forget = async (/** @type {string} */ name) => {
      const detail = t("Links to these rules will still work.");
      if (!(await confirm(t("Delete {name}?", { name }), detail, t("Delete")))) return;
      await forgetRules(info, name);
      dialog.redraw();
      makeLink();
    };
    const rows = keptRules(info).map(({ name }) =>
      h(
        "li.row",
        { key: name },
        h("b.grow", null, name),
        iconButton("bin", t("Delete {name}", { name }), () => forget(name)),
      ),
    );
    return rows.length > 0 && [h("h3", null, t("Kept")), h("ul.stack", null, rows)];
  }
}
