import type { Moves, Question, View } from "../../generated/classroom.js";
import type { GameInfo } from "../../generated/api.js";
import type { RoomClient } from "../../features/play/room/client.js";
import type { Outbox } from "../../ui/quick/outbox.js";
import type { TableWatcher } from "./watching.js";

/** What this screen remembers between views. */
type Local = {
  asking: { race: number; deck: number; place: number; question?: Question };
  bar: number; // of the race's music, the last that was played
  counted: number; // in the countdown, the last that was sounded
  outbox: Outbox;
  tables: number[];
  byNumber: boolean; // the teacher types a target, and not its dice
  callingOut: boolean; // the keypad is out, although pupils have devices
  gallery: { round: number; first: number }; // the first card in sight
  hintHeard: string; // the last that was announced
  mistyped: View; // as it was before its dice were taken back
  projected: string | null; // the table that fills the screen
  teaming: number; // the pupil whom the teacher has chosen first, for a team
  watcher: TableWatcher;
  askingForGames: Promise<void>;
  pairGames: GameInfo[];
};

export type Client = RoomClient<View, Moves, Local>;
