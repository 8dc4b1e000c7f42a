// The teacher's private view: who is connected, who is stuck, and each attempt.

import { EXTRA_TIMES } from "../../features/lessons/extra-time.js";
import { stars } from "../../features/lessons/scores.js";
import { h } from "../../lib/dom.js";
import { byName, shortName } from "../../lib/names.js";
import { t, tn } from "../../lib/words.js";
import { choices, setting } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icon.js";
import { maths } from "../../ui/maths.js";
import { controls } from "./controls.js";
import { tables } from "./pairs.js";
import { theClock, theRoll } from "./pieces.js";
import { callOutPad, typeRoll } from "./projector.js";

/** @import {SeatView} from "../../generated/room.js" */
/** @import {Client} from "./client.js" */
/** @import {Board, Pupil, Tried} from "../../generated/classroom.js" */

const QUIET_FOR = 40_000; // with nothing right by then, a pupil counts as stuck

/**
 * @param {Client} client
 * @param {Board} board
 * @param {Pupil[]} pupils
 */
export function privateView(client, board, pupils) {
  const game = client.game;
  const seats = new Map(client.room.seats.map((seat) => [seat.seat, seat]));
  const isLate = game.phase === "open" && !client.before((game.opened_at ?? 0) + QUIET_FOR);
  const rows = pupils
    .flatMap((pupil) => {
      const seat = seats.get(pupil.seat);
      const stuck =
        game.phase === "open" && !!seat?.connected && (pupil.stuck || (isLate && !pupil.stars));
      return seat ? [{ seat, pupil: { ...pupil, stuck } }] : [];
    })
    .sort((a, b) => +b.seat.held - +a.seat.held || byName(a.seat.name, b.seat.name));
  const stuck = rows.filter(({ pupil }) => pupil.stuck);
  const connected = rows.filter(({ seat }) => seat.connected).length;
  return h(
    ".private-view",
    null,
    board.pairing
      ? tables(client, board.pairing)
      : h(
          ".class-desk",
          { tabindex: 0, role: "region", "aria-label": t("The class") },
          h(
            "section.felt",
            null,
            game.phase === "typing" ? typeRoll(client, board) : [theRoll(game), theClock(client)],
            game.together &&
              h(
                "p",
                null,
                tn(
                  "{count} right",
                  "{count} right",
                  game.together.race?.score ?? game.together.board?.crossed.length ?? 0,
                ),
              ),
            h(
              "p",
              null,
              tn("{count} connected", "{count} connected", connected),
              game.roll && [" · ", tn("{count} answered", "{count} answered", board.answered)],
            ),
          ),
          stuck.length > 0 && stuckNotice(client, stuck),
          callOutPad(client),
          h(
            "ul.pupil-cards",
            null,
            rows.map(({ seat, pupil }) => card(client, seat, pupil)),
          ),
        ),
    h(".class-foot", null, controls(client)),
  );
}

/**
 * @param {Client} client
 * @param {{seat: SeatView, pupil: Pupil}[]} stuck
 */
function stuckNotice(client, stuck) {
  const seats = stuck.filter(({ pupil }) => pupil.can_use_a_hint).map(({ seat }) => seat.seat);
  const names = stuck.map(({ seat }) => shortName(seat.name)).join(", ");
  return h(
    ".notice.stuck-list",
    null,
    h("p", null, t("Stuck: {names}", { names })),
    seats.length > 0 &&
      h(
        "button",
        { onclick: () => client.act("SendHint", { seats }) },
        icon("bulb"),
        t("Hint to all who are stuck"),
      ),
  );
}

/**
 * @param {Client} client
 * @param {SeatView} seat
 * @param {Pupil} pupil
 */
function card(
  client,
  { seat, name, held, connected },
  { attempts, stars: earned, stuck, extra_seconds, dice, hints, can_use_a_hint, right },
) {
  const notes = [
    !held ? t("Absent") : !connected && t("Not connected"),
    held && dice.length > 0 && t("Dice: {dice}", { dice: dice.join(" ") }),
    right > 0 && tn("{count} right", "{count} right", right),
    stuck && t("Stuck"),
    hints > 0 && tn("{count} hint", "{count} hints", hints),
    extra_seconds > 0 && t("+{seconds} s", { seconds: extra_seconds }),
  ];
  return h(
    "li.card",
    { key: seat, class: [stuck && "stuck", !connected && "away"] },
    h(
      "header",
      null,
      h(
        ".grow",
        null,
        h("h2", { title: name }, shortName(name)),
        h("small", null, earned > 0 && stars(earned), notes.filter(Boolean).join(" · ")),
      ),
      can_use_a_hint &&
        iconButton("bulb", t("Send {name} a hint", { name }), () =>
          client.act("SendHint", { seats: [seat] }),
        ),
      iconButton("clock", t("Extra time for {name}", { name }), () => askExtraTime(client, seat)),
    ),
    attempts.length > 0 && h("ol.attempts", null, attempts.map(attempt)),
  );
}

/** @param {Tried} tried */
function attempt({ typeset, refusal }) {
  return h(
    "li",
    { class: refusal && "wrong", title: refusal },
    icon(refusal ? "close" : "check"),
    h("span.unseen", null, refusal ? t("Wrong:") : t("Right:"), " "),
    maths(typeset),
  );
}

/**
 * @param {Client} client
 * @param {number} seat
 */
function askExtraTime(client, seat) {
  openDialog(client.nameOf(seat), ({ close }) => {
    const now = client.game.pupils?.find((pupil) => pupil.seat === seat)?.extra_seconds ?? 0;
    const give = async (/** @type {number} */ seconds) =>
      (await client.act("GiveTime", { seat, seconds })) || close();
    const help = t("In every round of this lesson. Only their own clock shows it.");
    return h(
      ".dialog-body",
      null,
      setting(t("Extra time"), help, choices(t("Extra time"), EXTRA_TIMES, now, give)),
    );
  });
}
