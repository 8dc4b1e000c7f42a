// The teacher's dialogs: results, the register, the bell and the private standings.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { go, href } from "../../lib/router.js";
import { t, tIn } from "../../lib/words.js";
import { choices, setting, stepper } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { languageButton } from "../../ui/language.js";
import { aidsButton } from "../learners/aid-switches.js";
import { tables } from "./boards.js";
import { Entries } from "./entries.js";
import { openPapers } from "./papers.js";
import { standingsTable } from "./standings.js";

/** @import {EntrantView, MatchView} from "../../generated/api.js" */
/** @import {Desk} from "./tournament.js" */

/** @type {[EntrantView["attendance"], string][]} */
const ATTENDANCE = [
  ["here", tIn("in the register", "Here")],
  ["away", tIn("in the register", "Away")],
  ["withdrawn", t("Withdrawn")],
];

/**
 * @param {Desk} desk
 * @param {MatchView} match
 */
export function askForResult(desk, match) {
  const { view } = desk;
  const at = { ...desk.at, round: match.round, table: match.table };
  const name = (/** @type {number | null} */ player) => view.entrants[player ?? 0].name;
  /** @type {[MatchView["outcome"], string][]} */
  const outcomes = [
    ["first", t("{name} won", { name: name(match.first) })],
    ["second", t("{name} won", { name: name(match.second) })],
    ["draw", t("A draw")],
    ["not_played", t("Not played")],
  ];
  const dialog = openDialog(t("Table {number}", { number: match.table }), ({ close }) => {
    const done = () => desk.reload().then(() => close());
    const type = (/** @type {MatchView["outcome"]} */ outcome) =>
      ask("type_result", { ...at, outcome }).then(done);
    const isNow = match.round === view.round;
    return h(
      ".dialog-body.stack",
      null,
      !match.outcome && h("p.muted", null, t("{name} starts.", { name: name(match.first) })),
      outcomes.map(([outcome, label]) =>
        h(
          "button",
          { "aria-pressed": outcome === match.outcome, onclick: () => type(outcome) },
          label,
        ),
      ),
      match.outcome === "draw" &&
        view.format === "knockout" &&
        h("button.primary", { onclick: () => ask("replay_match", at).then(done) }, t("Play again")),
      match.outcome &&
        isNow &&
        h("button.quiet", { onclick: () => type(null) }, icon("undo"), t("Take the result back")),
      match.room &&
        h("a.button.quiet", { href: href(`room/${match.room}`) }, icon("eye"), t("Watch")),
    );
  });
  return dialog.closed;
}

/** @param {Desk} desk */
export function askAboutBell(desk) {
  const at = { ...desk.at, round: desk.view.round };
  openDialog(t("Out of time"), ({ close }) => {
    const settle = (/** @type {"by_score" | "not_played"} */ unfinished) => () =>
      ask("end_round", { ...at, unfinished })
        .then(desk.reload)
        .then(() => close());
    return h(
      ".dialog-body.stack",
      null,
      h("p", null, t("Unfinished games are kept. You can leave now, and carry on another day.")),
      desk.view.matches.some(({ outcome, room }) => room && !outcome) &&
        h("button", { onclick: settle("by_score") }, t("Go by the scores as they stand")),
      h("button", { onclick: settle("not_played") }, t("Count them as not played")),
      h("p.muted", null, t("To type a result, choose its table.")),
    );
  });
}

/** @param {Desk} desk */
export function openRegister(desk) {
  const mark = (/** @type {Record<number, EntrantView["attendance"]>} */ attendance) =>
    ask("take_register", { ...desk.at, attendance }).then(desk.reload);
  openDialog(t("Players"), () => {
    const players = desk.view.entrants.map((e, number) => ({ ...e, name: e.own_name, number }));
    players.sort((one, other) => one.name.localeCompare(other.name));
    const staying = players.filter(({ attendance }) => attendance !== "withdrawn");
    const byDevice = () =>
      mark(Object.fromEntries(staying.map((p) => [p.number, p.connected ? "here" : "away"])));
    return [
      h(
        ".dialog-body",
        null,
        h(
          "p.muted",
          null,
          t("Those who are away are left out of the next round, and can come back."),
        ),
        players.map(({ name, number, attendance }) =>
          setting(
            [shortName(name)],
            null,
            choices(name, ATTENDANCE, attendance, (chosen) => mark({ [number]: chosen })),
          ),
        ),
      ),
      h(
        ".dialog-foot",
        null,
        players.some(({ connected }) => connected) &&
          h("button", { onclick: byDevice }, icon("devices"), t("Only those connected")),
        h("button", { onclick: () => addLatecomers(desk) }, icon("plus"), t("Add players")),
      ),
    ];
  });
}

/** @param {Desk} desk */
async function addLatecomers(desk) {
  const candidates = await ask("latecomers", desk.at);
  const entries = new Entries(
    candidates,
    () => dialog.redraw(),
    () => false,
  );
  const add = () =>
    ask("add_entrants", { ...desk.at, ...entries.chosen })
      .then(desk.reload)
      .then(() => dialog.close());
  const dialog = openDialog(t("Add players"), () => [
    h(".dialog-body.stack", null, entries.draw()),
    h(".dialog-foot", null, h("button.primary", { onclick: add }, t("Add"))),
  ]);
}

/** @param {Desk} desk */
export function openMenu(desk) {
  openDialog(t("Menu"), ({ close }) => {
    const { round, finished, undecided, complete, format, name, class_id } = desk.view;
    const item = (
      /** @type {import("../../ui/icon.js").IconName} */ picture,
      /** @type {string} */ label,
      /** @type {() => unknown} */ action,
    ) => h("button", { onclick: () => [close(), action()] }, icon(picture), label);
    const at = { ...desk.at, round };
    const erase = async () => {
      const detail = t(
        "Its results go from every player's record, and ratings are worked out again.",
      );
      if (!(await confirm(t("Delete {name}?", { name }), detail, t("Delete")))) return;
      await ask("delete_tournament", desk.at);
      go(class_id ? `class/${class_id}` : "class", { replace: true });
    };
    return h(
      ".dialog-body.stack",
      null,
      round > 0 && [
        item("print", t("Print"), () => openPapers(desk)),
        item("edit", t("Correct a result"), () => openResults(desk)),
        item("eye", t("Full standings"), () => openStandings(desk)),
        undecided > 0 &&
          item("undo", t("Undo this round"), () => ask("unpair_round", at).then(desk.reload)),
        (finished || (complete && format === "swiss")) &&
          item("plus", t("Play another round"), () => ask("pair_round", at).then(desk.reload)),
        !finished &&
          !complete &&
          item("flag", t("Finish early"), () =>
            ask("finish_tournament", desk.at).then(desk.reload),
          ),
      ],
      languageButton("", close),
      aidsButton("", close),
      item("bin", t("Delete the tournament"), erase),
    );
  });
}

/** @param {Desk} desk */
async function openResults(desk) {
  let round = desk.view.round;
  let matches = await ask("past_round", { ...desk.at, round });
  const turnTo = async (/** @type {number} */ wanted) => {
    matches = await ask("past_round", { ...desk.at, round: wanted });
    round = wanted;
    dialog.redraw();
  };
  const correct = (/** @type {MatchView} */ match) =>
    askForResult(desk, match).then(() => turnTo(round));
  const show = (/** @type {number} */ number) => t("Round {number}", { number });
  const dialog = openDialog(
    t("Correct a result"),
    () =>
      h(
        ".dialog-body.stack",
        null,
        stepper(t("Round"), round, { min: 1, max: desk.view.round, show }, turnTo),
        tables(desk.view, matches, correct),
      ),
    "wide",
  );
}

/** @param {Desk} desk */
async function openStandings(desk) {
  const warning = t(
    "They show everyone's place and rating. Take this screen off the projector first.",
  );
  if (!(await confirm(t("Full standings"), warning, t("Show them")))) return;
  const { places, ratings } = await ask("private_standings", desk.at);
  const heads = [
    tIn("in the standings", "Place"),
    t("Name"),
    t("Points"),
    t("Tie-break"),
    tIn("how many games", "Won"),
    tIn("how many games", "Drawn"),
    tIn("how many games", "Lost"),
    t("Rating"),
  ];
  const rows = places.map(({ place, entrant, points, tie_break, won, drawn, lost }) => [
    place,
    shortName(desk.view.entrants[entrant].own_name),
    ...[points, tie_break, won, drawn, lost],
    ratings[entrant],
  ]);
  openDialog(
    t("Full standings"),
    () =>
      h(
        ".dialog-body",
        { tabindex: 0, role: "region", "aria-label": t("Full standings") },
        standingsTable(
          heads,
          rows.map((row) =>
            h(
              "tr",
              null,
              row.map((cell) => h("td", null, cell)),
            ),
          ),
        ),
      ),
    "wide",
  );
}
