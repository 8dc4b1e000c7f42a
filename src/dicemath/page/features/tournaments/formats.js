import { t } from "../../lib/words.js";

/** @import {TournamentView} from "../../generated/api.js" */
/** @import {IconName} from "../../ui/icon.js" */

/** @type {Record<TournamentView["format"], {icon: IconName, title: string, blurb: string}>} */
export const FORMATS = {
  swiss: {
    icon: "people",
    title: t("Swiss"),
    blurb: t("All play every round, against somebody near their level"),
  },
  all_play_all: {
    icon: "grid",
    title: t("Everyone plays everyone"),
    blurb: t("Best for a small group, or a whole term"),
  },
  knockout: {
    icon: "star",
    title: t("Knockout"),
    blurb: t("Winners go through, and the others play for the plate"),
  },
};
