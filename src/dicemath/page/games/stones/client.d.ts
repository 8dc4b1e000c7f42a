import type { RoomClient } from "../../features/play/room/client.js";
import type { Moves, View } from "../../generated/stones.js";

export type Sum = {
  /** The turn that it is for. */
  turn: string;
  /** The dice that have been tapped, by their places among those left. */
  terms: { place: number; sign: "+" | "-" }[];
  /** The sign that waits for the next die. */
  sign: "+" | "-" | null;
  isWrong: boolean;
};

type Local = {
  sum: Sum;
  /** Where each seat stood before its latest hops, and when those began, by `performance.now`. */
  hops: Record<number, { from: number; at: number }>;
};

export type Client = RoomClient<View, Moves, Local>;
