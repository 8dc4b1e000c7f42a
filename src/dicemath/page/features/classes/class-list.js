// Pupils' names, pasted or from a file. The teacher sees how they were read before saving them.

import { ask, reasonFor } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { NAME_LENGTH } from "../../lib/names.js";
import { later } from "../../lib/timers.js";
import { t, tn } from "../../lib/words.js";
import { chips, form, withText } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { spreadsheetButton } from "../../ui/spreadsheet-button.js";

/** @import {ClassList} from "../../generated/api.js" */
/** @import {Child} from "../../lib/dom.js" */

const TYPING_PAUSE = 300;

/** A list as it was read, with the teacher's corrections. */
class Preview {
  /** @param {ClassList} list */
  constructor(list) {
    this.list = list;
    this.columns = [...list.columns];
    this.dropped = new Set(list.dropped);
  }

  /** @param {readonly string[]} row */
  nameIn(row) {
    const parts = this.columns.map((column) => row[column]);
    return parts.filter(Boolean).join(this.list.joiner);
  }

  get names() {
    const kept = this.list.rows.filter((_, place) => !this.dropped.has(place));
    return kept.map((row) => this.nameIn(row)).filter(Boolean);
  }

  /** @param {() => void} redraw */
  draw(redraw) {
    const { rows, warnings } = this.list;
    return h(
      "section.stack.class-list",
      { "aria-label": t("Preview") },
      warnings.map((warning) => h("p.notice", null, warning)),
      rows[0].length > 1 && this.#columnChips(redraw),
      h("p.muted", null, t("Untick any row that is not a pupil.")),
      h(
        "ul.listed-pupils",
        null,
        rows.map((row, place) => this.#row(row, place, redraw)),
      ),
    );
  }

  /** @param {() => void} redraw */
  #columnChips(redraw) {
    const { headings, rows } = this.list;
    /** @type {[number, Child][]} */
    const options = rows[0].map((_, column) => [
      column,
      [
        this.columns.includes(column) && h("b.order", null, this.columns.indexOf(column) + 1),
        h("span", null, headings[column] || rows.find((row) => row[column])?.[column] || "–"),
      ],
    ]);
    const press = (/** @type {number} */ column) => {
      const others = this.columns.filter((each) => each !== column);
      this.columns = this.columns.includes(column) ? others : [...others, column];
      redraw();
    };
    const title = t("The columns that make a name, in order");
    return h(
      ".field",
      null,
      h("span", null, title),
      chips(title, options, (column) => this.columns.includes(column), press),
    );
  }

  /**
   * @param {readonly string[]} row
   * @param {number} place
   * @param {() => void} redraw
   */
  #row(row, place, redraw) {
    const name = this.nameIn(row);
    const kept = !!name && !this.dropped.has(place);
    const toggle = () => {
      if (!this.dropped.delete(place)) this.dropped.add(place);
      redraw();
    };
    const rest = row.filter((cell, column) => cell && !this.columns.includes(column)).join(" · ");
    const tooLong = kept && [...name].length > NAME_LENGTH;
    return h(
      "li",
      { class: !kept && "left-out" },
      h(
        "label",
        null,
        h("input", { type: "checkbox", disabled: !name, set: { checked: kept }, onchange: toggle }),
        h(
          "span",
          null,
          h("b", { dir: "auto" }, name),
          tooLong
            ? h("small.trouble", null, t("Too long for a name"))
            : h("small", { dir: "auto" }, rest),
        ),
      ),
    );
  }
}

/**
 * A list that is refused stays in its field, with the reason below it.
 * @param {string} title
 * @param {(pupils: string[], fields: Record<string, string>) => Promise<unknown>} save
 * @param {Child} [firstField] with one, the list may be empty
 */
export function askForNames(title, save, firstField) {
  /** @type {Preview | undefined} */
  let preview;
  /** @type {Blob | undefined} what has been given, until it has been read */
  let unread;
  let [trouble, typed, timer] = ["", "", 0];

  const submit = async (/** @type {Record<string, string>} */ fields) => {
    while (unread) await read();
    if (!preview && trouble) return;
    const pupils = preview?.names ?? [];
    if (!pupils.length && (preview || !firstField)) return say(t("There are no names to save."));
    await save(pupils, fields).then(
      () => dialog.close(),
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
    preview = typeof answer === "string" ? undefined : new Preview(answer[0]);
    say(typeof answer === "string" ? answer : "");
  }

  function draw() {
    const count = preview?.names.length;
    return form(
      submit,
      h(
        ".dialog-body.stack",
        null,
        firstField,
        h(
          "label.field",
          null,
          h("span", null, t("Names, one to a line")),
          h("textarea", {
            rows: 4,
            placeholder: t("Paste them from your register or a spreadsheet"),
            autofocus: !firstField,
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
        h("button.primary", null, t("Save")),
      ),
    );
  }
}
