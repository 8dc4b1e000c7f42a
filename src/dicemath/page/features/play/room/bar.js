// The top bar of a room, and its menu.

import { h } from "../../../lib/dom.js";
import { shortName } from "../../../lib/names.js";
import { household } from "../../../lib/playing.js";
import { href } from "../../../lib/router.js";
import { setSound, soundIsOn } from "../../../lib/sound.js";
import { t } from "../../../lib/words.js";
import { setting, toggle } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { icon, iconButton } from "../../../ui/icon.js";
import { languageButton } from "../../../ui/language.js";
import { aidsButton } from "../../learners/aid-switches.js";
import { face } from "../../learners/who.js";
import { openPeople } from "./people.js";
import { showRules } from "./rules.js";
import { hasScore, sendScore } from "./score-link.js";
import { teach } from "./tutorial.js";

/** @import {AnyClient, GameScreen} from "./client.js" */

/**
 * @param {AnyClient} client
 * @param {GameScreen} view
 */
export function bar(client, view) {
  const { room } = client;
  const onJourney = !!room.level;
  const [home, label] = room.parent
    ? [href(`room/${room.parent}`), t("Back to the class")]
    : onJourney
      ? [href("journey"), t("Back to the map")]
      : [href(""), t("Front page")];
  return h(
    ".bar",
    null,
    h(
      "a.button.round",
      { href: home, "aria-label": label, title: label },
      icon(room.parent || onJourney ? "back" : "home"),
    ),
    h(
      "h1",
      null,
      room.status === "waiting" && !view.lobby ? client.info.title : view.heading(client),
    ),
    whoseGo(client),
    !room.mine.length && !room.host && onlooker(client),
    room.status === "playing" && !room.paused && view.tools?.(client),
    client.mayPause &&
      !view.needsNoPause &&
      room.status === "playing" &&
      !room.paused &&
      iconButton("pause", t("Pause"), () => client.act("Pause")),
    hasScore(client) && iconButton("share", t("Beat my score"), () => sendScore(client)),
    iconButton("menu", t("Menu"), () => openMenu(client, view)),
  );
}

/** The learner whose record this game adds to. @param {AnyClient} client */
function whoseGo({ room }) {
  const seat = room.mine.length === 1 && room.seats.find(({ seat }) => seat === room.mine[0]);
  const learner = household().learners.find(({ id }) => seat && id === seat.learner);
  return (
    learner &&
    h(
      "p.whose-go",
      { title: learner.name },
      face(learner),
      h("span", null, shortName(learner.name)),
    )
  );
}

/** A lesson takes pupils at any time, so one without a seat can choose again. @param {AnyClient} client */
function onlooker({ room, info }) {
  const isAsking = room.asking_for !== null;
  if (!info.late_joining || !room.code)
    return h("span.tag", null, isAsking ? t("Asking the host…") : t("Watching"));
  return h(
    "a.button.primary",
    { href: href(`join/${room.code}`) },
    isAsking ? t("Not me") : t("Join in"),
  );
}

/**
 * @param {AnyClient} client
 * @param {GameScreen} view
 */
function openMenu(client, view) {
  openDialog(t("Menu"), ({ close, redraw }) => {
    const then = (/** @type {() => unknown} */ next) => () => {
      close();
      next();
    };
    const sound = (/** @type {boolean} */ on) => {
      setSound(on);
      redraw();
    };
    return h(
      ".dialog-body.stack",
      null,
      view.tutorial &&
        h("button", { onclick: then(() => teach(client, view)) }, icon("help"), t("How to play")),
      client.info.standalone &&
        !client.room.level &&
        (client.room.host || !client.info.private_roster) &&
        h(
          "button",
          { onclick: then(() => openPeople(client, () => view.people?.(client))) },
          icon("people"),
          t("People and join code"),
        ),
      client.info.standalone &&
        !client.info.host_in_charge &&
        h("button", { onclick: then(() => showRules(client)) }, icon("rules"), t("House rules")),
      view.menu?.(client, close),
      languageButton("", close),
      aidsButton("", close),
      setting(t("Sound"), null, toggle(t("Sound"), soundIsOn(), sound)),
    );
  });
}
