// The page's line to the worker: numbered questions out, and what is said of each of them back.

import { Refused } from "../lib/refused.js";

/** @import {News, Runtime} from "./edition.js" */
/** @typedef {{kind: string, text?: string, fields?: object}} Question as in `offline/host.py` */
/** @typedef {{kind: "answer" | "update" | "end" | "refusal", text: string, file?: BlobPart}} Reply */

export class Line {
  isReady = false;
  /** @type {(news: News) => void} */
  onNews = () => {};
  /** @type {Worker | null} */
  #worker = null;
  /** @type {object[]} what was asked before Python was up */
  #early = [];
  /** @type {Map<number, (reply: Reply) => void>} */
  #open = new Map();
  #asked = 0;

  /**
   * @param {string} site
   * @param {Runtime} runtime
   */
  start(site, runtime) {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => (data.news ? this.#hear(data) : this.#pass(data));
    this.#worker.onerror = () => this.isReady || this.onNews({ news: "halted", why: "download" });
    const language = document.documentElement.lang;
    this.#worker.postMessage({ site, runtime, language, locale: navigator.language });
  }

  /**
   * For a question with many replies.
   * @param {Question} question
   * @param {(reply: Reply) => void} onReply
   * @param {Uint8Array} [file]
   */
  open(question, onReply, file) {
    const id = ++this.#asked;
    this.#open.set(id, onReply);
    this.#send(id, question, file);
    return {
      say: (/** @type {string} */ text) => this.#send(id, { kind: "say", text }),
      stop: () => this.#open.delete(id) && this.#send(id, { kind: "stop" }),
    };
  }

  /**
   * For a question with one answer, which may be a `File`.
   * @param {Question} question
   * @param {Blob} [upload]
   * @returns {Promise<any>}
   */
  async ask(question, upload) {
    const bytes = upload && new Uint8Array(await upload.arrayBuffer());
    /** @type {Reply} */
    const { kind, text, file } = await new Promise((hear) => this.open(question, hear, bytes));
    const value = JSON.parse(text);
    if (kind === "refusal") throw new Refused(value);
    return file ? new File([file], value.name, { type: value.type }) : value;
  }

  /**
   * @param {number} id
   * @param {Question} question
   * @param {Uint8Array} [file]
   */
  #send(id, question, file) {
    const message = { text: JSON.stringify({ id, ...question }), file };
    if (this.isReady) this.#worker?.postMessage(message);
    else this.#early.push(message);
  }

  /** @param {Reply & {id: number}} reply */
  #pass(reply) {
    const onReply = this.#open.get(reply.id);
    if (reply.kind !== "update") this.#open.delete(reply.id);
    onReply?.(reply);
  }

  /** @param {News} news */
  #hear(news) {
    if (news.news === "ready") {
      this.isReady = true;
      for (const message of this.#early.splice(0)) this.#worker?.postMessage(message);
    }
    this.onNews(news);
  }
}
