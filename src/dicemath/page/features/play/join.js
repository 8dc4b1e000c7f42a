// Joining: the code, and then a name or a seat.

import { ask, reasonFor } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { remember } from "../../lib/memory.js";
import { shortName } from "../../lib/names.js";
import { household, me, playAs, playing } from "../../lib/playing.js";
import { go, here, setAddress } from "../../lib/router.js";
import { t, tIn } from "../../lib/words.js";
import { form, textField, withText } from "../../ui/controls.js";
import { icon } from "../../ui/icon.js";
import { marker } from "../../ui/marker.js";
import { hasServer, needsServer } from "../../ui/needs-server.js";
import { isCard, signIn } from "../access/login-card.js";
import { face } from "../learners/who.js";

/** @import {Invitation, LearnerSummary, OfferedSeat, Requests, Screens} from "../../generated/api.js" */

const WATCH = -1;
const ROUND_CODE = /^\p{L}{3,4}\p{N}{4}$/u;
const RECOVERY_LENGTH = 16;
const FITS_LARGE = 9; // characters, in the field on a phone
const LONG_WORD = /\p{L}{11}|\p{L}{8} \p{L}\./u; // which would break on a phone's button

/**
 * @param {HTMLElement} root
 * @param {Screens["join"]} data
 */
export function show(root, data) {
  let code = data.code;
  let name = me().name;
  let trouble = "";
  /** @type {Invitation | null} */
  let invitation = null;

  // A login card's QR code carries its code in the fragment.
  const scanned = here().fragment;
  if (scanned) setAddress("join");
  if (scanned || code) knock(scanned || code);
  else draw();

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    trouble = await work().then(() => "", reasonFor);
    draw();
  }

  /** @param {string} typed any kind of code: each has a shape of its own */
  function knock(typed) {
    code = typed;
    attempt(async () => {
      if (hasServer() && isCard(code)) return signIn(code);
      const bare = code.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
      if (ROUND_CODE.test(bare)) return go(`play/powers,rows?${new URLSearchParams({ code })}`);
      if (!hasServer()) return go(`join/${encodeURIComponent(bare)}`); // which says how to get one
      if (bare.length === RECOVERY_LENGTH)
        return go(`recover#${new URLSearchParams({ typed: code })}`);
      const found = await ask("invitation", { code });
      const { room, expected, seated_as } = found;
      // In a lesson it always asks, since the next pupil may have been given the device.
      if (room && !seated_as) return go(`room/${room}`, { replace: true });
      invitation = found;
      if (seated_as) name = "";
      else if (expected.length === 1 && expected[0] === playing()?.id)
        await enter({ learner: expected[0] });
    });
  }

  /** @param {Omit<Requests["join"], "code">} arrival */
  async function enter(arrival) {
    const { id } = await ask("join", { ...arrival, code });
    if (arrival.name && !arrival.learner) remember("name", arrival.name);
    go(`room/${id}`, { replace: true });
  }

  /**
   * @param {number | null} seat
   * @param {string} [as] under any name but the present learner's, they come as a guest
   */
  function join(seat, as = name) {
    const isMe = as === playing()?.name && !invitation?.seats.some(({ listed }) => listed);
    const leaving = invitation?.seated_as?.seat;
    attempt(() => enter({ name: as, seat, leaving, learner: isMe ? me().learner : null }));
  }

  function draw() {
    const step = !invitation ? askCode() : askWho(invitation);
    render(root, h("section.card.stack.narrow", null, step));
  }

  /** Whoever it is in the lesson as, and those of the class whose cards it holds. @param {Invitation} invitation */
  function signedIn({ room, expected, seated_as }) {
    const button = (/** @type {LearnerSummary} */ learner) => {
      const choose = () => playAs(learner).then(() => enter({ learner: learner.id }));
      return h("button.big", { onclick: () => attempt(choose) }, face(learner), learner.name);
    };
    const carryOn = () => go(`room/${room}`, { replace: true });
    return [
      seated_as &&
        h(
          "button.primary.big",
          { onclick: carryOn },
          t("Carry on as {name}", { name: shortName(seated_as.name) }),
        ),
      household()
        .learners.filter(({ id }) => expected.includes(id) && id !== seated_as?.learner)
        .map(button),
    ];
  }

  function askCode() {
    const props = {
      class: `code huge join-field${code.length > FITS_LARGE ? " long" : ""}`,
      value: code,
      oninput: withText((text) => {
        code = text;
        draw();
      }),
      autocapitalize: "characters",
      spellcheck: "false",
      required: true,
      autofocus: true,
    };
    return [
      h("h1", null, t("Type a code")),
      form(
        (fields) => knock(fields.code),
        h(
          ".stack",
          null,
          textField(t("Any dicemath code"), "code", props),
          said(),
          h("button.primary.big", null, t("Next")),
          needsServer(
            h(
              "p.muted",
              null,
              t("From a screen, a login card or a worksheet; or a recovery code."),
            ),
          ),
        ),
      ),
    ];
  }

  /** @param {Invitation} invitation */
  function askWho(invitation) {
    const { title, host_in_charge, locked, gives_names, has_space, seats } = invitation;
    const teams = invitation.teams && !host_in_charge; // a lesson's are made once everyone is in
    if (locked) {
      return [
        h("h1", null, t("This game is locked")),
        signedIn(invitation),
        h("p", null, t("Ask the host to unlock it.")),
        h("button", { onclick: () => knock(code) }, t("Try again")),
      ];
    }
    const listed = seats.filter((seat) => seat.listed);
    const others = seats.filter((seat) => !seat.listed);
    const oninput = withText((text) => {
      name = text;
    });
    const byName = form(
      () => join(has_space ? null : WATCH),
      h(
        ".stack",
        null,
        gives_names
          ? h("p", null, t("You'll get a surprise name!"))
          : textField(t("Your name"), "name", { value: name, oninput, autofocus: !listed.length }),
        !listed.length && said(),
        has_space
          ? h("button.primary.big", null, t("Join"))
          : h("button.primary.big", null, icon("eye"), t("Watch")),
      ),
    );
    const hasTeams = teams && others.length > 0;
    return [
      h("h1", null, listed.length ? t("Tap your name") : title),
      signedIn(invitation),
      listed.length > 0 && [said(), seatButtons(listed, (seat) => attempt(() => enter({ seat })))],
      !has_space &&
        !teams &&
        h("p", null, t("There's no free seat in this game, but you can watch.")),
      listed.length
        ? h("details", null, h("summary", null, t("My name isn't here")), byName)
        : byName,
      hasTeams && [h("h2", null, t("Or join a team")), seatButtons(others, join)],
      has_space &&
        !host_in_charge &&
        h("button", { onclick: () => join(WATCH) }, icon("eye"), t("Just watch")),
      others.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, t("I was playing on another device")),
          h("p", null, t("Tap your name, and the host can let you back in.")),
          seatButtons(others, (seat) => join(seat, "")),
        ),
    ];
  }

  function said() {
    return h("p.trouble", { role: "alert" }, trouble);
  }
}

/**
 * @param {OfferedSeat[]} seats
 * @param {(seat: number) => void} pick
 */
function seatButtons(seats, pick) {
  return h(
    ".name-grid",
    null,
    seats.map(({ seat, name, listed, taken }) =>
      h(
        "button",
        { class: LONG_WORD.test(name) && "long", onclick: () => pick(seat) },
        marker(seat),
        shortName(name),
        listed && taken && h("small", null, tIn("a pupil who has already joined", "here")),
      ),
    ),
  );
}
