// The end of a game, drawn over its table until it is put away.

import { h } from "../../../lib/dom.js";
import { href } from "../../../lib/router.js";
import { t, tn } from "../../../lib/words.js";
import { SAYINGS } from "../../../ui/characters/bots.js";
import { botName, face } from "../../../ui/characters/face.js";
import { iconButton } from "../../../ui/icon.js";
import { cup } from "../../learners/honours/words.js";
import { gift } from "../../learners/prizes/purse.js";
import { shelfAt } from "./honours-news.js";
import { characterAt } from "./seat-face.js";

/** @import {AnyClient} from "./client.js" */

const MOST_CLAPPING = 4;
/** @type {WeakSet<AnyClient>} */
const putAway = new WeakSet();

/**
 * A game puts it in the grid area of its table.
 * @param {AnyClient} client
 * @param {number | null} winner
 * @param {import("../../../lib/dom.js").Child} [how] the winning answer, where the table would show it
 */
export function victory(client, winner, how) {
  if (winner === null || putAway.has(client)) return null;
  const isBot = !!client.seat(winner)?.bot;
  const others = client.room.seats.filter(({ seat }) => seat !== winner);
  const clapping = others
    .map(({ seat }) => face(characterAt(client, seat), "clapping"))
    .filter(Boolean)
    .slice(0, MOST_CLAPPING)
    .map((each) => h("span", null, each));
  const close = () => {
    putAway.add(client);
    client.redraw();
  };
  const prize = prizeWaiting(client);
  const name = client.nameOf(winner);
  const title = client.isYou(winner) ? t("Champion!") : t("Well done, {name}!", { name });
  return h(
    "section.victory",
    { class: isBot && "modest", "aria-label": t("The winner") },
    h("h2", null, isBot ? t("Good game!") : title),
    how && !prize && h("p.victory-answer", null, how),
    h(
      ".victory-cast",
      null,
      h("span.victor", null, face(characterAt(client, winner), "cheering") ?? cup()),
      !isBot && characterAt(client, winner) && h("span.prize", null, cup()),
      clapping,
    ),
    !prize && saying(client, winner),
    trace(client, winner),
    prize,
    iconButton("close", t("See the table"), close),
  );
}

/**
 * From the bot that won, or else from the strongest that lost.
 * @param {AnyClient} client
 * @param {number} winner
 */
function saying(client, winner) {
  const won = client.seat(winner)?.bot;
  const level = client.info.bots[(won || strongestBot(client)) - 1];
  if (!level) return null;
  const words = SAYINGS[botName(level)][won ? "won" : "lost"];
  return h("p.victory-saying", null, t("{name}: “{words}”", { name: level.name, words }));
}

/** For a learner at this screen, whether or not they won. @param {AnyClient} client */
function prizeWaiting(client) {
  const seat = client.room.mine.find((seat) => shelfAt(client, seat)?.purse.choices);
  // One who leaves a lesson's table for the prizes would miss their next game.
  if (seat === undefined || client.room.parent) return null;
  const link = href(`prizes/${client.seat(seat)?.learner}`);
  return h("a.button", { href: link }, gift(), t("Choose a prize"));
}

/**
 * What the win has added to the winner's shelf.
 * @param {AnyClient} client
 * @param {number} winner
 */
function trace(client, winner) {
  const trophies = shelfAt(client, winner)?.trophies ?? [];
  const name = trophies.find(({ room }) => room === client.room.id)?.against;
  const wins = trophies.reduce((sum, trophy) => sum + trophy.wins, 0);
  return (
    wins > 0 &&
    h(
      "p.victory-trace",
      null,
      name
        ? t("A new trophy, for beating {name}!", { name })
        : tn("{count} win on the trophy shelf", "{count} wins on the trophy shelf", wins),
    )
  );
}

/** @param {AnyClient} client */
const strongestBot = ({ room }) => Math.max(...room.seats.map(({ bot }) => bot ?? 0));
