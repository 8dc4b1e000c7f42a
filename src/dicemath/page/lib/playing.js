// Who is playing on this device. Every screen arrives with the answer, so none has to ask.

import { ask } from "./api.js";
import { recall } from "./memory.js";

/** @import {Household, LearnerSummary} from "../generated/api.js" */

/** @type {Household} */
let known = { learners: [], playing: null, borrowing: false, aids: [], guided: {}, rules: [] };
/** @type {() => void} */
let onChange = () => {};

/** The present learner, or nothing for a guest. */
export function playing() {
  return known.learners.find(({ id }) => id === known.playing);
}

/** Everyone that this device may play as. */
export function household() {
  return known;
}

/** Whoever is playing, as a player of a new game or one who joins. */
export function me() {
  const learner = playing();
  return { name: learner?.name ?? recall("name", ""), learner: learner?.id ?? null };
}

/** @param {LearnerSummary | undefined} learner nothing for a guest */
export async function playAs(learner) {
  await ask("choose_learner", { learner: learner?.id ?? null });
  await reloadHousehold();
}

/** After a learner has been added, renamed or signed out. */
export async function reloadHousehold() {
  known = await ask("who_is_playing", {});
  onChange();
}

/**
 * For the frame, with each new screen.
 * @param {Household | undefined} arrived
 * @param {() => void} redraw what shows the present learner
 */
export function keepHousehold(arrived, redraw) {
  known = arrived ?? known;
  onChange = redraw;
}
