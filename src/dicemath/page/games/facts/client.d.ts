import type { OwnGrid } from "../../generated/api.js";
import type { Moves, View } from "../../generated/facts.js";
import type { RoomClient } from "../../features/play/room/client.js";
import type { Run } from "./run.js";

export type Client = RoomClient<View, Moves, { run: Run; asked: Promise<void>; grid: OwnGrid }>;
