// The teacher's dialogs: the register, the menu and the private standings.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { byName, shortName } from "../../lib/names.js";
import { go } from "../../lib/router.js";
import { t, tIn } from "../../lib/words.js";
import { choices, setting } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { languageButton } from "../../ui/language.js";
import { aidsButton } from "../learners/aid-switches.js";
import { Entries } from "./entries.js";
import { openPapers } from "./papers.js";
import { openResults } from "./results.js";
import { standingsTable } from "./standings.js";

/** @import {EntrantView} from "../../generated/api.js" */
/** @import {Desk} from "./tournament.js" */

/** @type {[EntrantView["attendance"], string][]} */
const ATTENDANCE = [
  ["here", tIn("in the register", "Here")],
  ["away", tIn("in the register", "Away")],
  ["withdrawn", t("Withdrawn")],
];

/** @param {Desk} desk */
export function openRegister(desk) {
  const mark = (/** @type {Record<number, EntrantView["attendance"]>} */ attendance) =>
    ask("take_register", { ...desk.at, attendance }).then(desk.reload);
  openDialog(t("Players"), () => {
    const players = desk.view.entrants.map((e, number) => ({ ...e, name: e.own_name, number }));
    players.sort((one, other) => byName(one.name, other.name));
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
          desk.view.cup.length
            ? t("The game of one who is away waits for them. One who withdraws gives a walkover.")
            : t("Those who are away are left out of the next round, and can come back."),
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
        !desk.view.finished &&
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
    h(
      ".dialog-body.stack",
      null,
      desk.view.cup.length > 0 &&
        h(
          "p.muted",
          null,
          t("A latecomer takes a bye's place during round 1, or else joins the plate."),
        ),
      entries.draw(),
    ),
    h(".dialog-foot", null, h("button.primary", { onclick: add }, t("Add"))),
  ]);
}

/** @param {Desk} desk */
export function openMenu(desk) {
  openDialog(t("Menu"), ({ close }) => {
    const { round, finished, undecided, complete, format, name, class_id, lesson } = desk.view;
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
          !finished &&
          item("undo", t("Undo this round"), () => ask("unpair_round", at).then(desk.reload)),
        (format === "swiss" ? finished || complete : finished && !complete) &&
          item("plus", t("Play another round"), () => ask("pair_round", at).then(desk.reload)),
        !finished &&
          !complete &&
          item("flag", t("Finish early"), () =>
            ask("finish_tournament", desk.at).then(desk.reload),
          ),
      ],
      lesson && item("devices", t("Back to the lesson"), () => go(`room/${lesson}`)),
      languageButton("", close),
      aidsButton("", close),
      item("bin", t("Delete the tournament"), erase),
    );
  });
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
