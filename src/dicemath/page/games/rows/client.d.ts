import type { Moves, View } from "../../generated/rows.js";
import type { RoomClient } from "../../features/play/room/client.js";

/** What this screen remembers between views. */
type Local = {
  turn: { plays?: number; aimed: number[]; enlarged?: number; ready?: boolean };
  mistyped: { turn: number; dice: number[] }; // real dice that were withdrawn
  cursor: number; // the square that last had the focus
  hint: { turn: string; text: string; square: number | null; step: number };
};

export type Client = RoomClient<View, Moves, Local>;
