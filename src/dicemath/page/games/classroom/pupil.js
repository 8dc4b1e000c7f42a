// A pupil's own screen.

import { goalBar, isReached, stars } from "../../features/lessons/scores.js";
import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { href } from "../../lib/router.js";
import { unmarked } from "../../lib/verbatim.js";
import { t, tn } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { marker } from "../../ui/marker.js";
import { maths } from "../../ui/maths.js";
import { operatorsIn } from "../../ui/operators.js";
import { answerPad } from "../../ui/pad/answer-pad.js";
import { rulesLine } from "../../ui/roll-rules.js";
import { hintNote, lookBack } from "./help.js";
import { lengthOf, theClock, theRoll, timeIsUp } from "./pieces.js";
import { ownTeam } from "./teams.js";
import { ownPart } from "./together/together.js";

/** @import {Child, Children} from "../../lib/dom.js" */
/** @import {Client} from "./client.js" */
/** @import {Own, RollView, Tried, View} from "../../generated/classroom.js" */

const GUESSED = t("After three wrong values, an equation earns one star.");
const PRAISE = [
  t("That was a tricky one"),
  t("You made an equation!"),
  t("So close!"),
  t("The best there is!"),
];

/**
 * @param {Client} client
 * @param {Own} own
 */
export function pupilScreen(client, own) {
  const game = client.game;
  const [me] = client.room.seats;
  if (game.together) return ownPart(client, game.together);
  if (game.paired)
    return own.table ? notice(h("p.waiting", null, t("Off to your table"))) : latecomer(client);
  if (game.phase === "lobby") {
    return notice(
      h("h2", null, t("You're in!")),
      h(
        "p.shout",
        { style: { "--length": unmarked(shortName(me.name)).length } },
        marker(me.seat),
        shortName(me.name),
      ),
      me.own_name && h("p", null, t("That's your name on the big screen.")),
      h("p.waiting", null, t("Waiting for your teacher")),
      ownMenu(client, own),
    );
  }
  if (game.phase === "finished") return farewell(client, game, own);
  if (client.room.paused)
    return notice(h("h2", null, t("Paused")), h("p.waiting", null, t("Eyes on your teacher")));
  if (game.phase === "closed") return result(client, own);
  if (!game.roll) return notice(h("p.waiting", null, t("Here come the dice")));
  if (timeIsUp(client)) {
    return notice(
      h("h2", null, t("Time!")),
      own.best && shout(own.best),
      h("p.waiting", null, t("Gathering the answers")),
    );
  }
  return answering(client, game.roll, own);
}

/**
 * Their team, and the way to another name.
 * @param {Client} client
 * @param {Own} own
 * @param {() => void} [close] the menu that this is in
 */
export function ownMenu(client, own, close) {
  const { seats, code } = client.room;
  const name = shortName(seats[0].own_name ?? seats[0].name);
  return [
    ownTeam(client, own.team, close),
    h("a.button", { href: href(`join/${code}`) }, t("Not {name}?", { name })),
  ];
}

/** What comes next for one who has answered. Only the target itself is known to be the best. @param {Own} own */
export function invitation({ best, ways, guessed }) {
  if (guessed) return `${GUESSED} ${t("Can you find another way?")}`;
  if (!best) return t("How close can you get?");
  const found = ways > 1 && tn("{count} way!", "{count} ways!", ways);
  if (best.away === "0") return `${found || t("Spot on!")} ${t("Can you find another way?")}`;
  const how =
    best.away === null ? t("That's right.") : t("{distance} away.", { distance: best.away });
  return [how, found, t("Get closer, or find another way!")].filter(Boolean).join(" ");
}

export function asking() {
  return notice(
    h("h2", null, t("That name is in use")),
    h("p.waiting", null, t("Your teacher can let you in")),
  );
}

/**
 * @param {Tried} answer
 * @param {Child} [tick]
 */
const shout = ({ typeset }, tick) =>
  h("p.shout", { key: typeset, style: { "--length": lengthOf(typeset) } }, tick, maths(typeset));

/** @param {Children} children */
const notice = (...children) => h("section.felt.pupil-notice", null, children);

/**
 * @param {Client} client
 * @param {RollView} roll
 * @param {Own} own
 */
function answering(client, roll, own) {
  const others = own.latest.filter(
    ({ refusal, typeset }) => !refusal && typeset !== own.best?.typeset,
  );
  const hint = hintNote(client, own);
  const signs = operatorsIn(roll.ops).map(({ inList }) => `${inList} `);
  return h(
    ".answering",
    null,
    h(
      "section.felt",
      { class: hint && "hinted", "aria-label": t("The roll") },
      h(".pupil-roll", null, theRoll(client.game), theClock(client)),
      hint,
      h(
        ".own-work",
        null,
        own.best && shout(own.best, icon("check")),
        !hint && h("p.invitation", null, invitation(own)),
        !hint &&
          !own.best &&
          (roll.use !== "all" || roll.whole) &&
          h("p", null, rulesLine(roll, signs, null)),
        !hint &&
          others.length > 0 &&
          h(
            "ul.own-others",
            { "aria-label": t("Your other answers") },
            others.reverse().map(({ typeset }) => h("li", { key: typeset }, maths(typeset))),
          ),
      ),
    ),
    answerPad({
      id: `${client.room.id} ${client.game.number}`,
      mode: "answer",
      prompt: t("Make an equation"),
      dice: roll.dice,
      ops: roll.ops,
      whole: roll.whole,
      plain: roll.plain,
      go: t("Send"),
      send: (text) => client.send("Answer", { text }),
    }),
  );
}

/**
 * @param {Client} client
 * @param {Own} own
 */
function result(client, own) {
  const [game, { result, best, total, guessed }] = [client.game, own];
  if (!result)
    return notice(
      h("h2", null, t("You're in!")),
      h("p.waiting", null, t("The next round is yours")),
    );
  const cards = lookBack(client, own);
  return h(
    "section.felt.pupil-notice",
    {
      class: cards.length > 0 && "looking-back",
      tabindex: cards.length > 0 && 0,
      "aria-label": t("How you did"),
    },
    result.stars > 0 && h("p.own-stars", null, stars(result.stars, 3)),
    h("h2", null, PRAISE[result.stars]),
    best && shout(best),
    guessed && h("p", null, GUESSED),
    result.marks > 0 &&
      h(
        "p.marks",
        null,
        icon("bulb"),
        tn(
          "{count} mark for finding more ways",
          "{count} marks for finding more ways",
          result.marks,
        ),
      ),
    cards.length > 0 && h(".look-back", null, cards),
    soFar(total),
    goalBar(game.goal),
    ownTeam(client, own.team),
  );
}

/** @param {Own["total"]} total */
function soFar(total) {
  const [earned, marks] = total ?? [0, 0];
  if (!earned) return null;
  // A message has one plural, so the marks bring their own.
  const said = marks
    ? tn("You have {count} star and {marks}.", "You have {count} stars and {marks}.", earned, {
        marks: tn("{count} mark", "{count} marks", marks),
      })
    : tn("You have {count} star.", "You have {count} stars.", earned);
  return h("p", null, said);
}

/**
 * @param {Client} client
 * @param {View} game
 * @param {Own} own
 */
function farewell({ room }, { goal }, { total }) {
  return notice(
    h("p.own-stars", { "aria-hidden": true }, stars(1)),
    h("h2", null, isReached(goal) ? t("We did it!") : t("Well played!")),
    soFar(total),
    goalBar(goal),
    room.successor
      ? h(
          "a.button.primary.big",
          { href: href(`room/${room.successor}`) },
          t("Go to the next lesson"),
        )
      : h("a.button", { href: href("practice") }, icon("star"), t("Practise some more")),
  );
}

/** @param {Client} client */
function latecomer({ room }) {
  return notice(
    h("h2", null, t("The class is playing in pairs")),
    h(
      "button.primary.big",
      { onclick: () => ask("seat_latecomer", { room_id: room.id }) },
      icon("bot"),
      t("Play a bot"),
    ),
  );
}
