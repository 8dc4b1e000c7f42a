// A class's private groups. They show only in a dialog, since the page may be on the projector.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { locale, t, tn } from "../../lib/words.js";
import { choices } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { GROUP_NAMES } from "../lessons/group-names.js";

/** @import {GroupedPupil, Suggestion} from "../../generated/api.js" */
/** @import {ClassPage} from "../../ui/class-tab.js" */
/** @typedef {GroupedPupil["group"]} Group */

const OPTIONS = /** @type {[Group, string][]} */ (Object.entries(GROUP_NAMES));

/** @param {ClassPage} page */
export function groupsCard(page) {
  const open = async () => {
    const warning = t("The groups are for you alone. Turn the projector off first.");
    if (await confirm(t("Is this screen private?"), warning, t("Show the groups")))
      await openGroups(page);
  };
  return h(
    "section.card.stack",
    null,
    h(
      ".row.spread",
      null,
      h("h2", null, t("Groups")),
      h("button", { onclick: open }, icon("eye"), t("See and change groups")),
    ),
    h(
      "p.muted",
      null,
      t(
        "Everyone aims at the same target, with dice that suit them. Pupils never see their group, or anyone else's.",
      ),
    ),
  );
}

/** @param {ClassPage} page */
async function openGroups(page) {
  const class_id = page.saved.id;
  let pupils = await ask("class_groups", { class_id });
  /** Taps are saved in their order, so that the last one stands. @type {Promise<unknown>} */
  let saving = Promise.resolve();
  openDialog(
    t("Groups"),
    ({ close, redraw }) => {
      const move = (/** @type {Record<string, Group>} */ groups) => {
        const save = async () => {
          await ask("change_groups", { class_id, groups });
          pupils = pupils.map((pupil) => ({ ...pupil, group: groups[pupil.id] ?? pupil.group }));
          redraw();
          await page.reload();
        };
        saving = saving.then(save, save);
        return saving;
      };
      const moves = pupils.flatMap(({ id, group, suggested }) =>
        suggested && suggested.group !== group ? [[id, suggested.group]] : [],
      );
      const size = (/** @type {[Group, string]} */ [group, name]) =>
        h(
          "li.tag",
          null,
          t("{group}: {size}", {
            group: name,
            size: pupils.filter((pupil) => pupil.group === group).length,
          }),
        );
      return [
        h(
          ".dialog-body.stack",
          null,
          h("ul.row", null, OPTIONS.map(size)),
          h(
            "ul.group-list",
            null,
            pupils.map((pupil) => row(pupil, (group) => move({ [pupil.id]: group }))),
          ),
        ),
        h(
          ".dialog-foot",
          null,
          moves.length > 0 &&
            h(
              "button",
              { onclick: () => move(Object.fromEntries(moves)) },
              icon("bulb"),
              tn("Take {count} suggestion", "Take {count} suggestions", moves.length),
            ),
          h("button.primary", { onclick: () => close() }, t("Done")),
        ),
      ];
    },
    "wide",
  );
}

/**
 * @param {GroupedPupil} pupil
 * @param {(group: Group) => unknown} move
 */
function row({ id, name, group, suggested }, move) {
  return h(
    "li",
    { key: id },
    h(
      ".grow",
      null,
      h("b", null, shortName(name)),
      h(
        "small",
        { class: suggested && suggested.group !== group && "differs" },
        suggested ? reason(suggested) : t("Too little work to suggest a group"),
      ),
    ),
    choices(t("Group of {name}", { name }), OPTIONS, group, move),
  );
}

/** @param {Suggestion} suggestion */
function reason({ group, rolls, stars }) {
  const named = { group: GROUP_NAMES[group] };
  return stars === null
    ? tn(
        "Suggested: {group}, from {count} roll in practice",
        "Suggested: {group}, from {count} rolls in practice",
        rolls,
        named,
      )
    : tn(
        "Suggested: {group}, from {stars} out of 3 in {count} round",
        "Suggested: {group}, from {stars} out of 3 over {count} rounds",
        rolls,
        { ...named, stars: stars.toLocaleString(locale()) },
      );
}
