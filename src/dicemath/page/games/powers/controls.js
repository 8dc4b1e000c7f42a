// What this screen's players can do while a point is open.

import { h } from "../../lib/dom.js";
import { toast } from "../../lib/voice.js";
import { listed, rich, t, tIn } from "../../lib/words.js";
import { marker, seatClass } from "../../ui/marker.js";
import { answerPad } from "../../ui/pad/answer-pad.js";
import { latinLetter } from "../../ui/pad/keyboard.js";
import { realDice, scoringFields, targetFields } from "../../ui/pad/real-dice.js";
import { unspentFaces } from "../../ui/pad/typing.js";
import { hasTwoTargetDice, unrolled } from "../../ui/roll-rules.js";
import { triesWords, withTries } from "../../ui/tries.js";

/** @import {Client} from "./client.js" */
/** @import {Player, View} from "../../generated/powers.js" */

// Far apart on a keyboard, and no part of any equation.
const BUZZER_KEYS = "ALZMQPVU";

/** @param {View} game */
export const needsEquation = ({ settings }) =>
  settings.mode !== "standard" || settings.equation_with_call;

/**
 * @param {Client} client
 * @param {View} game
 */
export function controls(client, game) {
  const { mine } = client.room;
  const { roller, prover, buzz } = game;
  if (roller !== null) return rolling(client, game, roller);
  if (prover !== null) {
    return client.holds(prover)
      ? provingPad(client, game, prover)
      : waiting(client, t("{name} is giving the equation", { name: client.nameOf(prover) }));
  }
  if (game.phase !== "calling" || !mine.length)
    return waiting(client, game.phase === "calling" ? t("The players are thinking") : "");
  if (buzz) {
    return client.holds(buzz.seat)
      ? callingPad(client, game, playerAt(game, buzz.seat))
      : waiting(client, t("{name} buzzed", { name: client.nameOf(buzz.seat) }));
  }
  const me = playerAt(game, mine[0]);
  if (mine.length === 1 && !me.in_point)
    return waiting(client, t("You're out until the next point"));
  if (usesBuzzers(client)) {
    return [
      h(
        ".buzzers",
        { class: mine.length > 4 && "crowded", style: { "--rows": Math.ceil(mine.length / 2) } },
        mine.map((seat, place) => buzzer(client, game, playerAt(game, seat), place)),
      ),
      skips(client),
    ];
  }
  if (game.leader === me.seat) return waiting(client, t("You're in the lead! Can anyone beat it?"));
  return [callingPad(client, game, me), skips(client)];
}

/**
 * A buzzer's key buzzes; with Shift, it passes.
 * @param {Client} client
 * @param {KeyboardEvent} event
 */
export function onKey(client, event) {
  const seat = seatWithKey(client, event);
  const isOpen = client.game.phase === "calling" && !client.game.buzz;
  if (seat === undefined || event.repeat || !isOpen) return;
  client.act(event.shiftKey ? "Pass" : "Buzz", {}, seat);
}

/**
 * Whose buzzer this key is, if anybody's.
 * @param {Client} client
 * @param {KeyboardEvent} event
 */
function seatWithKey(client, event) {
  const letter = latinLetter(event);
  if (!letter || event.ctrlKey || event.metaKey || !usesBuzzers(client)) return undefined;
  return client.room.mine[BUZZER_KEYS.indexOf(letter)];
}

/** @param {Client} client */
const usesBuzzers = ({ room, game }) => room.mine.length > 1 || game.settings.buzzers;

/**
 * @param {View} game
 * @param {number} seat
 */
const playerAt = (game, seat) =>
  /** @type {Player} */ (game.players.find((player) => player.seat === seat));

/**
 * @param {Client} client
 * @param {View} game
 * @param {number} roller
 */
function rolling(client, game, roller) {
  const forTarget = game.phase === "target";
  const { mine } = client.room;
  if (game.settings.real_dice && mine.length) {
    const { mistyped } = client.local;
    const was = mistyped?.number === game.number ? mistyped : null;
    const dice = forTarget
      ? targetFields(hasTwoTargetDice(game.settings.target), was?.target_dice)
      : scoringFields(unrolled(game.settings).length, was?.dice);
    const question = forTarget
      ? dice.length > 1
        ? t("What do the target dice show?")
        : t("What is the target?")
      : t("What do the scoring dice show?");
    return realDice(question, dice, (faces) => client.act("RollDice", { faces }, mine[0]));
  }
  if (!client.holds(roller))
    return waiting(client, t("{name} is rolling", { name: client.nameOf(roller) }));
  if (game.phase === "choosing") return largeChoice(client, roller);
  return h(
    "button.primary.big.roll-button",
    { key: game.phase, autofocus: true, onclick: () => client.act("RollDice", {}, roller) },
    forTarget ? t("Roll the target") : t("Roll the dice"),
  );
}

/**
 * @param {Client} client
 * @param {number} roller
 */
function largeChoice(client, roller) {
  const question = t("How many large numbers?");
  return h(
    ".large-choice",
    { role: "group", "aria-label": question },
    h("p", null, h("b", null, question), h("small", null, "25 · 50 · 75 · 100")),
    h(
      ".row",
      null,
      [0, 1, 2, 3, 4].map((large) =>
        h(
          "button.primary",
          { autofocus: large === 1, onclick: () => client.act("ChooseLarge", { large }, roller) },
          String(large),
        ),
      ),
    ),
  );
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {Player} player
 * @param {number} place among this screen's players
 */
function buzzer(client, game, { seat, passed, in_point, may_call_from }, place) {
  const [name, letter] = [client.label(seat), BUZZER_KEYS[place]];
  const silent =
    game.leader === seat ? t("In the lead") : !in_point && tIn("out of this point", "Out");
  const barred = silent || (client.before(may_call_from) && whyWait(client, game, seat));
  return h(
    ".buzzer",
    { key: seat, class: seatClass(seat) },
    h(
      "button.buzz",
      {
        disabled: !!barred,
        "aria-keyshortcuts": letter,
        onclick: () => client.act("Buzz", {}, seat),
      },
      h("span.who", null, marker(seat), h("span", null, name)),
      barred
        ? h("small", null, barred)
        : h("span", null, rich("Buzz! {key}", { key: h("kbd", null, letter) })),
    ),
    h(
      "button.pass",
      {
        disabled: !!silent || passed,
        "aria-label": t("Pass: {name}", { name }),
        "aria-keyshortcuts": ["Shift", letter].join("+"),
        onclick: () => client.act("Pass", {}, seat),
      },
      passed ? t("Passed") : t("Pass"),
    ),
  );
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {Player} player
 */
function callingPad(client, game, { seat, passed, may_call_from }) {
  const held = client.before(may_call_from);
  const beside = game.buzz
    ? h("button", { onclick: () => client.act("Unbuzz", {}, seat) }, t("Cancel"))
    : h(
        "button",
        { "aria-disabled": passed, onclick: () => passed || client.act("Pass", {}, seat) },
        passed ? t("Passed") : t("Pass"),
      );
  return answerPad({
    id: `${client.room.id} ${game.number} call ${seat}`,
    mode: needsEquation(game) ? "answer" : "number",
    prompt: held ? whyWait(client, game, seat) : wanted(client, game, seat),
    dice: game.dice ?? [],
    ops: game.settings.ops,
    whole: game.settings.whole,
    plain: game.plain,
    ignores: (event) => seatWithKey(client, event) !== undefined,
    go: t("Call it!"),
    waiting: held,
    beside,
    onchange: (text) => {
      client.local.typedAt = text ? performance.now() : undefined;
    },
    send: (text) => sendText(client, "Call", text, seat),
  });
}

/**
 * Why a seat may not call yet.
 * @param {Client} client
 * @param {View} game
 * @param {number} seat
 */
function whyWait(client, { players, settings, opened_at }, seat) {
  const start = (/** @type {number} */ of) => settings.head_starts[of] ?? 0;
  const longest = Math.max(...players.map((player) => start(player.seat)));
  if (client.now() >= (opened_at ?? 0) + 1000 * (longest - start(seat)))
    return t("After an empty buzz, the others go first");
  const ahead = players.filter((player) => start(player.seat) > start(seat));
  return ahead.length === 1
    ? t("Wait: {name} has a head start", { name: client.nameOf(ahead[0].seat) })
    : t("Wait: others have a head start");
}

/**
 * What would take the lead, as far as there is room to say beside a name.
 * @param {Client} client
 * @param {View} game
 * @param {number} seat
 */
function wanted(client, game, seat) {
  const { tries_left, settings, calls } = game;
  const isEquation = needsEquation(game);
  const tries = tries_left !== null && tries_left < 3 ? tries_left : null;
  if (!client.isYou(seat)) {
    const name = client.nameOf(seat);
    if (tries === null)
      return isEquation ? t("{name}'s equation", { name }) : t("{name}'s number", { name });
    return isEquation
      ? t("{name}'s equation (tries left: {tries})", { name, tries })
      : t("{name}'s number (tries left: {tries})", { name, tries });
  }
  if (tries !== null) {
    return isEquation
      ? t("Your equation (tries left: {tries})", { tries })
      : t("Your number (tries left: {tries})", { tries });
  }
  const lead = calls.at(-1)?.text;
  if (lead === undefined) return isEquation ? t("Your equation") : t("Your number");
  if (settings.mode !== "standard") return t("Your equation: a new way, as close or closer");
  return isEquation
    ? t("Your equation, closer than {lead}", { lead })
    : t("Your number, closer than {lead}", { lead });
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {number} seat
 */
function provingPad(client, game, seat) {
  const call = game.calls.filter((each) => each.seat === seat).at(-1);
  return answerPad({
    id: `${client.room.id} ${game.number} prove ${seat}`,
    mode: "equation",
    prompt: t("How do you make {number}?", { number: call?.text ?? "" }),
    dice: game.dice ?? [],
    ops: game.settings.ops,
    whole: game.settings.whole,
    plain: game.plain,
    ignores: (event) => seatWithKey(client, event) !== undefined,
    go: t("Prove it!"),
    beside: h("button", { onclick: () => client.act("GiveUp", {}, seat) }, t("Give up")),
    // There is only one try, and a tap too soon must not spend it.
    send: async (text) => {
      const left = game.settings.use === "all" ? unspentFaces(text, game.dice ?? []) : [];
      return left.length
        ? {
            code: "wrong_dice",
            message: t("Use every die. You still have {dice}.", { dice: listed(left) }),
          }
        : sendText(client, "Prove", text, seat);
    },
  });
}

/**
 * A wrong answer may take the pad away with it, and its player still needs to hear why.
 * @param {Client} client
 * @param {"Call" | "Prove"} move
 * @param {string} text
 * @param {number} seat
 */
async function sendText(client, move, text, seat) {
  const refusal = await client.send(move, { text }, seat);
  const player = playerAt(client.game, seat);
  if (refusal && !client.game.review && (player.failed || !player.in_point)) {
    client.local.putOut = { point: client.game.number, why: refusal.message };
    // On a shared screen, the next player's controls take the place where it would stand.
    if (client.room.mine.length > 1) toast(refusal.message);
    client.redraw();
  }
  return withTries(refusal, triesWords(client.game.tries_left));
}

/**
 * @param {Client} client
 * @param {string} text
 */
function waiting(client, text) {
  const { putOut } = client.local;
  return h(
    ".idle",
    null,
    putOut?.point === client.game.number && h("p.notice", { role: "alert" }, putOut.why),
    text && h("p.waiting", null, text),
    skips(client),
  );
}

/**
 * The host's way past a person whom everyone is waiting for.
 * @param {Client} client
 */
function skips(client) {
  const players = client.room.host ? client.game.players : [];
  const slow = players.filter(
    ({ seat, may_be_skipped }) => may_be_skipped && !client.holds(seat) && !client.seat(seat)?.bot,
  );
  return (
    slow.length > 0 &&
    h(
      ".row.skips",
      null,
      slow.map(({ seat }) =>
        h(
          "button.quiet",
          { onclick: () => client.act("Skip", { seat }) },
          t("Skip {name}", { name: client.nameOf(seat) }),
        ),
      ),
    )
  );
}
