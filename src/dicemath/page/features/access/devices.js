// The devices that hold something of a person's or of a class's, each of which can be removed.

import { ask } from "../../lib/api.js";
import { DAY } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";

/** @import {Holder} from "../../generated/api.js" */

/** @param {Holder} holder */
function holds({ name, until, since }) {
  if (!name) return t("All games and classes, since {day}", { day: DAY.format(since) });
  return until
    ? t("Teaches {name} until {day}", { name, day: DAY.format(until) })
    : t("Plays as {name}, since {day}", { name, day: DAY.format(since) });
}

/** @param {string} [class_id] */
export async function openDevices(class_id) {
  const of = class_id ? { class_id } : {};
  let holders = await ask("list_holders", of);
  openDialog(t("Devices"), ({ redraw }) => {
    const remove = async (/** @type {Holder} */ holder) => {
      if (!(await confirm(t("Remove this device?"), holds(holder), t("Remove")))) return;
      await ask("remove_holder", { ...of, holder: holder.id });
      holders = await ask("list_holders", of);
      redraw();
    };
    const row = (/** @type {Holder} */ holder) =>
      h(
        "li",
        { key: holder.id },
        icon("devices"),
        h(
          ".person",
          null,
          h("b", null, holder.this_device ? t("This device") : holder.label || t("Another device")),
          h("small", null, holds(holder)),
        ),
        holder.removable && h("button.danger", { onclick: () => remove(holder) }, t("Remove")),
      );
    return h(
      ".dialog-body",
      null,
      holders.length ? h("ul.people", null, holders.map(row)) : h("p", null, t("No devices yet.")),
    );
  });
}
