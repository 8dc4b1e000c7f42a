// The page of a room: the frame that every game is drawn in.

import { advances } from "../../../lib/clicker.js";
import { h, isFreeKey, loadStyle, render, scope } from "../../../lib/dom.js";
import { asset, go, here, leaving } from "../../../lib/router.js";
import { keepToastsBelow } from "../../../lib/voice.js";
import { t } from "../../../lib/words.js";
import { redrawDialogs } from "../../../ui/dialog.js";
import { icon } from "../../../ui/icon.js";
import { trouble } from "../../../ui/trouble.js";
import { waitToBeLetIn } from "../../access/waiting.js";
import { bar } from "./bar.js";
import { RoomClient } from "./client.js";
import { followOn } from "./following.js";
import { tellHonours } from "./honours-news.js";
import { lobby } from "./lobby.js";
import { ownPlace } from "./own-place.js";
import { seatRequest } from "./people.js";
import { hasScore, withVerdict } from "./score-link.js";
import { seatAids } from "./seat-aids.js";
import { mindNewcomer } from "./tutorial.js";

/** @import {Screens} from "../../../generated/api.js" */

const AFTER_THE_FANFARE = 3000;

/**
 * @param {HTMLElement} root
 * @param {Screens["room"]} data
 */
export async function show(root, data) {
  const signal = leaving();
  const folder = asset(`games/${data.info.name}`);
  scope(`game-${data.info.name}`);
  /** @type {[import("./client.js").GameScreen, unknown]} */
  const [view] = await Promise.all([import(`${folder}/view.js`), loadStyle(`${folder}/style.css`)]);
  if (signal.aborted) return;
  const isPrivate = here().query.has("private");
  const client = new RoomClient(data.id, data.info, draw, { private: isPrivate });
  signal.addEventListener("abort", () => client.close());
  /** @type {{room: import("../../../generated/room.js").RoomView | null, game: unknown}} */
  let before = { room: null, game: null };

  const place = ownPlace(data.id, draw);
  const mindAids = seatAids(data.id, draw);

  document.addEventListener(
    "keydown",
    (event) => {
      if (!client.room || !isFreeKey(event)) return;
      if (!client.room.paused) view.onKey?.(client, event);
      else if (client.mayPause && advances(event)) {
        event.preventDefault();
        if (!event.repeat) client.act("Resume");
      }
    },
    { signal },
  );
  draw();

  function draw() {
    if (signal.aborted) return;
    const { room, game, connection } = client;
    if (connection.closed) return shutOut(connection.closed);
    const offline =
      !connection.online &&
      h("p.banner.offline", { role: "alert" }, t("You're offline. Trying to get back…"));
    if (!room) return render(root, offline, h("h1.waiting", null, t("Getting the dice")));
    mindAids(room);
    followOn(room, before.room, data.info.host_in_charge);
    const banner = offline || seatRequest(client) || view.banner?.(client);
    render(root, bar(client, view), banner, tournament(), screen());
    keepToastsBelow(root.querySelector(".banner"));
    redrawDialogs();
    if (room.status === "finished" && before.room?.status !== "finished")
      tellHonours(client, AFTER_THE_FANFARE);
    const last = before.game;
    before = { room, game };
    if (game !== last) view.narrate?.(client, last);
    mindNewcomer(client, view);
  }

  /** Between games, when there is room for it; during one, only that it has been given up. */
  function tournament() {
    const { status, parent, mine, host } = client.room;
    const resting = parent
      ? status === "finished"
      : data.info.host_in_charge && status !== "playing";
    const isPlayer = mine.length > 0 && !host && (resting || parent !== null);
    return isPlayer && place(resting ? client.game : "playing", resting);
  }

  /** @param {import("../../../lib/api.js").Refusal} refusal */
  function shutOut(refusal) {
    const { parent, code, asking_for = null } = before.room ?? {};
    const isOut = ["removed", "not_member"].includes(refusal.code);
    if (isOut && parent) return go(`room/${parent}`, { replace: true });
    if (refusal.code === "removed") waitToBeLetIn();
    if (!isOut || asking_for === null) return render(root, trouble(refusal));
    const message = t("The host didn't give you that seat.");
    render(root, trouble({ ...refusal, message }, data.info.late_joining ? code : null));
  }

  function screen() {
    if (client.room.status === "waiting") return (view.lobby ?? lobby)(client);
    if (client.room.has_score_to_beat && hasScore(client) && !view.isStillAsking?.(client))
      return withVerdict(client, () => view.draw(client));
    return client.room.paused && client.room.status === "playing"
      ? (view.paused ?? paused)(client)
      : view.draw(client);
  }

  /** The dice are hidden, so that a pause is no time to think. */
  function paused() {
    return h(
      "section.felt.paused",
      null,
      h("h2", null, t("Paused")),
      h("h3", null, whoPaused(client)),
      h("p", null, t("The clocks have stopped, and the dice are hidden.")),
      client.mayPause
        ? h(
            "button.primary.big",
            { autofocus: true, onclick: () => client.act("Resume") },
            icon("play"),
            t("Carry on"),
          )
        : h("p.waiting", null, t("Waiting for play to carry on")),
    );
  }
}

/** @param {import("./client.js").AnyClient} client */
function whoPaused(client) {
  const { paused_by: seat, host, parent } = client.room;
  if (seat === null ? host : client.holds(seat)) return t("You paused the game.");
  if (seat !== null) return t("{name} paused the game.", { name: client.nameOf(seat) });
  return parent ? t("Your teacher paused the game.") : t("The host paused the game.");
}
