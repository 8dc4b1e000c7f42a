// Asking for a preview, a PDF or an export, and hearing how far it has got.

import { h, render } from "./dom.js";
import { drawingsOf } from "./lettering.js";
import { Refused } from "./refused.js";
import { saveFile } from "./save-file.js";
import { transport } from "./transport.js";
import { t } from "./words.js";

/** @import {Requests, Updates} from "../generated/api.js" */
/** @typedef {Updates["print_lettered"]} Update */
/** @typedef {NonNullable<Update["progress"]>} Progress */
/** @typedef {{files: Blob[], summary: string, warnings: string[], name: string}} Made */

const TYPES = { preview: "image/png", pdf: "application/pdf", file: "application/octet-stream" };
const QUICK = 400; // milliseconds, within which a file needs no bar

/**
 * The updates of a use case that prints. Words that its fonts lack are drawn here.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name]} request
 * @param {AbortSignal} stop
 * @param {Record<string, string>} drawings
 * @returns {AsyncIterable<Update>}
 */
export async function* printing(name, request, stop, drawings = {}) {
  const file = new Blob([JSON.stringify({ request, drawings })]);
  const updates = transport.stream("print_lettered", { name, file }, stop);
  for await (const update of /** @type {AsyncIterable<Update>} */ (updates)) {
    if (update.to_draw) yield* printing(name, request, stop, drawingsOf(update.to_draw));
    else yield update;
  }
}

/**
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name]} request
 */
export async function savePdf(name, request) {
  const { signal } = new AbortController(); // it is saved even if the screen is left
  const note = document.createElement("p");
  const tell = (/** @type {Progress | null} */ now) =>
    render(note, progressBar(t("Making the file"), now));
  tell(null);
  const show = setTimeout(
    () => [...document.querySelectorAll(".toasts")].at(-1)?.append(note),
    QUICK,
  );
  const made = await make(printing(name, request, signal), "pdf", signal, tell).finally(() => {
    clearTimeout(show);
    note.remove();
  });
  if (made) saveFile(new File(made.files, made.name, { type: TYPES.pdf }));
}

/**
 * Resolves to nothing if it is stopped.
 * @param {AsyncIterable<Update>} updates
 * @param {keyof typeof TYPES} wanted
 * @param {AbortSignal} stop
 * @param {(progress: Progress) => void} tell
 * @returns {Promise<Made | undefined>}
 */
export async function make(updates, wanted, stop, tell) {
  try {
    for await (const { refusal, made, progress, file_name = "" } of updates) {
      if (stop.aborted) break;
      if (refusal) throw new Refused(refusal);
      if (progress) tell(progress);
      if (made) {
        const files = made.files.map((file) => {
          const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
          return new Blob([bytes], { type: TYPES[wanted] });
        });
        return { ...made, files, name: file_name };
      }
    }
    throw new Refused({ code: "offline", message: t("That stopped part of the way. Try again.") });
  } catch (error) {
    if (!stop.aborted) throw error;
  }
}

/**
 * @param {string} label
 * @param {Progress | null} now
 */
export function progressBar(label, now) {
  return h(
    "label.progress-line",
    null,
    h("span", null, now && now.total > 2 ? t("{stage}: {done} of {total}", now) : label),
    h("progress", { max: now?.total, value: now?.done || null }),
  );
}
