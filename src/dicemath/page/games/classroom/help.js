// The coach on a pupil's own screen: the teacher's hints, and a look back when a round closes.

import { h } from "../../lib/dom.js";
import { announce } from "../../lib/voice.js";
import { t } from "../../lib/words.js";
import { correction, hintList, putRight, worked, workingList } from "../../ui/coach.js";
import { spoken } from "../../ui/maths.js";

/** @import {Client} from "./client.js" */
/** @import {Own} from "../../generated/classroom.js" */

/**
 * The latest hint, until they have hit the target.
 * @param {Client} client
 * @param {Own} own
 */
export function hintNote(client, { hints, best }) {
  const hint = client.room.help?.hints.at(-1);
  if (!hint || best?.away === "0") return null;
  const heard = `${client.game.number} ${hints} ${hint}`;
  if (client.local.hintHeard !== heard)
    announce(t("A hint from your teacher: {hint}", { hint: spoken(hint) }));
  client.local.hintHeard = heard;
  return h(".card.teacher-hint", null, hintList([hint]));
}

/**
 * Their own slip with its working, and one better way.
 * @param {Client} client
 * @param {Own} own
 */
export function lookBack(client, { result }) {
  const { slip, better } = (result && client.room.help) || {};
  return [
    slip &&
      h(
        "section.card",
        { key: "slip" },
        h("h3", null, t("Let's check this one")),
        h("p.sum", null, putRight(slip.tried, slip.stated)),
        correction(slip),
      ),
    better &&
      h(
        "section.card",
        { key: "better" },
        h("h3", null, better.closer ? t("You could have made") : t("Here is another way")),
        h("p.sum", null, worked(better.way)),
        better.closer && workingList(better.working),
      ),
  ].filter(Boolean);
}
