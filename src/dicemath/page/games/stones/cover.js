import { t } from "../../lib/words.js";
import { scoringDice, target } from "../../ui/target.js";

export const blurb = t("Make the number, and hop a stone for each die.");

export const art = () => [target("die", [7], 7), scoringDice([4, 2, 1])];
