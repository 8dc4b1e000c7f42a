import { tIn } from "../../lib/words.js";

/** @type {Record<import("../../generated/api.js").GroupedPupil["group"], string>} */
export const GROUP_NAMES = {
  support: tIn("a group of pupils", "Support"),
  core: tIn("a group of pupils", "Core"),
  stretch: tIn("a group of pupils", "Stretch"),
};
