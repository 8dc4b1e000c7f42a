// What whoever is playing has turned on, to see or hear the page better. A learner's follow them
// from device to device, and a guest's stay in this browser.

import { ask } from "./api.js";
import { recall, remember } from "./memory.js";
import { household, playing, reloadHousehold } from "./playing.js";

/** @typedef {import("../generated/api.js").Household["aids"][number]} Aid */

const GUESTS = "aids";
/** @type {Aid[]} */
let own = [];
/** @type {Aid[]} those of the pupil whose seat this device holds, for as long as it does */
let lent = [];

/** @param {Aid} aid */
export const hasAid = (aid) => own.includes(aid) || lent.includes(aid);

/** Puts those of whoever is playing to use. `ui/aids.css` does most of the work. */
export function useAids() {
  own = playing() ? household().aids : recall(GUESTS, []);
  show();
}

/** A guest who adds their name keeps what they had turned on. @param {string} learner_id */
export async function passOnGuestAids(learner_id) {
  for (const aid of playing() ? [] : own) await ask("turn_aid", { learner_id, aid, on: true });
}

/**
 * For a device that sits in a learner's seat without playing as them.
 * @param {Aid[]} aids
 */
export function lendAids(aids) {
  lent = aids;
  show();
}

/**
 * @param {Aid} aid
 * @param {boolean} on
 */
export async function turnAid(aid, on) {
  const learner = playing();
  lent = lent.filter((other) => other !== aid);
  if (learner) return ask("turn_aid", { learner_id: learner.id, aid, on }).then(reloadHousehold);
  own = [...own.filter((other) => other !== aid), ...(on ? [aid] : [])];
  remember(GUESTS, own);
  show();
}

function show() {
  document.documentElement.dataset.aids = [...own, ...lent].join(" ");
}
