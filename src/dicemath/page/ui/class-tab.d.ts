// A tab of a class's page. Several features supply one.

import type { ClassDetails, GameInfo } from "../generated/api.js";
import type { Child } from "../lib/dom.js";

export interface ClassPage {
  /** The class as it was last read. */
  saved: ClassDetails;
  /** A lesson's settings and presets. */
  info: GameInfo;
  /** Reads the class again, and redraws. */
  reload: () => Promise<void>;
  redraw: () => void;
}

/** Called each time that its tab is chosen. It may ask for data first, and gives what draws it. */
export type Tab = (page: ClassPage) => (() => Child) | Promise<() => Child>;
