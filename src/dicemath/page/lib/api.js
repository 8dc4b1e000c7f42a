// The one place that asks the application for anything. Use cases go by their Python names.

import { busyUntil } from "./double-tap.js";
import { Refused } from "./refused.js";
import { leaving } from "./router.js";
import { transport } from "./transport.js";

/** @import {Downloads, Requests, Results, Updates} from "../generated/api.js" */
/** @typedef {import("./refused.js").Refusal} Refusal */

export { Refused };

let askPassword = async () => false;

/** @param {() => Promise<boolean>} prompt true once the server's password has been given */
export function whenPasswordIsNeeded(prompt) {
  askPassword = prompt;
}

/**
 * `await ask("add_pupils", {class_id, names})`. It throws a `Refused` if the answer is no. Once
 * the screen that asked has been left it never settles, so nothing acts on a late answer.
 * @template {keyof Results} Name
 * @param {Name} name
 * @param {Requests[Name]} request
 * @returns {Promise<Results[Name]>}
 */
export async function ask(name, request) {
  const signal = leaving();
  const attempt = () => {
    const asked = transport.ask(name, request);
    busyUntil(asked);
    return asked.finally(() => signal.aborted && never());
  };
  const answer = await attempt().catch(async (error) => {
    if (error.code !== "password_needed") throw error;
    if (!signal.aborted && (await askPassword())) return attempt();
    if (signal.aborted) await never();
    throw error;
  });
  return /** @type {Results[Name]} */ (answer);
}

const never = () => new Promise(() => {});

/**
 * The updates of a long job, which ends when `stop` fires.
 * @template {keyof Updates} Name
 * @param {Name} name
 * @param {Requests[Name]} request
 * @param {AbortSignal} stop
 */
export function stream(name, request, stop) {
  return /** @type {AsyncIterable<Updates[Name]>} */ (transport.stream(name, request, stop));
}

/**
 * The props of a link that saves a file: `h("a", fileLink("heads_pdf", {class_id}), …)`.
 * @template {Downloads} Name
 * @param {Name} name
 * @param {Requests[Name]} request
 */
export function fileLink(name, request) {
  const link = transport.fileLink(name, request);
  if (!name.endsWith("_pdf")) return link;
  // The page may have to draw some of its names.
  async function onclick(/** @type {Event & {currentTarget: Element}} */ event) {
    event.preventDefault();
    const pressed = event.currentTarget;
    if (pressed.hasAttribute("data-busy")) return;
    pressed.toggleAttribute("data-busy", true);
    const saving = import("./press.js").then(({ savePdf }) => savePdf(name, request));
    await saving.finally(() => pressed.removeAttribute("data-busy"));
  }
  return { ...link, onclick };
}

/**
 * A piece of a screen that is empty until its answer has come.
 * @template T
 * @param {Promise<T>} asked
 * @param {() => void} redraw
 * @param {(answer: T) => import("./dom.js").Child} draw
 * @returns {() => import("./dom.js").Child}
 */
export function whenAnswered(asked, redraw, draw) {
  /** @type {T | undefined} */
  let answer;
  asked.then((given) => {
    answer = given;
    redraw();
  });
  return () => answer !== undefined && draw(answer);
}

/**
 * What a caught refusal says. Anything else is a bug, and is thrown on.
 * @param {unknown} error
 */
export function reasonFor(error) {
  if (error instanceof Refused) return error.message;
  throw error;
}
