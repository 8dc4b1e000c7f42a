// Pupils' names, pasted or from a file. The teacher sees how they were read before saving them.

import { ask, reasonFor } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { later } from "../../lib/timers.js";
import { t, tn } from "../../lib/words.js";
import { form, withText } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { spreadsheetButton } from "../../ui/spreadsheet-button.js";
import { Preview } from "./preview.js";

/** @import {ListedInput} from "../../generated/api.js" */
/** @import {Child} from "../../lib/dom.js" */

const TYPING_PAUSE = 300;

/**
 * A list that is refused stays in its field, with the reason below it.
 * @param {object} asked
 * @param {string} asked.title
 * @param {Preview["wanted"]} asked.wanted
 * @param {(rows: ListedInput[], fields: Record<string, string>) => Promise<boolean>} asked.save
 *   false if the teacher turns back
 * @param {() => Child} [asked.classFields] for a new class, whose list may be empty. They go
 *   when the list names its own classes.
 */
export function askForList({ title, wanted, save, classFields }) {
  /** @type {Preview | undefined} */
  let preview;
  /** @type {Blob | undefined} what has been given, until it has been read */
  let unread;
  let [trouble, typed, timer] = ["", "", 0];
  /** Whether Save was pressed since the last edit. If not, a name may be half typed. */
  let isPressed = false;

  const submit = async (/** @type {Record<string, string>} */ fields) => {
    while (unread && isPressed) await read();
    if (!isPressed) return;
    if (!preview && trouble) return;
    const pupils = preview?.pupils ?? [];
    if (!pupils.length && (preview || !classFields)) return say(t("There are no names to save."));
    await save(pupils, fields).then(
      (isSaved) => isSaved && dialog.close(),
      (error) => say(reasonFor(error)),
    );
  };
  const dialog = openDialog(title, draw, "wide");
  dialog.closed.then(() => clearTimeout(timer));

  /** @param {string} words */
  function say(words) {
    trouble = words;
    dialog.redraw();
  }

  /** @param {string} text */
  function type(text) {
    typed = text;
    take(text.trim() ? new Blob([text]) : undefined, TYPING_PAUSE);
  }

  /** @param {File} file */
  function openFile(file) {
    typed = "";
    take(file, 0);
  }

  /**
   * @param {Blob | undefined} source
   * @param {number} wait
   */
  function take(source, wait) {
    unread = source;
    isPressed = false;
    clearTimeout(timer);
    if (source) timer = later(read, wait);
    else preview = undefined;
    say("");
  }

  async function read() {
    const file = unread;
    clearTimeout(timer);
    if (!file) return;
    const answer = await ask("read_class_list", { file }).catch(reasonFor);
    if (file !== unread) return;
    unread = undefined;
    preview = typeof answer === "string" ? undefined : new Preview(answer, wanted);
    say(typeof answer === "string" ? answer : "");
  }

  function draw() {
    const count = preview?.pupils.length;
    return form(
      submit,
      h(
        ".dialog-body.stack",
        null,
        !preview?.makesClasses && classFields?.(),
        h(
          "label.field",
          null,
          h("span", null, t("Names, one to a line")),
          h("textarea", {
            rows: 4,
            placeholder: t("Paste them from your register or a spreadsheet"),
            autofocus: !classFields,
            spellcheck: "false",
            set: { value: typed },
            oninput: withText(type),
          }),
        ),
        spreadsheetButton(openFile),
        preview?.draw(() => say("")),
      ),
      h(
        ".dialog-foot",
        null,
        h("p.trouble", { role: "alert" }, trouble),
        h(
          "p.pupil-count",
          { role: "status" },
          count !== undefined && !trouble && tn("{count} pupil", "{count} pupils", count),
        ),
        h("button.primary", { onclick: () => (isPressed = true) }, t("Save")),
      ),
    );
  }
}
