// The coach on a pupil's own screen: the teacher's hints, and a look back when a round closes.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { later } from "../../lib/timers.js";
import { announce } from "../../lib/voice.js";
import { t } from "../../lib/words.js";
import { correction, hintList, putRight, worked, workingList } from "../../ui/coach.js";
import { spoken } from "../../ui/maths.js";

/** @import {Client} from "./client.js" */
/** @import {Own} from "../../generated/classroom.js" */

const RETRY_AFTER = 3000;

/**
 * Asks once for each state of the pupil's work, and draws again when the answer comes.
 * @param {Client} client
 * @param {unknown[]} state
 */
function helpFor(client, ...state) {
  const key = JSON.stringify([client.game.number, client.game.phase, ...state]);
  if (client.local.help?.key === key) return client.local.help.found;
  /** @type {NonNullable<Client["local"]["help"]>} */
  const asked = { key };
  client.local.help = asked;
  ask("own_help", { room_id: client.room.id }).then(
    (found) => {
      asked.found = found;
      if (client.local.help !== asked) return;
      const hint = found.hints.at(-1);
      if (hint) announce(t("A hint from your teacher: {hint}", { hint: spoken(hint) }));
      client.redraw();
    },
    () =>
      later(() => {
        asked.key = "";
        client.redraw();
      }, RETRY_AFTER),
  );
  return undefined;
}

/**
 * The latest hint, until they have hit the target.
 * @param {Client} client
 * @param {Own} own
 */
export function hintNote(client, { hints, best }) {
  if (!hints || best?.away === "0") return null;
  const latest = helpFor(client, hints, client.game.roll?.dice)?.hints.slice(-1);
  return latest?.length ? h(".card.teacher-hint", null, hintList(latest)) : null;
}

/**
 * Their own slip with its working, and one better way.
 * @param {Client} client
 * @param {Own} own
 */
export function lookBack(client, { latest }) {
  const { slip, better } = helpFor(client, latest.length, client.game.roll?.dice) ?? {};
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
