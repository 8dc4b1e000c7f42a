// The application on a web server: requests over HTTP, and a line to a room.

import { ADDRESSES } from "../generated/addresses.js";
import { Refused } from "../lib/refused.js";
import { newId } from "../lib/transport.js";
import { t } from "../lib/words.js";

/** @import {Requests} from "../generated/api.js" */

const JSON_TYPE = "application/json";

/**
 * Each use case's last request, until its answer comes. Asked again, it has the same id, so the
 * server does nothing new if only the answer was lost. A new screen shows what came of it, and
 * from then on the same request is meant afresh.
 * @type {Map<string, {url: string, body: unknown, id: string}>}
 */
const unanswered = new Map();

/** @type {import("./polling.js").Poller} */
let poller;
/** @type {typeof import("./socket.js").socketOrPolls} */
let socketOrPolls;

/** @type {import("../lib/transport.js").Transport} */
export const http = {
  hasServer: true,

  async screen(address, signal) {
    const screen = await fetched(document.baseURI + address, { signal }).then(jsonIn);
    unanswered.clear();
    return screen;
  },

  async ask(name, request) {
    const { url, ...init } = encode(name, request);
    if (init.method !== "POST") return fetched(url, init).then(jsonIn);
    const last = unanswered.get(name);
    const isRepeat = last?.url === url && last.body === init.body;
    const sent = isRepeat ? last : { url, body: init.body, id: newId() };
    unanswered.set(name, sent);
    const headers = { ...init.headers, "idempotency-key": sent.id };
    const answer = fetched(url, { ...init, headers }).then(jsonIn);
    const isLost = await answer.then(
      () => false,
      (error) => ["offline", "failed"].includes(error.code),
    );
    if (!isLost && unanswered.get(name) === sent) unanswered.delete(name);
    return answer;
  },

  async *stream(name, request, signal) {
    const { url, ...init } = encode(name, request);
    const { body } = await fetched(url, { ...init, signal });
    const reader = /** @type {ReadableStream<Uint8Array>} */ (body).getReader();
    const decoder = new TextDecoder();
    let unread = "";
    while (true) {
      const { value } = await reader.read().catch(() => ({ value: undefined }));
      if (!value) return;
      const events = (unread + decoder.decode(value, { stream: true })).split("\n\n");
      unread = events.pop() ?? "";
      for (const event of events) yield JSON.parse(event.slice("data: ".length));
    }
  },

  // With a target, the router leaves the link to the browser.
  fileLink: (name, request) => ({ href: encode(name, request).url, target: "_self" }),

  async loadLines() {
    const [polling, socket] = await Promise.all([import("./polling.js"), import("./socket.js")]);
    socketOrPolls = socket.socketOrPolls;
    poller ??= new polling.Poller((name, request, signal) => {
      const { url, ...init } = encode(name, request);
      return fetched(url, { ...init, signal }).then(jsonIn);
    });
  },

  listen: (room, isPrivate, listener) => socketOrPolls(room, isPrivate, listener, poller),
};

/**
 * Puts each field where `app/core/addresses.py` looks for it: in the path, the query or the body.
 * @param {keyof Requests} name
 * @param {object} request
 */
function encode(name, request) {
  const [method, template, rest] = ADDRESSES[name];
  /** @type {Record<string, any>} */
  const fields = { ...request };
  const path = template.replace(/\{(\w+)\}/g, (_, field) => {
    const value = fields[field];
    delete fields[field];
    return encodeURIComponent(value);
  });
  const url = document.baseURI + path;
  const others = rest ? fields[rest] : fields;
  if (method === "GET") {
    const query = `${new URLSearchParams(others)}`;
    return { url: query ? `${url}?${query}` : url };
  }
  const isFile = others instanceof Blob;
  const headers = { "content-type": isFile ? "application/octet-stream" : JSON_TYPE };
  return { url, method, headers, body: isFile ? others : JSON.stringify(others) };
}

/**
 * @param {string} url
 * @param {RequestInit} init
 */
async function fetched(url, init) {
  const headers = { accept: JSON_TYPE, ...init.headers };
  const response = await fetch(url, { ...init, headers }).catch(() => {
    throw new Refused({
      code: "offline",
      message: t("Can't reach dicemath. Is it still running?"),
    });
  });
  if (response.ok) return response;
  const refusal = await jsonIn(response);
  throw refusal?.code ? new Refused(refusal) : failure();
}

/** A proxy may answer with a page of its own. @param {Response} response */
const jsonIn = (response) => response.json().catch(() => Promise.reject(failure()));

const failure = () =>
  new Refused({ code: "failed", message: t("Something went wrong. Try again.") });
