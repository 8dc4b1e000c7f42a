// Asking for a preview, a PDF or an export, and hearing how far it has got.

import { Refused } from "./api.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @import {Updates} from "../generated/api.js" */
/** @typedef {Updates["print_sheet"]} Update */
/** @typedef {NonNullable<Update["progress"]>} Progress */
/** @typedef {{files: Blob[], summary: string, warnings: string[]}} Made */

const TYPES = { preview: "image/png", pdf: "application/pdf", file: "application/octet-stream" };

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
    for await (const { refusal, made, progress } of updates) {
      if (stop.aborted) break;
      if (refusal) throw new Refused(refusal);
      if (progress) tell(progress);
      if (made) {
        const files = made.files.map((file) => {
          const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
          return new Blob([bytes], { type: TYPES[wanted] });
        });
        return { ...made, files };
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
