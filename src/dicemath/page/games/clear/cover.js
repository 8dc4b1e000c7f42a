import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { numberBoard } from "../../ui/number-board.js";

export const blurb = t("One roll. How many numbers can you make?");

export const art = () =>
  h(
    "div",
    { style: { width: "6em", height: "6em" } },
    numberBoard({ numbers: [1, 2, 3, 4, 5, 6, 7, 8, 9], crossed: [1, 3, 5, 6, 9] }),
  );
