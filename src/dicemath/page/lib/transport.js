// What carries the page's requests to the application, wherever that runs.

/** @import {Household, Requests} from "../generated/api.js" */
/** @typedef {{screen: string, title: string, data: unknown, household?: Household}} Screen */
/**
 * An open line to a room. It carries the text of `app/play/feed.py`'s messages.
 * @typedef {object} Channel
 * @property {(text: string) => void} send does nothing while the line is not open
 * @property {() => void} close after which its listener hears nothing
 */
/**
 * @typedef {object} Listener
 * @property {(text: string) => void} onMessage
 * @property {(tooLong: boolean) => void} onLost `tooLong` if a message's size broke the line
 */
/**
 * A use case is named as in Python. Whatever fails, fails with a `Refused`.
 * @typedef {object} Transport
 * @property {boolean} hasServer whether chosen devices can reach it
 * @property {(address: string, signal: AbortSignal) => Promise<Screen>} screen
 * @property {(name: keyof Requests, request: object) => Promise<unknown>} ask
 * @property {(name: keyof Requests, request: object, signal: AbortSignal) => AsyncIterable<unknown>} stream
 * @property {(name: keyof Requests, request: object) => Record<string, unknown>} fileLink the props of an `a` that saves the result
 * @property {(room: string, isPrivate: boolean, listener: Listener) => Channel} listen
 * @property {() => Promise<void>} [loadLines] what `listen` needs, and the front page does without
 */

/** @type {Transport} */
export let transport;

/**
 * A host that is no web server calls this before it imports `main.js`.
 * @param {Transport} chosen
 */
export function setTransport(chosen) {
  transport = chosen;
}

/** What makes a request count once. A classroom's plain HTTP address has no `randomUUID`. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
