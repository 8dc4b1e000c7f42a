import type { Progress } from "../../features/learners/standing.js";
import type { Moves, View } from "../../generated/practice.js";
import type { RoomClient } from "../../features/play/room/client.js";

export type Client = RoomClient<View, Moves, { asked: Promise<void>; progress: Progress }>;
