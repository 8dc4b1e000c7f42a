// A list as it was read, with the teacher's answers and corrections.

import { h } from "../../lib/dom.js";
import { byName, NAME_LENGTH } from "../../lib/names.js";
import { t, tn } from "../../lib/words.js";
import { chips, choices, dropdown } from "../../ui/controls.js";

/** @import {ClassList, ListedInput} from "../../generated/api.js" */
/** @import {Child} from "../../lib/dom.js" */

/** Past this, the rows that are kept wait behind a button. */
const ROWS_AT_FIRST = 200;

export class Preview {
  /**
   * @param {readonly ClassList[]} readings the likeliest first
   * @param {{only?: string, school?: boolean}} wanted one class, by its name; or every class
   */
  constructor(readings, wanted) {
    this.readings = readings;
    this.wanted = wanted;
    this.list = readings[0];
    this.columns = [...this.list.columns];
    this.dropped = new Set(this.list.dropped);
    this.classColumn = this.list.class_column ?? (wanted.school ? this.list.year_column : null);
    this.showsAll = false;
    const { classes } = this;
    const own = classes.find((name) => !byName(name, wanted.only ?? ""));
    /** The one class to take, or null for all. A class that the list doesn't name must choose. */
    this.chosen = wanted.only !== undefined && classes.length > 1 ? (own ?? null) : null;
  }

  get classes() {
    const kept = this.list.rows.filter((_, place) => !this.dropped.has(place));
    return [...new Set(kept.map((row) => this.#classOf(row)).filter(Boolean))].sort(byName);
  }

  /** Whether each row goes to the class that it names. */
  get makesClasses() {
    if (this.wanted.school) return true;
    return this.wanted.only === undefined && this.chosen === null && this.classes.length > 1;
  }

  /** @returns {ListedInput[]} */
  get pupils() {
    const { rows, id_column, year_column } = this.list;
    const { makesClasses } = this;
    return rows
      .filter((row, place) => this.#isShown(row) && this.#isKept(row, place, makesClasses))
      .map((row) => ({
        name: nameIn(row, this.columns, this.list.joiner),
        class_name: makesClasses ? this.#classOf(row) : "",
        register_id: cell(row, id_column),
        year: cell(row, year_column),
      }));
  }

  /** @param {() => void} redraw */
  draw(redraw) {
    const { rows } = this.list;
    const { makesClasses } = this;
    const shown = [...rows.entries()].filter(([, row]) => this.#isShown(row));
    const folds = shown.length > ROWS_AT_FIRST && !this.showsAll;
    const listed = shown.filter(
      ([place, row], at) => !folds || at < 12 || !this.#isKept(row, place, makesClasses),
    );
    const unfold = () => {
      this.showsAll = true;
      redraw();
    };
    return h(
      "section.stack.class-list",
      { "aria-label": t("Preview") },
      this.readings.length > 1 && this.#question(redraw),
      rows[0].length > 1 && [this.#columnChips(redraw), this.#classChoices(redraw)],
      h("p.muted", null, t("Untick any row that is not a pupil.")),
      h(
        "ul.listed-pupils",
        null,
        listed.map(([place, row]) => this.#row(row, place, makesClasses, redraw)),
      ),
      folds && h("button", { type: "button", onclick: unfold }, t("Show every row")),
    );
  }

  /** @param {readonly string[]} row */
  #classOf(row) {
    return cell(row, this.classColumn);
  }

  /** @param {readonly string[]} row */
  #isShown(row) {
    return this.chosen === null || this.#classOf(row) === this.chosen;
  }

  /**
   * @param {readonly string[]} row
   * @param {number} place
   * @param {boolean} needsClass
   */
  #isKept(row, place, needsClass) {
    const isNamed = this.columns.some((column) => row[column]);
    return isNamed && !this.dropped.has(place) && !(needsClass && !this.#classOf(row));
  }

  /** @param {number} column */
  #heading(column) {
    const { headings, rows } = this.list;
    return headings[column] || rows.find((row) => row[column])?.[column] || "–";
  }

  /** @param {() => void} redraw */
  #question(redraw) {
    const option = (/** @type {ClassList} */ list) => {
      const dropped = new Set(list.dropped);
      const kept = list.rows.filter((_, place) => !dropped.has(place));
      const some = kept.slice(0, 3).map((row) => nameIn(row, list.columns, list.joiner));
      const shown = [
        h("b", null, tn("{count} pupil", "{count} pupils", kept.length)),
        some.map((name) => h("span", { dir: "auto" }, name)),
      ];
      return /** @type {[ClassList, Child]} */ ([list, shown]);
    };
    const choose = (/** @type {ClassList} */ list) => {
      [this.list, this.columns, this.dropped] = [list, [...list.columns], new Set(list.dropped)];
      redraw();
    };
    const title = t("This list can be read in more than one way. Which is right?");
    return h(
      ".field.readings",
      null,
      h("span", null, title),
      choices(title, this.readings.map(option), this.list, choose),
    );
  }

  /** @param {() => void} redraw */
  #columnChips(redraw) {
    /** @type {[number, Child][]} */
    const options = this.list.rows[0].map((_, column) => [
      column,
      [
        this.columns.includes(column) && h("b.order", null, this.columns.indexOf(column) + 1),
        h("span", null, this.#heading(column)),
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

  /** @param {() => void} redraw */
  #classChoices(redraw) {
    const { classes } = this;
    const hasSpare = this.list.rows[0].length > this.columns.length;
    // In a short list for one class, a spare column is seldom a class.
    const asksColumn = this.wanted.school || classes.length > 1 || this.list.rows.length > 40;
    /** @type {[number | null, string][]} */
    const columns = this.list.rows[0].map((_, column) => [column, this.#heading(column)]);
    /** @type {[string | null, string][]} */
    const each = classes.map((name) => [name, name]);
    const all = this.wanted.only === undefined ? t("Every class") : t("Everyone");
    return h(
      ".class-choices",
      null,
      hasSpare &&
        asksColumn &&
        dropdown(
          t("The column for the class"),
          [[null, "–"], ...columns],
          this.classColumn,
          (to) => {
            [this.classColumn, this.chosen] = [to, null];
            redraw();
          },
        ),
      classes.length > 1 &&
        dropdown(t("Take the pupils of"), [[null, all], ...each], this.chosen, (to) => {
          this.chosen = to;
          redraw();
        }),
    );
  }

  /**
   * @param {readonly string[]} row
   * @param {number} place
   * @param {boolean} needsClass
   * @param {() => void} redraw
   */
  #row(row, place, needsClass, redraw) {
    const name = nameIn(row, this.columns, this.list.joiner);
    const kept = this.#isKept(row, place, needsClass);
    const hasNoClass = needsClass && !this.#classOf(row);
    const toggle = () => {
      if (!this.dropped.delete(place)) this.dropped.add(place);
      redraw();
    };
    const rest = row.filter((cell, column) => cell && !this.columns.includes(column)).join(" · ");
    const fault = hasNoClass
      ? t("No class")
      : kept && [...name].length > NAME_LENGTH && t("Too long for a name");
    const disabled = !name || hasNoClass;
    return h(
      "li",
      { key: place, class: !kept && "left-out" },
      h(
        "label",
        null,
        h("input", { type: "checkbox", disabled, set: { checked: kept }, onchange: toggle }),
        h(
          "span",
          null,
          h("b", { dir: "auto" }, name),
          fault ? h("small.trouble", null, fault) : h("small", { dir: "auto" }, rest),
        ),
      ),
    );
  }
}

/**
 * @param {readonly string[]} row
 * @param {number | null} column
 */
const cell = (row, column) => (column === null ? "" : row[column]);

/**
 * @param {readonly string[]} row
 * @param {readonly number[]} columns
 * @param {string} joiner
 */
const nameIn = (row, columns, joiner) =>
  columns
    .map((column) => row[column])
    .filter(Boolean)
    .join(joiner);
