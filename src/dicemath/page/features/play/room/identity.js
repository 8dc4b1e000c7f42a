// A teacher puts right who somebody is. "This was really…" is the one correction.

import { ask } from "../../../lib/api.js";
import { WHEN } from "../../../lib/dates.js";
import { h } from "../../../lib/dom.js";
import { byName, shortName } from "../../../lib/names.js";
import { toast } from "../../../lib/voice.js";
import { listed, t, tn } from "../../../lib/words.js";
import { choices, form, textField } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { icon } from "../../../ui/icon.js";
import { maths } from "../../../ui/maths.js";

/** @import {Name, Period, Requests, StintSummary, UnderName} from "../../../generated/api.js" */

const DURING = { pairs: t("Pairs"), race: t("Class race"), board: t("Clear the Board") };
const SINCE = { pairs: t("From pairs"), race: t("From the race"), board: t("From the board") };
/** @typedef {{room_id: string, seat: number}} At a name in a lesson */
/**
 * @typedef {object} Question
 * @property {boolean} isPrivate whether answers and typed names may be shown
 * @property {string} [title]
 * @property {(stint: StintSummary) => boolean} [about] the stints that are ticked at first
 * @property {{label: string, run: () => unknown}} [same] the answer that the name was right
 */

/**
 * @param {At} at
 * @param {boolean} isPrivate
 * @param {() => unknown} done
 */
export function reallyButton(at, isPrivate, done) {
  const onclick = async () => (await askWhoReally(at, { isPrivate })) && done();
  return h("button", { onclick }, icon("person"), t("This was really…"));
}

/**
 * @param {At} at
 * @param {Question} question
 * @param {UnderName} [known]
 * @returns {Promise<boolean>} whether anything was changed
 */
export async function askWhoReally(at, question, known) {
  const { isPrivate, about = () => true, same } = question;
  const { own, stints, corrections, others, later } = known ?? (await ask("under_name", at));
  const nameOf = (/** @type {Name} */ who) => shortName(isPrivate ? who.name : who.shown);
  const ticked = new Set(stints.filter(about));
  let since = 0;
  const alsoIn = new Set(later.filter((each) => each.is_straight_after));
  const followedInto = () =>
    later.filter((each) => [...ticked].some(({ stint }) => each.stints.includes(stint)));

  const periods = () => {
    const all = new Map([...ticked].flatMap((each) => each.periods.map((p) => [p.period, p])));
    return [...all.values()].sort((a, b) => a.period - b.period);
  };

  /** @param {Pick<Requests["correct"], "other_seat" | "learner" | "name">} who */
  async function correct(who) {
    const moved = [...ticked];
    const also_in = followedInto().flatMap((each) => (alsoIn.has(each) ? each.id : []));
    const work = { since, stints: moved.map(numberOf), also_in };
    const { seat, left_in } = await ask("correct", { ...at, ...who, ...work });
    dialog.close(true);
    await askAboutClash({ ...at, seat }, moved, isPrivate);
    tellOfTournaments(left_in);
  }

  /** @param {StintSummary} stint @param {number} place */
  function stintRow(stint, place) {
    const tick = () => {
      if (!ticked.delete(stint)) ticked.add(stint);
      since = 0;
      dialog.redraw();
    };
    const box = { type: "checkbox", set: { checked: ticked.has(stint) }, onchange: tick };
    const title = stints.length > 1 ? t("Device {number}", { number: place + 1 }) : nameOf(own);
    const about = h("span.person", null, h("b", null, title), summary(stint, isPrivate));
    return h("li", null, stints.length > 1 ? h("label", null, h("input", box), about) : about);
  }

  function fromWhen() {
    const [, ...later] = periods();
    /** @type {[number, string][]} */
    const options = later.map(({ period, round, together }) => [
      period,
      round ? t("From round {number}", { number: round }) : SINCE[together ?? "pairs"],
    ]);
    const choose = (/** @type {number} */ period) => {
      since = period;
      dialog.redraw();
    };
    return (
      later.length > 0 && choices(t("How much"), [[0, t("All of it")], ...options], since, choose)
    );
  }

  function laterLessons() {
    const rows = followedInto().map((each) => {
      const onchange = () => alsoIn.delete(each) || alsoIn.add(each);
      const box = h("input", { type: "checkbox", set: { checked: alsoIn.has(each) }, onchange });
      return h("li", { key: each.id }, h("label", null, box, WHEN.format(each.at)));
    });
    return (
      rows.length > 0 && [
        h("h3", null, t("Also in these later lessons, on the same device")),
        h("ul.people.stints", null, rows),
      ]
    );
  }

  function whoElse() {
    /** @type {(who: Name) => import("../../../lib/dom.js").Child} */
    const button = (who) => {
      const onclick = () => corrected(correct({ other_seat: who.seat, learner: who.learner }));
      return h("button", { disabled: !ticked.size, onclick }, nameOf(who));
    };
    const sorted = [...others].sort((a, b) => byName(nameOf(a), nameOf(b)));
    return [
      h("h3", null, t("It was really")),
      h(".name-grid", null, sorted.map(button)),
      h(
        "details",
        { open: !others.some(({ learner }) => learner) },
        h("summary", null, t("Someone else")),
        form(
          ({ name }) => corrected(correct({ name })),
          h(
            ".row.inline-form",
            null,
            textField(t("Name"), "name", { required: true }),
            h("button", { disabled: !ticked.size }, t("Save")),
          ),
        ),
      ),
    ];
  }

  /** @param {UnderName["corrections"][number]} correction */
  function undoRow({ number, source }) {
    const undo = async () => {
      const { left_in } = await ask("undo_correction", { room_id: at.room_id, number });
      dialog.close(true);
      tellOfTournaments(left_in);
    };
    return h(
      ".row.spread",
      { key: number },
      t("You moved work here from {name}.", { name: nameOf(source) }),
      h("button", { onclick: undo }, icon("undo"), t("Undo")),
    );
  }

  /** @type {Promise<unknown> | undefined} the correction, and any question that it leads to */
  let following;
  const corrected = (/** @type {Promise<unknown>} */ work) => {
    following = work.catch(() => {});
    return work;
  };
  /** @type {import("../../../ui/dialog.js").Dialog<boolean>} */
  const dialog = openDialog(
    question.title ?? t("This was really…"),
    ({ close }) =>
      h(
        ".dialog-body.stack",
        null,
        same
          ? h("button.primary", { onclick: () => [close(), same.run()] }, same.label)
          : corrections.map(undoRow),
        stints.length > 1 && h("h3", null, nameOf(own)),
        stints.length
          ? [
              h("ul.people.stints", null, stints.map(stintRow)),
              fromWhen(),
              laterLessons(),
              whoElse(),
            ]
          : h("p", null, t("Nobody has used this name in this lesson.")),
      ),
    "wide",
  );
  const isChanged = !!(await dialog.closed);
  await following;
  return isChanged;
}

/**
 * Where two pupils tapped each other's names, the first correction leaves both under one.
 * @param {At} at where the work has gone
 * @param {StintSummary[]} moved
 * @param {boolean} isPrivate
 */
async function askAboutClash(at, moved, isPrivate) {
  const found = await ask("under_name", at);
  const name = isPrivate ? found.own.name : found.own.shown;
  const came = found.stints.filter((each) => moved.map(numberOf).includes(each.stint));
  const about = (/** @type {StintSummary} */ other) =>
    !came.includes(other) && came.some((each) => overlap(each, other));
  if (!found.stints.some(about)) return toast(t("The work is now under {name}.", { name }));
  const title = t("Who else was in as {name}?", { name });
  const same = { label: t("Both were {name}", { name }), run() {} };
  await askWhoReally(at, { isPrivate, title, about, same }, found);
}

/** @param {string[]} names */
function tellOfTournaments(names) {
  if (!names.length) return;
  const tournaments = listed(names);
  toast(t("A result in {tournaments} could not be moved. Correct it there.", { tournaments }));
}

/** @param {StintSummary} stint */
const numberOf = ({ stint }) => stint;

/** @type {(a: StintSummary, b: StintSummary) => boolean} */
const overlap = (a, b) =>
  (a.is_here && b.is_here) ||
  a.periods.some((one) => b.periods.some((other) => one.period === other.period));

/**
 * Enough to tell one device's time from another's.
 * @param {StintSummary} stint
 * @param {boolean} isPrivate
 */
function summary({ periods, came_as }, isPrivate) {
  const named = (/** @type {Period} */ { round, together }) =>
    round ? t("Round {number}", { number: round }) : DURING[together ?? "pairs"];
  const ends = periods.filter((_, place) => !place || place === periods.length - 1);
  const answers = periods.reduce((sum, period) => sum + period.answers, 0);
  const latest = periods.filter((period) => period.latest).at(-1)?.latest;
  return h(
    "small",
    null,
    ends.map(named).join(" – ") || t("No work yet"),
    came_as && [" · ", t("Came in as {name}", { name: isPrivate ? came_as.name : came_as.shown })],
    isPrivate &&
      latest && [" · ", tn("{count} answer", "{count} answers", answers), " · ", maths(latest)],
  );
}

/**
 * @param {At} at the guest's seat
 * @param {() => unknown} done
 */
export function adoptButton(at, done) {
  const open = () =>
    openDialog(t("Add to the class"), ({ close }) => {
      const finish = () => [close(), done()];
      const adopt = () => ask("adopt_guest", at).then(finish);
      return h(
        ".dialog-body.stack",
        null,
        h("button.primary", { onclick: adopt }, t("Add as a new pupil")),
        h("p", null, t("Or, if they are on the list already:")),
        reallyButton(at, false, finish),
      );
    });
  return h("button", { onclick: open }, icon("plus"), t("Add to the class"));
}
