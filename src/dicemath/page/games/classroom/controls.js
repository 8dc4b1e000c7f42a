// The teacher's controls, which the projector and the private view both carry.

import { openOnAnotherDevice } from "../../features/access/handover.js";
import { changeRules } from "../../features/play/room/lobby.js";
import { openPeople } from "../../features/play/room/people.js";
import { ask } from "../../lib/api.js";
import { advances } from "../../lib/clicker.js";
import { h } from "../../lib/dom.js";
import { go, here, href, leaving, setAddress } from "../../lib/router.js";
import { t, tIn, tn } from "../../lib/words.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { gamesButton, playTogether } from "./games-menu.js";
import { pairUp, project } from "./pairs.js";
import { timeIsUp } from "./pieces.js";
import { formTeams } from "./teams.js";
import { ACTIVITIES } from "./together/together.js";
import { typedNamesButton } from "./typed-names.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {IconName} from "../../ui/icon.js" */
/** @import {Client} from "./client.js" */

/** The class's page opens a lesson so, and then one more tap starts the race. */
const cameToRace = () => here().query.has("race");

/**
 * What Space does now.
 * @param {Client} client
 * @returns {{label: string, run: () => unknown} | null}
 */
function nextStep(client) {
  const { phase, board, paired, number, rounds, together } = client.game;
  const { act } = client;
  const step = (/** @type {string} */ label, /** @type {() => unknown} */ run) => ({ label, run });
  if (client.room.paused && client.room.status !== "finished")
    return step(t("Carry on"), () => act("Resume"));
  if (together?.is_over) return step(t("Done"), () => act("PutAway"));
  if (paired || together) return null;
  if (cameToRace() && phase !== "open" && board?.present)
    return step(ACTIVITIES.race.title, () => playTogether(client, "race"));
  if (phase === "lobby") {
    if (cameToRace()) return null;
    return step(
      client.room.seats.some(({ held }) => held) ? t("Start") : t("Start without devices"),
      () => act("Start"),
    );
  }
  // Once the class's time is up, a habit of pressing Space must not cut anybody's extra time.
  if (phase === "open" && !(timeIsUp(client) && board?.present))
    return step(t("Show the answers"), () => closeRound(client));
  if (!board?.review) return null;
  if (board.review.slide === "line")
    return step(t("Show the ways"), () => act("Show", { slide: "ways" }));
  if (board.review.missed.includes(null)) return step(t("Reveal the rest"), () => act("Reveal"));
  return step(number < rounds ? t("Next round") : t("Finish"), () => act("NextRound"));
}

/**
 * This step stands where "Next round" did, so a second press of that, however late, lands on it.
 * It asks before it cuts anybody short.
 * @param {Client} client
 */
async function closeRound(client) {
  const { board, number } = client.game;
  if (!board) return;
  const working = board.present ? board.present - board.answered : +!board.called_out.length;
  if (working && !timeIsUp(client)) {
    const detail = board.present
      ? tn("{count} pupil is still working.", "{count} pupils are still working.", working)
      : t("Nothing has been called out yet.");
    if (!(await confirm(t("End this round now?"), detail, t("End the round")))) return;
  }
  const now = client.game;
  if (now.phase === "open" && now.number === number) await client.act("CloseRound");
}

/** More for the list of people. @param {Client} client */
export const people = (client) => h(".stack", null, formTeams(client), typedNamesButton(client));

/**
 * @param {Client} client
 * @param {KeyboardEvent} event
 */
export function onKey(client, event) {
  if (!client.room.host || !advances(event)) return;
  event.preventDefault();
  if (!event.repeat) nextStep(client)?.run();
}

/**
 * A clicked button does not keep the focus, or the next Space would press it again.
 * @param {MouseEvent} event
 */
function withholdFocus(event) {
  const button = /** @type {Element} */ (event.target).closest("main button");
  if (button && document.querySelector(".teacher-controls")) event.preventDefault();
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
const button = (name, label, onclick) => h("button", { key: label, onclick }, icon(name), label);

/** @param {Client} client */
export function controls(client) {
  if (!client.room.host) return null;
  // Adding the same listener again does nothing.
  document.addEventListener("mousedown", withholdFocus, { signal: leaving() });
  const { together, phase } = client.game;
  if (cameToRace() && (together || phase === "open")) setAddress(`room/${client.room.id}`);
  const next = nextStep(client);
  const key = client.room.paused ? "paused" : "next";
  return h(
    ".teacher-controls",
    { role: "group", "aria-label": t("Teacher's controls") },
    !client.game.pupils && button("eye", t("Private view"), () => offerPrivateView(client)),
    !client.room.paused && others(client),
    !next &&
      cameToRace() &&
      phase === "lobby" &&
      !client.game.paired &&
      h("button.primary.advance", { key: "waits", disabled: true }, ACTIVITIES.race.title),
    next &&
      h(
        "button.primary.advance",
        { key, onclick: next.run, autofocus: client.room.paused },
        next.label,
        h("kbd", { "aria-hidden": true }, tIn("the key", "Space")),
      ),
  );
}

/**
 * @param {Client} client
 * @returns {Child}
 */
function others(client) {
  const { act, room } = client;
  const { phase, board, together } = client.game;
  if (together?.is_over)
    return button("play", ACTIVITIES[together.kind].again, () =>
      playTogether(client, together.kind),
    );
  if (together)
    return [
      together.kind === "board" && clockButtons(client),
      timeIsUp(client) && board?.present
        ? button("next", t("Don't wait"), () => act("CloseRound"))
        : button("close", t("Finish"), () => finishTogether(client)),
    ];
  if (board?.pairing) {
    const { game, tables } = board.pairing;
    return [
      tables.some((each) => each.room === client.local.projected) &&
        button("grid", t("All tables"), () => project(client, null)),
      button("close", t("Stop all tables"), () => ask("stop_pairs", { room_id: room.id })),
      button("people", t("Pair again"), () => pairUp(client, game)),
    ];
  }
  if (phase === "lobby") {
    return [
      button("rules", t("House rules"), () => changeRules(client)),
      button("people", t("Pupils and teams"), () => openPeople(client, () => people(client))),
      client.game.pupils && typedNamesButton(client),
      gamesButton(client),
    ];
  }
  if (phase === "open") {
    return [
      clockButtons(client),
      !nextStep(client) && button("next", t("Don't wait"), () => act("CloseRound")),
    ];
  }
  if (phase === "finished") {
    // "Report" stands where "Finish" did, so that a second press starts no new lesson.
    return [
      h("button.primary", { onclick: () => playAgain(client) }, icon("play"), t("Play again")),
      gamesButton(client),
      button("grid", t("Report"), () => offerReport(client)),
    ];
  }
  return (
    board?.review?.slide === "ways" && [
      button("back", t("Number line"), () => act("Show", { slide: "line" })),
      board.review.missed.includes(null) && button("next", t("Skip"), () => act("NextRound")),
    ]
  );
}

/** @param {Client} client */
function clockButtons({ game, act }) {
  const add = () => act("AddTime");
  if (game.deadline === null) return button("clock", t("Last 30 s"), add);
  return [
    h("button", { "aria-label": t("Add 30 seconds"), onclick: add }, icon("plus"), t("30 s")),
    button("clock", t("No clock"), () => act("StopClock")),
  ];
}

/** @param {Client} client */
async function finishTogether(client) {
  const number = client.game.together?.number;
  if (!(await confirm(t("End this round now?"), t("Every answer so far is kept."), t("End it"))))
    return;
  const now = client.game.together;
  if (now?.number === number && !now?.is_over) await client.act("CloseRound");
}

/**
 * More for the menu.
 * @param {Client} client
 * @param {() => void} close
 */
export function menu(client, close) {
  const { phase, board, paired, together } = client.game;
  const isOpen = together ? together.kind === "board" && !together.is_over : phase === "open";
  const item = (
    /** @type {IconName} */ name,
    /** @type {string} */ label,
    /** @type {() => unknown} */ run,
  ) => button(name, label, () => [close(), run()]);
  const typeOne = () => {
    client.local.callingOut = !client.local.callingOut;
    client.redraw();
  };
  const finish = async () =>
    (await confirm(t("End the lesson now?"), t("Every answer so far is kept."), t("End it"))) &&
    client.act("Finish");
  return (
    client.room.host && [
      isOpen &&
        !!board?.present &&
        item(
          "edit",
          client.local.callingOut ? t("Put the keypad away") : t("Type a called-out answer"),
          typeOne,
        ),
      phase === "closed" && !paired && !together && gamesButton(client, close),
      client.room.status !== "waiting" && item("grid", t("Report"), () => offerReport(client)),
      phase !== "finished" && item("flag", t("End the lesson"), finish),
    ]
  );
}

/** @param {Client} client */
async function playAgain({ room }) {
  const { id } = await ask("teach_again", { room_id: room.id });
  go(here().query.has("private") ? `room/${id}?private` : `room/${id}`);
}

/** @param {Client} client */
async function offerReport({ room, game }) {
  const warning = t(
    "The report shows each pupil's stars and mistakes. Turn the projector off first.",
  );
  if (game.pupils || (await confirm(t("Is this screen private?"), warning, t("Show the report")))) {
    go(`report/${room.id}`);
  }
}

/** @param {Client} client */
function offerPrivateView({ room }) {
  const address = `room/${room.id}?private`;
  openDialog(t("Can the class see this screen?"), ({ close }) => [
    h(
      ".dialog-body",
      null,
      h(
        "p",
        null,
        t(
          "The private view names who is stuck, and shows every attempt. Freeze or turn off the projector first, or take it to your phone.",
        ),
      ),
    ),
    h(
      ".dialog-foot",
      null,
      h(
        "button",
        { autofocus: true, onclick: () => [close(), openOnAnotherDevice(address, room.id)] },
        icon("devices"),
        t("On my phone"),
      ),
      h(
        "a.button",
        { href: href(address), target: "_blank", onclick: () => close() },
        icon("eye"),
        t("Show it here"),
      ),
    ),
  ]);
}
