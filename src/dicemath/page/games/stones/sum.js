// Making a sum by tapping dice. Two dice in a row are added, so adding needs no other key.

import { h } from "../../lib/dom.js";
import { play } from "../../lib/sound.js";
import { announce, toast } from "../../lib/voice.js";
import { t, tIn } from "../../lib/words.js";
import { die } from "../../ui/die.js";
import { icon } from "../../ui/icon.js";
import { OPERATOR } from "../../ui/operators.js";

/** @import {Client, Sum} from "./client.js" */

/** @param {Client} client */
export const isMyTurn = (client) =>
  client.game.phase === "playing" && client.holds(client.game.turn);

/** @param {Client} client @returns {Sum} */
function sumOf({ game, local }) {
  const turn = `${game.number} ${game.turn}`;
  return local.sum?.turn === turn ? local.sum : { turn, terms: [], sign: null, isWrong: false };
}

/**
 * @param {Client} client
 * @param {Partial<Sum>} edit
 */
function change(client, edit) {
  client.local.sum = { ...sumOf(client), sign: null, isWrong: false, ...edit };
  client.redraw();
}

/**
 * A die that is in the sum already comes out again.
 * @param {Client} client
 * @param {number} place
 */
function tapDie(client, place) {
  const { terms, sign } = sumOf(client);
  const others = terms.filter((term) => term.place !== place);
  change(client, {
    terms: others.length < terms.length ? others : [...terms, { place, sign: sign ?? "+" }],
  });
}

/**
 * @param {Client} client
 * @param {"+" | "-"} sign
 */
function tapSign(client, sign) {
  if (maySign(client)) change(client, { sign });
}

/** @param {Client} client */
function maySign(client) {
  const { length } = sumOf(client).terms;
  return length > 0 && length < client.game.left.length;
}

/** @param {Client} client */
function undo(client) {
  const { terms, sign } = sumOf(client);
  change(client, { terms: sign ? terms : terms.slice(0, -1) });
}

/** The first die has no sign, whatever it once had. @param {Client} client */
const signed = (client) =>
  sumOf(client).terms.map(({ place, sign }, at) => ({
    sign: at ? sign : "",
    face: client.game.left[place],
  }));

/** @param {Client} client */
async function send(client) {
  const sent = sumOf(client);
  const text = signed(client)
    .map(({ sign, face }) => sign + face)
    .join("");
  const refusal = text && (await client.send("Answer", { text }, client.game.turn));
  // A second tap finds the turn already over.
  if (!refusal || sumOf(client).turn !== sent.turn) return;
  if (refusal.code !== "wrong_result") return toast(refusal.message);
  play("wrong");
  announce(refusal.message);
  if (sumOf(client) === sent) change(client, { isWrong: true });
}

/**
 * @param {Client} client
 * @param {KeyboardEvent} event
 */
export function onKey(client, event) {
  if (!isMyTurn(client) || event.ctrlKey || event.metaKey) return;
  const { key, target } = event;
  const { left, settings } = client.game;
  const taken = sumOf(client).terms.map(({ place }) => place);
  const place = left.findIndex((face, at) => `${face}` === key && !taken.includes(at));
  if (place >= 0) tapDie(client, place);
  else if (key === "+" || (key === "-" && settings.taking_away)) tapSign(client, key);
  else if (key === "Backspace") undo(client);
  else if (key === "Enter" && !(target instanceof Element && target.closest("button, a"))) {
    event.preventDefault();
    send(client);
  }
}

/** The dice that are left, to tap. A hint makes some of them glow. @param {Client} client */
export function diceToTap(client) {
  const { left, hint, number, hits } = client.game;
  const taken = sumOf(client).terms.map(({ place }) => place);
  const wanted = [...hint];
  return h(
    ".stones-dice",
    { key: `${number} ${hits.length}`, role: "group", "aria-label": t("Your dice") },
    left.map((face, place) => {
      const glows = wanted.includes(face) && !!wanted.splice(wanted.indexOf(face), 1);
      return h(
        "button.quiet",
        {
          class: glows && "glowing",
          "aria-label": tIn("a die, by what it shows", "Die {face}", { face }),
          "aria-pressed": taken.includes(place),
          onclick: () => tapDie(client, place),
        },
        die(face, { tumble: hits.length ? undefined : place }),
      );
    }),
  );
}

/** The sum so far, and the keys. It never shows what the sum makes. @param {Client} client */
export function sumPad(client) {
  const { settings, target, hint, turn } = client.game;
  const [{ sign, isWrong }, terms] = [sumOf(client), signed(client)];
  const signKey = (/** @type {"+" | "-"} */ op) =>
    key(
      OPERATOR[op].spoken,
      icon(op === "+" ? "plus" : "minus"),
      () => tapSign(client, op),
      !maySign(client),
    );
  const askForHint = async () => {
    if (await client.act("AskForHint", {}, turn)) return;
    change(client, { terms: [] });
  };
  return [
    h(
      "p.stones-sum",
      { class: isWrong && "wrong" },
      terms.map((term) => [
        term.sign && h("span", null, OPERATOR[term.sign === "-" ? "-" : "+"].sign),
        die(term.face),
      ]),
      sign && h("span", null, OPERATOR[sign].sign),
      (sign || !terms.length) && h("span.gap", { "aria-hidden": true }, icon("finger")),
      h("span", null, isWrong ? "≠" : "="),
      h("b", null, String(target)),
    ),
    h(
      ".stones-keys",
      null,
      signKey("+"),
      settings.taking_away && signKey("-"),
      key(t("Undo"), icon("undo"), () => undo(client), !terms.length),
    ),
    h(
      ".stones-keys.last",
      null,
      key(t("Hint"), icon("bulb"), askForHint, hint.length > 0),
      h("button.pass", { onclick: () => client.act("Pass", {}, turn) }, icon("next"), t("Pass")),
      key(t("Check"), icon("check"), () => send(client), !terms.length || isWrong, "primary"),
    ),
  ];
}

/**
 * A key that is off keeps the focus, which a disabled one would drop.
 * @param {string} name
 * @param {import("../../lib/dom.js").Child} shown
 * @param {() => unknown} press
 * @param {boolean} off
 * @param {string} [look]
 */
function key(name, shown, press, off, look) {
  const props = { class: look, "aria-label": name, "aria-disabled": off };
  return h("button", { ...props, onclick: () => off || press() }, shown);
}
