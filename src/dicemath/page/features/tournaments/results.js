// The teacher's dialogs for results: typing one, correcting one, and the bell.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { href } from "../../lib/router.js";
import { listed, t } from "../../lib/words.js";
import { stepper } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { tables } from "./boards.js";

/** @import {MatchView, Requests, Upset} from "../../generated/api.js" */
/** @import {Desk} from "./tournament.js" */
/** @typedef {Pick<Requests["type_result"], "outcome" | "walkover" | "draws">} Result */

/**
 * @param {Desk} desk
 * @param {MatchView} match
 */
function atMatch(desk, { round, table, first, second }) {
  const players = /** @type {[number, number]} */ ([first, second]);
  return { ...desk.at, round, table, players };
}

/**
 * @param {Desk} desk
 * @param {MatchView[]} drawn
 */
export async function playAgain(desk, drawn) {
  for (const match of drawn) await ask("replay_match", atMatch(desk, match));
  await desk.reload();
}

/**
 * @param {Desk} desk
 * @param {MatchView} match
 */
export function askForResult(desk, match) {
  const { view } = desk;
  const at = atMatch(desk, match);
  const players = at.players.map((player) => view.entrants[player]);
  const isKnockout = view.format === "knockout";
  /** @type {[Result, string | false][]} */
  const results = [
    [{ outcome: "first" }, t("{name} won", { name: players[0].name })],
    [{ outcome: "second" }, t("{name} won", { name: players[1].name })],
    [{ outcome: "draw" }, t("A draw")],
    [{ outcome: "not_played" }, !isKnockout && t("Not played")],
    ...players.map(({ name }, side) => {
      const outcome = side ? "second" : "first";
      const isOffered =
        players[1 - side].attendance !== "here" || (match.walkover && match.outcome === outcome);
      const label = isOffered && t("Walkover to {name}", { name });
      return /** @type {[Result, string | false]} */ ([{ outcome, walkover: true }, label]);
    }),
  ];
  const mayTakeBack =
    !view.finished &&
    (match.outcome || match.draws > 0) &&
    (isKnockout || match.round === view.round) &&
    players.every(({ attendance }) => attendance !== "withdrawn");
  const takenBack = { outcome: null, draws: match.draws - Number(!match.outcome) };

  const dialog = openDialog(t("Table {number}", { number: match.table }), ({ close }) => {
    /** @type {(result: Result, agreed?: number) => Promise<void>} */
    const type = async (result, agreed) => {
      const upset = await ask("type_result", { ...at, ...result, agreed });
      if (!upset) await desk.reload().then(() => close());
      else if (await agreesTo(desk, upset)) await type(result, upset.revision);
    };
    const again = () => playAgain(desk, [match]).then(() => close());
    const choice = (/** @type {[Result, string | false]} */ [result, label]) => {
      const isNow = result.outcome === match.outcome && !result.walkover === !match.walkover;
      return label && h("button", { "aria-pressed": isNow, onclick: () => type(result) }, label);
    };
    return h(
      ".dialog-body.stack",
      null,
      !match.outcome && h("p.muted", null, t("{name} starts.", { name: players[0].name })),
      results.map(choice),
      match.outcome === "draw" &&
        isKnockout &&
        h("button.primary", { onclick: again }, t("Play again")),
      mayTakeBack &&
        h(
          "button.quiet",
          { onclick: () => type(takenBack) },
          icon("undo"),
          t("Take the result back"),
        ),
      match.room &&
        h("a.button.quiet", { href: href(`room/${match.room}`) }, icon("eye"), t("Watch")),
    );
  });
  return dialog.closed;
}

/**
 * @param {Desk} desk
 * @param {Upset} upset
 */
function agreesTo({ view }, { games, champions }) {
  const names = (/** @type {number[]} */ players) =>
    listed(players.map((player) => view.entrants[player].name));
  const game = (/** @type {Upset["games"][0]} */ { round, players }) =>
    h("li", null, h("b", null, t("Round {number}", { number: round })), " ", names(players));
  return openDialog(t("Change this result?"), ({ close }) => [
    h(
      ".dialog-body.stack",
      null,
      champions.length > 0 &&
        h("p", null, t("This takes the title from {names}.", { names: names(champions) })),
      games.length > 0 && [
        h("p", null, t("These games will no longer count, and their places are played for again:")),
        h("ul.undone", null, games.map(game)),
      ],
    ),
    h(
      ".dialog-foot",
      null,
      h("button", { onclick: () => close(), autofocus: true }, t("Leave it as it is")),
      h("button.danger", { onclick: () => close(true) }, t("Change it")),
    ),
  ]).closed;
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
      desk.view.format !== "knockout" &&
        h("button", { onclick: settle("not_played") }, t("Count them as not played")),
      h("p.muted", null, t("To type a result, choose its table.")),
    );
  });
}

/** @param {Desk} desk */
export async function openResults(desk) {
  let round = desk.view.round;
  let matches = await ask("past_round", { ...desk.at, round });
  const turnTo = async (/** @type {number} */ wanted) => {
    matches = await ask("past_round", { ...desk.at, round: wanted });
    round = wanted;
    dialog.redraw();
  };
  const correct = (/** @type {MatchView} */ match) =>
    askForResult(desk, match).then(() => turnTo(Math.min(round, desk.view.round)));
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
