// Starting a tournament: its game, its format and its players.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { NAME_LENGTH } from "../../lib/names.js";
import { go } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { choices, form, setting, textField } from "../../ui/controls.js";
import { icon } from "../../ui/icon.js";
import { askHouseRules } from "../play/house-rules/dialog.js";
import { presetChips, rulesInClass } from "../play/house-rules/presets.js";
import { Entries } from "./entries.js";
import { FORMATS } from "./formats.js";

/** @import {GameInfo, Screens, TournamentView} from "../../generated/api.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["new-tournament"]} data
 */
export function show(root, { games, candidates, class_id, lesson, topic }) {
  const entries = new Entries(candidates, draw, ({ here }) => here);
  let info = games[0];
  let settings = rulesInClass(info, topic);
  /** @type {TournamentView["format"]} */
  let format = "swiss";
  draw();

  /** @param {Record<string, string>} fields */
  async function start({ name }) {
    const plan = { name: name.trim() || t("Tournament"), game: info.name, settings, format };
    const { id } = await ask("start_tournament", { ...plan, class_id, lesson, ...entries.chosen });
    go(`tournament/${id}`, { replace: true });
  }

  /** @param {typeof settings | undefined} changed */
  function setRules(changed) {
    settings = changed ?? settings;
    draw();
  }

  function draw() {
    const chooseGame = (/** @type {GameInfo} */ chosen) => {
      info = chosen;
      setRules(rulesInClass(info, topic));
    };
    const formatCard = (/** @type {typeof format} */ name) => {
      const onclick = () => {
        format = name;
        draw();
      };
      return h(
        "button.format",
        { type: "button", "aria-pressed": name === format, onclick },
        icon(FORMATS[name].icon),
        h("b", null, FORMATS[name].title),
        h("small", null, FORMATS[name].blurb),
      );
    };
    const editRules = async () =>
      setRules(await askHouseRules(info, settings, [t("First side"), t("Second side")]));
    const named = { maxlength: NAME_LENGTH, placeholder: t("Lunchtime cup") };
    render(
      root,
      h("h1", null, t("Start a tournament")),
      form(
        start,
        h(
          "section.card.stack",
          null,
          textField(t("Its name"), "name", named),
          h(
            ".formats",
            { role: "group", "aria-label": t("Format") },
            /** @type {const} */ (["swiss", "all_play_all", "knockout"]).map(formatCard),
          ),
          setting(
            t("Game"),
            null,
            choices(
              t("Game"),
              games.map((game) => [game, game.title_for[topic] ?? game.title]),
              info,
              chooseGame,
            ),
          ),
          setting(
            t("Rules"),
            null,
            presetChips(t("Rules"), info, settings, setRules),
            h(
              "button.quiet",
              { type: "button", onclick: editRules },
              icon("rules"),
              t("House rules"),
            ),
          ),
        ),
        h(
          "section.card.stack",
          null,
          h("h2", null, tn("{count} player", "{count} players", entries.count)),
          entries.draw(),
        ),
        h("button.primary.big", null, icon("flag"), t("Start the tournament")),
      ),
    );
  }
}
