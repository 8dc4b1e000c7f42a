// The ways into a run of quick questions.

import { ask } from "../../../lib/api.js";
import { recall } from "../../../lib/memory.js";
import { go } from "../../../lib/router.js";

/** @import {Requests} from "../../../generated/api.js" */

/** @param {Requests["begin_run"]} request */
export async function beginRun(request) {
  go(`room/${(await ask("begin_run", request)).id}`);
}

/** @param {string} learner_id */
export async function beginYearFour(learner_id) {
  go(`room/${(await ask("begin_year_four", { learner_id })).id}`);
}

/** Whether this learner has asked to see their speed. @param {string | null | undefined} learner */
export const showsSpeed = (learner) => recall(`facts.speed.${learner}`, false);
