// A teacher's own board, pasted or from a file. The server reads it.

import { ask, reasonFor } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { later } from "../../lib/timers.js";
import { t } from "../../lib/words.js";
import { withText } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { spreadsheetButton } from "../../ui/spreadsheet-button.js";
import { board, example } from "./board.js";

/** @import {Field} from "../../features/play/house-rules/widgets.js" */
/** @import {Settings} from "../../features/play/house-rules/settings.js" */

const TYPING_PAUSE = 400;

/** Numbers that the dice can hardly make. It asks again whenever the dice or the board change. */
class BoardCautions extends HTMLElement {
  #asked = "";

  /** @param {Settings} settings */
  set settings({ own_board, dice, ops, cards }) {
    const question = { own_board, dice, ops, cards };
    const asked = JSON.stringify(question);
    if (asked === this.#asked) return;
    this.#asked = asked;
    // With five dice this can take seconds, and silence would pass for an all-clear.
    render(this, h("p.muted", null, t("Checking what the dice can make…")));
    ask("board_cautions", { settings: question })
      .catch((error) => [reasonFor(error)])
      .then((found) => asked === this.#asked && render(this, notices(found)));
  }
}
customElements.define("board-cautions", BoardCautions);

/** @param {Field} field */
export function ownBoard({ value, set, settings, usual }) {
  const edit = async () => {
    const chosen = await askForBoard(settings);
    if (chosen) set(chosen);
  };
  // Once checked, a board has put its own size in place of the number of small boards.
  const remove = () => set(null, settings.boards === value.length ? { boards: usual.boards } : {});
  return h(
    ".own-board.game-rows",
    { class: value && "chosen" },
    value && preview(value, settings),
    h(
      ".row",
      null,
      h(
        "button",
        { type: "button", onclick: edit },
        icon("grid"),
        value ? t("Change the board") : t("Paste or open a board"),
      ),
      value && h("button", { type: "button", onclick: remove }, icon("bin"), t("Remove")),
    ),
  );
}

/**
 * @param {Settings} settings
 * @returns {Promise<number[][] | undefined>}
 */
function askForBoard(settings) {
  /** @type {{board?: number[][], warnings?: string[], trouble?: string}} */
  let found = {};
  let [latest, timer] = [0, 0];
  /** @type {import("../../ui/dialog.js").Dialog<number[][]>} */
  const dialog = openDialog(
    t("Your own board"),
    ({ close }) => [
      h(
        ".dialog-body.stack.game-rows",
        null,
        h(
          "label.field",
          null,
          h("span", null, t("Paste cells from a spreadsheet")),
          h("textarea.board-text", {
            dir: "ltr",
            rows: 4,
            autofocus: true,
            spellcheck: "false",
            placeholder: "4  9  2\n3  5  7\n8  1  6",
            oninput: withText((text) => read(text.trim() && new Blob([text]), TYPING_PAUSE)),
          }),
        ),
        spreadsheetButton((file) => read(file, 0)),
        h("p.trouble", { role: "alert" }, found.trouble),
        notices(found.warnings ?? []),
        found.board && h(".own-board.chosen.game-rows", null, preview(found.board, settings)),
      ),
      h(
        ".dialog-foot",
        null,
        h(
          "button.primary",
          { disabled: !found.board, onclick: () => close(found.board) },
          t("Use this board"),
        ),
      ),
    ],
    "wide",
  );

  /**
   * @param {Blob | "" | undefined} file
   * @param {number} wait
   */
  function read(file, wait) {
    const mine = ++latest;
    clearTimeout(timer);
    found = {};
    dialog.redraw();
    if (!file) return;
    timer = later(async () => {
      const answer = await ask("read_board_file", { file }).catch((error) => ({
        trouble: reasonFor(error),
      }));
      if (mine === latest) found = answer;
      dialog.redraw();
    }, wait);
  }
  return dialog.closed.finally(() => clearTimeout(timer));
}

/**
 * @param {number[][]} numbers
 * @param {Settings} settings
 */
function preview(numbers, settings) {
  return [
    h("board-cautions", { role: "status", set: { settings: { ...settings, own_board: numbers } } }),
    h(
      ".felt",
      { role: "group", "aria-label": t("Your board") },
      board(numbers.map((small) => example(small))),
    ),
  ];
}

/** @param {string[]} texts */
const notices = (texts) => texts.map((text) => h("p.notice", null, text));
