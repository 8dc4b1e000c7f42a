// An equation of three dice, as it is tapped out. It stays after it has been sent, since the next
// one often differs by a single sign or power.

import { OPERATOR } from "../operators.js";
import { folded } from "./keyboard.js";

/** @import {Op} from "../operators.js" */
/**
 * @typedef {object} Entry
 * @property {{place: number, power: string}[]} dice in the order written; a bare one's power is ""
 * @property {Op[]} signs
 * @property {number | null} brackets the sign that is inside them
 * @property {number} die the one that a power goes on
 * @property {number} sign the one that another replaces, once there are two
 * @property {boolean} [filledIn] the last die has just come by itself
 */

/** @type {Entry} */
export const EMPTY = { dice: [], signs: [], brackets: null, die: 0, sign: 1 };
export const WHOLE_POWERS = ["0", "2", "3", "4", "5", "6"];
const HALVES = ["1/2", "3/2", "5/2", "7/2", "9/2", "11/2"];
const PLACES = [0, 1, 2];

/** @param {Entry} entry */
export const isComplete = ({ dice }) => dice.length === PLACES.length;

/**
 * A die after a whole equation begins the next one, and a die after a die replaces it.
 * @param {Entry} entry
 * @param {number} place
 * @returns {Entry}
 */
export function withDie(entry, place) {
  if (entry.filledIn && entry.dice[2].place === place) return { ...entry, filledIn: false };
  if (isComplete(entry)) return withDie(EMPTY, place);
  if (isSpent(entry, place)) return entry;
  const kept = entry.dice.slice(0, entry.signs.length);
  return { ...entry, dice: [...kept, { place, power: "" }], die: kept.length };
}

/**
 * The second sign brings the last die with it.
 * @param {Entry} entry
 * @param {Op} op
 * @returns {Entry}
 */
export function withSign(entry, op) {
  if (!entry.dice.length) return entry;
  const signs = [...entry.signs];
  signs[isComplete(entry) ? entry.sign : entry.dice.length - 1] = op;
  if (entry.dice.length !== 2) return { ...entry, signs };
  const [last] = PLACES.filter((place) => !isSpent(entry, place));
  return { ...withDie({ ...entry, signs }, last), sign: 1, filledIn: true };
}

/**
 * The power that a die has already comes off again.
 * @param {Entry} entry
 * @param {string} power
 * @returns {Entry}
 */
export function withPower(entry, power) {
  const dice = entry.dice.map((die, at) =>
    at === entry.die ? { ...die, power: die.power === power ? "" : power } : die,
  );
  return { ...entry, dice, filledIn: false };
}

/** Round the first two dice, then the last two, then neither. @param {Entry} entry */
export function withNextBrackets(entry) {
  const next = (entry.brackets ?? -1) + 1;
  return { ...entry, brackets: next < entry.dice.length - 1 ? next : null };
}

/** One key goes through all the halves. @param {Entry} entry */
export const nextHalf = ({ dice, die }) =>
  HALVES[Math.min(HALVES.indexOf(dice[die]?.power) + 1, HALVES.length - 1)];

/**
 * @param {Entry} entry
 * @param {number} place
 */
export const isSpent = ({ dice }, place) => dice.some((die) => die.place === place);

/**
 * Each die and sign in turn, typeset. Joined, they are the text to send.
 * @param {Entry} entry
 * @param {number[]} faces
 */
export function partsOf({ dice, signs, brackets }, faces) {
  return dice.flatMap(({ place, power }, at) => {
    const [open, close] = [brackets === at ? "(" : "", brackets === at - 1 ? ")" : ""];
    const die = `${open}${raised(faces[place], power)}${close}`;
    return at < signs.length ? [die, OPERATOR[signs[at]].typeset] : [die];
  });
}

/**
 * @param {number | string} face
 * @param {string} power
 */
export const raised = (face, power) => (power ? `${face}^{${power}}` : `${face}`);

/**
 * No die has two digits, so a typed 23 can only mean 2³. On many keyboards ^ takes three presses.
 * @param {string} text
 */
export function withPowersSpelt(text) {
  const [working, ...results] = folded(text).split("=");
  if (results.length && /^[\d ]*$/.test(working)) return text;
  const spelt = working.replace(/\^ *(\([^)]*\)?|\d+)|\d+/g, (run) =>
    /^\d\d$/.test(run) ? `${run[0]}^${run[1]}` : run,
  );
  return [spelt, ...results].join("=");
}
