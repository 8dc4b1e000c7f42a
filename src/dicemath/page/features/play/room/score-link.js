// "Beat my score": sending the link, and how a game that came from one turned out.

import { ask } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { href } from "../../../lib/router.js";
import { t, tn } from "../../../lib/words.js";
import { emblem } from "../../../ui/die.js";
import { icon } from "../../../ui/icon.js";
import { openTextToSend } from "../../../ui/text-to-send.js";

/** @import {Score, ScoreLink} from "../../../generated/api.js" */
/** @import {Child} from "../../../lib/dom.js" */
/** @import {AnyClient} from "./client.js" */

/** @type {WeakMap<AnyClient, ScoreLink | null>} null while it is being asked for */
const outcomes = new WeakMap();

/**
 * @param {Score} score
 * @param {boolean} inStars
 */
export function scoreInWords({ points, against, turns, ending }, inStars) {
  if (inStars) return tn("{count} star", "{count} stars", points);
  if (against === null) return tn("{count} point", "{count} points", points);
  const score = t("{ours} to {theirs}", { ours: points, theirs: against });
  if (ending === "resigned") return t("{score}, resigned", { score });
  if (turns === null) return score;
  return tn("{score}, in {count} turn", "{score}, in {count} turns", turns, { score });
}

/** @param {AnyClient} client */
export function hasScore({ room, info, rules }) {
  const hasLink = !info.host_in_charge && rules?.mode !== "drill";
  return hasLink && room.status === "finished" && room.mine.length > 0;
}

/** @param {AnyClient} client */
export async function sendScore(client) {
  const { offer, url, reach } = await ask("score_link", { room_id: client.room.id });
  const values = { game: offer.title, score: scoreInWords(offer.score, offer.in_stars) };
  const where = {
    this_computer: t("For now, this link opens only on this computer."),
    this_network: t("Only on the same Wi-Fi or network"),
    anywhere: t("The link has your score, and not your name."),
  };
  const text = `${t("{game}: {score}. Can you beat that?", values)}\n${url}`;
  openTextToSend(t("Beat my score"), text, h("p.muted", null, where[reach]));
}

/**
 * The end of a room that came from a link. A game and the daily roll keep their own, under a line.
 * @param {AnyClient} client
 * @param {() => Child} ownEnd
 */
export function withVerdict(client, ownEnd) {
  const { kind } = /** @type {{kind?: string}} */ (client.rules?.purpose ?? {});
  const keepsItsEnd = client.info.standalone || kind === "daily";
  return keepsItsEnd ? [verdictLine(client), ownEnd()] : verdictCard(client);
}

/** @param {ScoreLink} outcome */
const noStars = ({ wins_no_stars }) =>
  wins_no_stars && h("small", null, t("The same dice win stars only once."));

/** @param {AnyClient} client */
function verdictLine(client) {
  const outcome = outcomeOf(client);
  return (
    outcome && h("p.notice.score-verdict", { role: "status" }, verdict(outcome), noStars(outcome))
  );
}

/** In place of the end of a go, which speaks to a learner about their own work. @param {AnyClient} client */
function verdictCard(client) {
  const outcome = outcomeOf(client);
  const send = { onclick: () => sendScore(client) };
  return h(
    "section.card.notice-card",
    null,
    emblem(),
    outcome && [
      h("h2", { role: "status" }, verdict(outcome)),
      h("p", null, t("Your score: {score}", { score: scoreInWords(outcome.offer.score, true) })),
      noStars(outcome),
    ],
    h(
      ".stack",
      null,
      h("button.primary.big", send, icon("share"), t("Send yours back")),
      h("a.button", { href: href("") }, icon("home"), t("Front page")),
    ),
  );
}

/** @param {AnyClient} client */
function outcomeOf(client) {
  if (!outcomes.has(client)) {
    outcomes.set(client, null);
    ask("score_link", { room_id: client.room.id }).then((outcome) => {
      outcomes.set(client, outcome);
      client.redraw();
    });
  }
  return outcomes.get(client);
}

/** @param {ScoreLink} outcome */
function verdict({ offer, to_beat, verdict }) {
  const values = { score: scoreInWords(to_beat ?? offer.score, offer.in_stars) };
  if (verdict === "beaten") return t("You beat their score: {score}", values);
  if (verdict === "matched") return t("You matched their score: {score}", values);
  return t("Their score still stands: {score}", values);
}
