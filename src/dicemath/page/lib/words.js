// Every word that the page shows or speaks passes through here, by its English template.

import { asset } from "./router.js";
import { verbatim } from "./verbatim.js";

/** @import {PageWords} from "../generated/words.js" */
/** @import {Child} from "./dom.js" */
/** @typedef {Record<string, string | number>} Args */

const ENGLISH = "en-GB";
const CONTEXT_MARK = "\x04";
const PLACEHOLDER = /\{(\w+)\}/g;
// As in `words/notation.py`: numbers and signs alone, and no address or version.
const MATHS = /^(?!.*\.\d+\.)[\d\s.+−×÷=/^{}()?⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ˣ⁽⁾]+$/;
const VERBATIM = ["name", "title", "code"]; // and never maths: a class may be called 3.1

/** @type {Map<string, string[]>} */
let messages = new Map();
/** @type {number[]} */
let plurals = [];
let schools = { point: ".", thousands: ",", times: "×", divide: "÷" };

/**
 * Fetches the catalogue of the document's language. It must be done before a screen's module is
 * imported. The templates are English already, and they stand in for whatever cannot be fetched.
 */
export async function loadWords() {
  if (locale() === ENGLISH) return;
  try {
    /** @type {PageWords} */
    const words = await (await fetch(asset(`words/${locale()}.json`))).json();
    messages = new Map(Object.entries(words.messages));
    plurals = words.plurals;
    schools = words.notation;
  } catch (error) {
    console.warn(error);
  }
}

/**
 * `t("{name} wins!", {name})`
 * @param {string} text
 * @param {Args} [args]
 */
export function t(text, args = {}) {
  return filled(template(text), args);
}

/**
 * `tn("{count} star", "{count} stars", 3)`
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Args} [args]
 */
export function tn(one, many, count, args = {}) {
  return filled(pluralTemplate(one, many, count), { count, ...args });
}

/**
 * For English that means two things: `tIn("a pupil's turn", "Go")`.
 * @param {string} context
 * @param {string} text
 * @param {Args} [args]
 */
export function tIn(context, text, args = {}) {
  return filled(messages.get(context + CONTEXT_MARK + text)?.[0] ?? text, args);
}

/**
 * A sentence with elements in it: `rich("The best was {way}.", {way: maths(best)})`.
 * @param {string} text
 * @param {Record<string, Child>} parts
 * @returns {Child[]}
 */
export function rich(text, parts) {
  return woven(template(text), parts);
}

/**
 * The same, with a plural.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Record<string, Child>} parts
 */
export function richN(one, many, count, parts) {
  return woven(pluralTemplate(one, many, count), { count, ...parts });
}

/** For what only England's schools have. */
export const isBritish = () => locale() === ENGLISH;

/** The language's tag, for `Intl`. */
export function locale() {
  return document.documentElement.lang;
}

/** The marks and signs of the language's schools. */
export function notation() {
  return schools;
}

/**
 * A number or an equation from the server, as this language writes it. Other text is left alone.
 * A sentence's arguments, and `maths`, pass through here by themselves.
 * @param {string} text
 */
export function written(text) {
  if (!MATHS.test(text)) return text;
  const { point, times, divide } = schools;
  return text
    .replace(/(\d)\.(?=\d)/g, `$1${point}`)
    .replaceAll("×", times)
    .replaceAll("÷", divide);
}

/**
 * "2, 3 and 4"
 * @param {(string | number)[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat(locale(), { type }).format(items.map(String));
}

/** @param {string} text */
function template(text) {
  return messages.get(text)?.[0] ?? text;
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
function pluralTemplate(one, many, count) {
  const forms = messages.get(one);
  if (!forms) return count === 1 ? one : many;
  // From 100 on, only the last two digits matter. A count that is not whole takes the last form.
  const size = Math.abs(count);
  return forms[plurals[size < 100 ? size : 100 + (size % 100)]] ?? forms[forms.length - 1];
}

/**
 * @param {string} template
 * @param {Args} args
 */
function filled(template, args) {
  return template.replace(PLACEHOLDER, (_, name) => String(argument(name, args[name])));
}

/**
 * @param {string} template
 * @param {Record<string, Child>} parts
 * @returns {Child[]}
 */
function woven(template, parts) {
  return template
    .split(PLACEHOLDER)
    .map((piece, place) => (place % 2 ? argument(piece, parts[piece]) : piece));
}

/**
 * @param {string} name
 * @param {Child} value
 */
function argument(name, value) {
  if (typeof value !== "string") return value;
  return VERBATIM.includes(name) ? verbatim(value) : written(value);
}
