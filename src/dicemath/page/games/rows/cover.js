import { t } from "../../lib/words.js";
import { boardPicture } from "../../ui/cover-pictures.js";

const [O, X] = ["#7c3aed", "#c94a08"];

export const blurb = t("Make a number, cover it, and line up three.");

export const art = () => boardPicture([3, 9, 1, 7, 6, 12, 2, 10, 4], [X, "", O, "", O, "", O, X]);
