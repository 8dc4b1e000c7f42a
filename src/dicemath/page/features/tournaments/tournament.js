// A tournament, as its teacher projects it. It shows the leaders, and never the bottom of the table.

import { ask, Refused } from "../../lib/api.js";
import { keepAwake } from "../../lib/awake.js";
import { h, render } from "../../lib/dom.js";
import { byName } from "../../lib/names.js";
import { href } from "../../lib/router.js";
import { later } from "../../lib/timers.js";
import { t, tn } from "../../lib/words.js";
import { confetti } from "../../ui/confetti.js";
import { redrawDialogs } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { needsServer } from "../../ui/needs-server.js";
import { trouble } from "../../ui/trouble.js";
import { invite } from "../access/invite.js";
import { champions, isOpen, leaders, tables } from "./boards.js";
import { bracket } from "./bracket.js";
import { FORMATS } from "./formats.js";
import { openMenu, openRegister } from "./managing.js";
import { openPapers } from "./papers.js";
import { askAboutBell, askForResult, playAgain } from "./results.js";

/** @import {MatchView, Screens, TournamentView} from "../../generated/api.js" */
/**
 * @typedef {object} Desk what the screen's pieces draw from
 * @property {TournamentView} view
 * @property {{tournament_id: string}} at
 * @property {() => Promise<void>} reload
 */

const LOOK_EVERY = 2000;

/**
 * @param {HTMLElement} root
 * @param {Screens["tournament"]} first
 */
export function show(root, first) {
  /** @type {Desk} */
  const desk = { view: first, at: { tournament_id: first.id }, reload };
  let asked = 0;
  draw();
  keepAwake();
  later(keepLooking, LOOK_EVERY);

  async function reload() {
    const mine = ++asked;
    const view = await ask("watch_tournament", desk.at);
    if (mine !== asked) return; // a later answer is on its way
    if (view.winners.length && !desk.view.winners.length) confetti();
    desk.view = view;
    draw();
  }

  async function keepLooking() {
    try {
      if (!document.hidden) await reload();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.code === "not_found") return render(root, trouble(error));
    }
    later(keepLooking, LOOK_EVERY);
  }

  function draw() {
    const { view } = desk;
    // A correction, or a player who was away, may leave games of an earlier round to be played.
    const open = view.matches.filter((match) => isOpen(view, match));
    const now = (view.undecided && open.at(-1)?.round) || view.round;
    const playing = view.matches.filter((match) => match.round === now || open.includes(match));
    const onTap = (/** @type {MatchView} */ match) => askForResult(desk, match);
    const back = href(view.class_id ? `class/${view.class_id}` : "class");
    render(
      root,
      h(
        "header.row",
        null,
        h("a.button.round", { href: back, "aria-label": t("Back") }, icon("back")),
        h(
          ".grow",
          null,
          h("h1", null, view.name),
          h("p.muted", null, `${view.game} · ${FORMATS[view.format].title}`),
        ),
        h(
          "button",
          { onclick: () => openRegister(desk) },
          icon("people"),
          h("span.unseen-on-phones", null, t("Players")),
        ),
        h("button.round", { onclick: () => openMenu(desk), "aria-label": t("Menu") }, icon("menu")),
      ),
      view.winners.length > 0 && champions(view),
      !view.finished &&
        h(
          "section.felt.round-now",
          null,
          h("h2", null, heading(view, now)),
          view.round > 0 ? tables(view, playing, onTap) : entrants(view),
          h(".row.next-step", null, nextStep(view), devices(view)),
        ),
      view.finished && h(".row.next-step", null, nextStep(view)),
      view.format === "knockout" ? bracket(view, onTap) : leaders(view),
      h("p.muted.tie-breaks", null, view.tie_breaks),
    );
    redrawDialogs();
  }

  /** @param {TournamentView} view */
  function nextStep({ round, complete, finished, undecided, final_round, matches }) {
    const big = (/** @type {string} */ label, /** @type {() => unknown} */ onclick) =>
      h("button.primary.big", { key: `${round} ${label}`, onclick }, label);
    if (finished) return big(t("Certificates"), () => openPapers(desk));
    const drawn = matches.filter((match) => match.outcome && isOpen(desk.view, match));
    if (drawn.length) return big(t("Play again"), () => playAgain(desk, drawn));
    if (undecided) {
      return h(
        "button",
        { onclick: () => askAboutBell(desk) },
        icon("clock"),
        tn("Out of time for {count} game", "Out of time for {count} games", undecided),
      );
    }
    if (complete) return big(t("Finish"), () => ask("finish_tournament", desk.at).then(reload));
    const label =
      round + 1 === final_round
        ? t("Play the final")
        : t("Start round {number}", { number: round + 1 });
    return big(label, () => ask("pair_round", { ...desk.at, round }).then(reload));
  }

  /** @param {TournamentView} view */
  function devices({ code, to_seat }) {
    const gather = () => ask("gather_devices", desk.at).then(reload);
    if (!code) {
      const offer = h("button", { onclick: gather }, icon("devices"), t("Play on devices"));
      return needsServer(offer, null);
    }
    return [
      to_seat && h("button.primary", { onclick: gather }, t("Send them to their tables")),
      invite(code, true),
    ];
  }
}

/**
 * @param {TournamentView} view
 * @param {number} round
 */
function heading({ rounds, final_round, entrants }, round) {
  if (!round) return tn("{count} player", "{count} players", entrants.length);
  if (round === final_round) return t("The final");
  if (rounds && round <= rounds) return t("Round {number} of {rounds}", { number: round, rounds });
  return t("Round {number}", { number: round });
}

/** By name, since their own order is by strength. @param {TournamentView} view */
function entrants(view) {
  const here = view.entrants.filter(({ attendance }) => attendance === "here");
  here.sort((one, other) => byName(one.name, other.name));
  return h(
    "ul.entered",
    null,
    here.map(({ name, connected }) => h("li", null, connected && icon("devices"), name)),
  );
}
