import { t } from "../../lib/words.js";
import { scoringDice, target } from "../../ui/target.js";

export const blurb = t("Get closest to the target with three dice.");

export const art = () => [target("power", [7, 2], 49), scoringDice([2, 3, 4])];
