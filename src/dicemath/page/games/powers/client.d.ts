import type { Moves, View } from "../../generated/powers.js";
import type { RoomClient } from "../../features/play/room/client.js";

type Local = {
  /** When this screen last changed a call that it has not sent, by `performance.now`. */
  typedAt: number;
  /** The refusal that put this screen's player out of a point. */
  putOut: { point: number; why: string };
  /** The point as it stood when its real dice were withdrawn. */
  mistyped: View;
};

export type Client = RoomClient<View, Moves, Local>;
