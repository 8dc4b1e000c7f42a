// Setting homework and checks.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { toast } from "../../lib/voice.js";
import { isBritish, listed, t, tn } from "../../lib/words.js";
import { choices, form, setting } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { hasServer } from "../../ui/needs-server.js";
import { tablesButton, tablesInWords } from "../../ui/table-chips.js";
import { GROUP_NAMES } from "../lessons/group-names.js";
import { dayAfter, dueField, dueOn } from "./due.js";

/** @import {HomeworkList, HomeworkSummary, Requests} from "../../generated/api.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @typedef {Required<Omit<Requests["set_homework"], "class_id" | "due" | "pupils">>} Homework */

/** @type {[Homework["topic"], string][]} */
const TOPICS = [
  ["sums", t("Add and subtract")],
  ["tables", t("Times tables")],
  ["powers", t("Squares and cubes")],
];
/** @type {[Homework["mode"], string][]} */
const MODES = [
  ["drill", t("Quick facts")],
  ["closest", t("Get closest")],
  ["ways", t("Find every way")],
  ["six", t("Six numbers")],
];
const BEYOND_SUMS = ["six", "ways"]; // with only + and −, three dice seldom have a second way
const LENGTHS = {
  closest: [5, 10, 15, 20],
  ways: [3, 5, 8, 10],
  six: [3, 5, 8, 10],
  drill: [10, 20, 30, 40],
};

/** @type {(mode: Homework["mode"], topic: Homework["topic"]) => boolean} */
const suits = (mode, topic) => topic !== "sums" || !BEYOND_SUMS.includes(mode);

/** @param {Pick<HomeworkSummary, "mode" | "length">} work */
export const amount = ({ mode, length }) =>
  mode === "drill"
    ? tn("{count} question", "{count} questions", length)
    : tn("{count} roll", "{count} rolls", length);

/** @param {HomeworkList["reach"]} reach */
export function fromHome(reach, goesOnPaper = true) {
  if (hasServer() && reach === "anywhere") return null;
  if (hasServer() && reach === "untried")
    return h(
      "p.notice",
      null,
      t("Nobody has signed in from home yet. Try a login card on your phone, with its Wi-Fi off."),
    );
  const why =
    hasServer() && reach === "this_network"
      ? t("dicemath is only on the school's network.")
      : t("dicemath is only on this computer.");
  return h(
    "p.notice.with-lead",
    null,
    h("b", null, t("Pupils can't reach this from home.")),
    " ",
    why,
    goesOnPaper && [" ", t("They can do it at school, or you can print it.")],
  );
}

/**
 * A dialog that ends with a due date. It gives true once the work has been set.
 * @param {string} title
 * @param {object} plan
 * @param {number} plan.now
 * @param {string} plan.day
 * @param {(redraw: () => void) => Child} plan.fields
 * @param {string} plan.yes
 * @param {(due: ReturnType<typeof dueOn>) => Promise<unknown>} plan.send
 */
export function askDueDate(title, { now, day, fields, yes, send }) {
  let due = day;
  const choose = (/** @type {string} */ chosen) => {
    due = chosen;
  };
  const submit = async () => {
    await send(dueOn(due));
    dialog.close(true);
  };
  /** @type {import("../../ui/dialog.js").Dialog<boolean>} */
  const dialog = openDialog(
    title,
    ({ redraw }) =>
      form(
        submit,
        h(".dialog-body.stack", null, fields(redraw), dueField(now, day, choose)),
        h(".dialog-foot", null, h("button.primary", null, yes)),
      ),
    "wide",
  );
  return dialog.closed;
}

/**
 * @param {import("../../generated/api.js").ClassDetails} saved
 * @param {HomeworkList} list
 */
export function setHomework({ id: class_id, pupils }, { now, reach, topic }) {
  /** @type {Homework} */
  const work = {
    topic,
    ...(topic === "powers" ? { mode: "closest", length: 5 } : { mode: "drill", length: 20 }),
    fitted: true,
    group: null,
    tables: [],
    year_four: false,
  };
  /** @type {[Homework["group"], string][]} */
  const groups = [[null, t("The whole class")]];
  for (const group of /** @type {const} */ (["support", "core", "stretch"]))
    groups.push([group, GROUP_NAMES[group]]);

  function fields(/** @type {() => void} */ redraw) {
    /**
     * @template {keyof Homework} Name
     * @param {string} label
     * @param {Name} name
     * @param {[Homework[Name], Child][]} options
     */
    function pick(label, name, options) {
      const choose = (/** @type {Homework[Name]} */ value) => {
        work[name] = value;
        work.year_four &&= work.topic === "tables";
        if (!suits(work.mode, work.topic)) return chooseKind("closest");
        redraw();
      };
      return setting(label, null, choices(label, options, work[name], choose));
    }
    const hasTables = work.topic === "tables";
    /** @type {[Homework["mode"] | "year_four", string][]} */
    const kinds = MODES.filter(([mode]) => suits(mode, work.topic));
    if (hasTables && isBritish()) kinds.push(["year_four", t("Year 4 practice check")]);
    const chooseKind = (/** @type {(typeof kinds)[number][0]} */ kind) => {
      work.year_four = kind === "year_four";
      work.mode = kind === "year_four" ? "drill" : kind;
      work.length = LENGTHS[work.mode][work.mode === "drill" ? 1 : 0];
      redraw();
    };
    const chooseTables = (/** @type {number[]} */ tables) => {
      work.tables = tables;
      redraw();
    };
    return [
      fromHome(reach, !work.year_four),
      h(
        "div",
        null,
        pupils.some(({ group }) => group !== "core") && pick(t("For"), "group", groups),
        pick(t("Maths"), "topic", TOPICS),
        setting(
          t("Practice"),
          null,
          choices(t("Practice"), kinds, work.year_four ? "year_four" : work.mode, chooseKind),
        ),
        !work.year_four && [
          hasTables &&
            work.mode === "drill" &&
            setting(t("Which tables?"), null, tablesButton(work.tables, chooseTables)),
          pick(
            t("How many"),
            "length",
            LENGTHS[work.mode].map((count) => [count, count]),
          ),
          pick(t("Questions"), "fitted", [
            [true, t("Fitted to each")],
            [false, t("The same for all")],
          ]),
        ],
      ),
      work.year_four &&
        h(
          "p.muted",
          null,
          t("25 questions, with 6 seconds for each. You see each pupil's score."),
          " ",
          t("This is practice for England's check, and not the official one."),
        ),
    ];
  }
  return askDueDate(t("Set homework"), {
    now,
    day: dayAfter(now, 7),
    fields,
    yes: t("Set it"),
    send: (due) => ask("set_homework", { class_id, due, ...work }),
  });
}

/**
 * Quick facts in these tables, fitted to each of these pupils.
 * @param {string} class_id
 * @param {number[]} tables
 * @param {{learner: string, name: string}[]} who
 */
export async function practiseTables(class_id, tables, who) {
  const { now, reach } = await ask("list_homework", { class_id, kind: "homework" });
  const names = listed(who.map(({ name }) => shortName(name)));
  const pupils = who.map(({ learner }) => learner);
  const work = /** @type {const} */ ({ mode: "drill", topic: "tables", length: 20, fitted: true });
  const set = await askDueDate(t("Practise this"), {
    now,
    day: dayAfter(now, 2),
    fields: () => [
      h("h3", null, tablesInWords(tables)),
      h("p", null, t("A few questions on just this will be waiting for {names}.", { names })),
      fromHome(reach),
    ],
    yes: t("Set it"),
    send: (due) => ask("set_homework", { class_id, due, ...work, tables, pupils }),
  });
  if (set) toast(t("It is set. Follow it under Homework."));
}

/**
 * @param {string} class_id
 * @param {HomeworkList} list the class's checks
 */
export function setCheck(class_id, { now, homework: [last], topic: usual }) {
  let topic = last?.topic ?? usual;
  const fields = (/** @type {() => void} */ redraw) => [
    h(
      "p",
      null,
      t(
        "Nine rolls, from easy to hard, with no hints and no clock. Pupils sign in with their cards, and find it on their first screen.",
      ),
    ),
    setting(
      t("Maths"),
      t("Only checks in the same maths are compared."),
      choices(t("Maths"), TOPICS, topic, (chosen) => {
        topic = chosen;
        redraw();
      }),
    ),
  ];
  return askDueDate(t("Set a check"), {
    now,
    day: dayAfter(now, 0),
    fields,
    yes: t("Set it"),
    send: (due) => ask("set_check", { class_id, due, topic }),
  });
}
