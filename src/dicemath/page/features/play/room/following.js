// A screen follows its room: into a rematch, back from a table, and on to the next lesson.

import { Connection } from "../../../lib/connection.js";
import { go, here } from "../../../lib/router.js";

/** @import {RoomView} from "../../../generated/room.js" */

/**
 * One who opens an old game on purpose stays; one who was there when it led on follows. A pupil
 * always follows, having perhaps slept through it.
 * @param {RoomView} room
 * @param {RoomView | null} before
 * @param {boolean} isLesson
 */
export function followOn(room, before, isLesson) {
  const isPupil = (isLesson || !!room.parent) && !room.host;
  if (!room.successor || !(isPupil || (before && !before.successor))) return;
  go(`room/${room.successor}${here().query.has("private") ? "?private" : ""}`, {
    replace: isPupil,
  });
}

/** For a pupil's screen that is beside their table, such as its review. @param {string} id */
export function followTable(id) {
  const line = new Connection(id, () => line.room && followOn(line.room, null, false));
}
