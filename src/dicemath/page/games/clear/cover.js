import { t } from "../../lib/words.js";
import { boardPicture } from "../../ui/cover-pictures.js";

const MADE = "#0b7346";

export const blurb = t("One roll. How many numbers can you make?");

export const art = () =>
  boardPicture([1, 2, 3, 4, 5, 6, 7, 8, 9], [MADE, MADE, MADE, MADE, "", MADE]);
