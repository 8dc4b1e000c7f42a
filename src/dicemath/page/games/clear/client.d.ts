import type { Moves, View } from "../../generated/clear.js";
import type { RoomClient } from "../../features/play/room/client.js";

type Local = {
  /** The hints that have been given for the latest number. */
  hint: { seat: number; number: number; hints: string[] };
  /** By seat, the best of the earlier games under these rules; null while it is being fetched. */
  bests: Record<string, number> | null;
  /** The latest go against the clock, and when it was seen to end, by `performance.now`. */
  timed: { seat: number; endedAt?: number };
  isRetyping: boolean;
};

export type Client = RoomClient<View, Moves, Local>;
