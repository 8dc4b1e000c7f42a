// Whether there is work here that the browser might clear: it is asked not to, and if it will not
// promise, a backup is offered.

import { today } from "../features/practice/daily/days.js";
import { recall, remember } from "../lib/memory.js";
import { playing } from "../lib/playing.js";
import { saveFile } from "../lib/save-file.js";

const SAVED_AT = "backup-saved-at";
const UNSAVED = "games-since-backup";
const BEGINS_A_GAME = /^(open_room|rematch|take_challenge|begin_)/;
const FIRST_OFFER = 3;
const LATER_OFFERS = 20;

export const lastBackup = () => recall(SAVED_AT, 0);
export const hasUnsavedWork = () => recall(UNSAVED, 0) > 0;
export const isBackupDue = () => recall(UNSAVED, 0) >= (lastBackup() ? LATER_OFFERS : FIRST_OFFER);

/** A guest's games leave no record, but a class is worth a backup at once. @param {string} useCase */
export function noteWork(useCase) {
  const isRecorded = playing() && BEGINS_A_GAME.test(useCase);
  const more = useCase === "save_class" ? LATER_OFFERS : isRecorded || useCase === "open_lesson";
  if (more) remember(UNSAVED, recall(UNSAVED, 0) + Number(more));
}

/** @param {import("./line.js").Line} line */
export async function backUp(line) {
  const file = await line.ask({ kind: "backup" });
  saveFile(new File([file], `dicemath-${today()}.db`, { type: file.type }));
  remember(SAVED_AT, Date.now());
  remember(UNSAVED, 0);
}
