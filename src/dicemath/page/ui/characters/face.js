// Any character's face, in any mood. A face is decoration: what it shows is also said in words.

import { h } from "../../lib/dom.js";
import { AVATARS } from "./avatars.js";
import { BOTS } from "./bots.js";
import { INK, line, oval, pair, patch, solid } from "./drawing.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {BotName} from "./bots.js" */
/** @import {Character} from "./drawing.js" */
/** @typedef {"calm" | "thinking" | "cheering" | "clapping"} Mood a loser claps for the winner */

/** @type {Record<string, Character | undefined>} */
const CAST = { ...BOTS, ...AVATARS };
/** @type {typeof import("./things.js").THINGS | undefined} */
let THINGS;
/** @type {typeof import("./wardrobe.js").CLOTHES | undefined} */
let CLOTHES;

/** The frame calls this before any screen that may show an animal with its prizes. */
export async function loadPrizes() {
  [{ THINGS }, { CLOTHES }] = await Promise.all([import("./things.js"), import("./wardrobe.js")]);
}

const OWN = "currentColor";
const BESIDE = { transform: "translate(66 58) scale(.44)", stroke: INK, "stroke-width": 4.5 };

/** @param {number} x @param {number} y */
const eye = (x, y) => [patch(oval(x, y, 5, 6), OWN), patch(oval(x + 1.7, y - 2.3, 1.8), "#fff")];
const openEyes = (x = 0, y = 0) => h("g.blink", null, eye(37 + x, y), eye(63 + x, y));
/** @param {number} x @param {number} y @param {string} fill */
const hand = (x, y, fill) => h("g.hand", null, solid(oval(x, y, 7.5), fill));

/** Eyes and mouths are drawn at height 0. @type {Record<Mood, {eyes: Child, mouth: Child, hands: (fill: string) => Child}>} */
const MOODS = {
  calm: { eyes: openEyes(), mouth: line("M42 0q8 8 16 0"), hands: () => null },
  thinking: {
    eyes: openEyes(2.5, -2.5),
    mouth: line("M46 3q5-2 10-1"),
    hands: (fill) => [
      hand(66, 89, fill),
      [oval(83, 25, 3), oval(90, 16, 4), oval(95, 4, 5)].map((d) =>
        h("path.thought", { d, fill: "#fff", "stroke-width": 2 }),
      ),
    ],
  },
  cheering: {
    eyes: pair(line("M31 2q6-9 12 0", OWN, 3.5)),
    mouth: [solid("M40-1h20q-1 13-10 13T40-1z", OWN), patch(oval(50, 8, 5, 3), "#ff7a8a")],
    hands: (fill) =>
      pair(hand(9, 80, fill), patch("M4 10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z", "#ffb400")),
  },
  clapping: {
    eyes: pair(line("M31-1q6 7 12 0", OWN, 3.5)),
    mouth: line("M41-1q9 9 18 0"),
    hands: (fill) => pair(hand(38, 92, fill)),
  },
};

/**
 * A game has its own levels, so a bot is known by its name.
 * @param {{name: string}} level
 */
export const botName = ({ name }) => /** @type {BotName} */ (name.toLowerCase());

/**
 * It is 2.2em across, unless `--face-size` says otherwise.
 * @param {string | null | undefined} who a bot's name, or an animal's and then its prizes'; any
 *   other draws nothing
 * @param {Mood} [mood]
 */
export function face(who, mood = "calm") {
  const [name, ...prizes] = (who ?? "").split(" ");
  const character = CAST[name];
  if (!character) return null;
  const { head, hands, over, eyes = 55, mouth = name in BOTS ? 13 : 16, ink } = character;
  const shown = MOODS[mood];
  const at = (/** @type {number} */ y, /** @type {Child} */ part) =>
    h("g", { transform: `translate(0 ${y})`, color: ink ?? INK, stroke: OWN }, part);
  const worn = (/** @type {keyof NonNullable<typeof CLOTHES>} */ place, /** @type {number} */ y) =>
    prizes.map((prize) => CLOTHES?.[place][prize] && at(y, CLOTHES[place][prize]));
  return h(
    "svg.character",
    {
      key: `${who} ${mood}`,
      class: [`is-${name}`, `is-${mood}`],
      viewBox: "0 0 100 100",
      "aria-hidden": true,
    },
    h(
      "g.figure",
      { color: INK, stroke: INK },
      head,
      at(eyes, shown.eyes),
      at(eyes + mouth, shown.mouth),
      over,
      worn("neck", 0),
      worn("eyes", eyes),
      worn("head", character.brow ?? 30),
      shown.hands(hands),
    ),
    prizes.map((prize) => THINGS?.[prize] && h("g", BESIDE, THINGS[prize])),
  );
}
