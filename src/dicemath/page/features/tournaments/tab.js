import { tournamentList } from "./records.js";

/** @type {import("../../ui/class-tab.js").Tab} */
export const tab = ({ saved, redraw }) => tournamentList(saved.id, redraw);
