// The four bots.

import { t } from "../../lib/words.js";
import { INK, line, oval, pair, patch, quirk, solid } from "./drawing.js";

/** @import {Character} from "./drawing.js" */
/** @typedef {keyof typeof BOTS} BotName */

/** @satisfies {Record<string, Character>} */
export const BOTS = {
  /** An apple pip that has just sprouted. */
  pip: {
    hands: "#8fd955",
    eyes: 60,
    head: [
      quirk(
        line("M50 30V17", "#2f8f3c", 4),
        solid("M50 19C50 6 62 2 73 5c-1 11-11 17-23 14z", "#3fb950"),
        solid("M50 21c0-8-8-11-16-9 1 8 8 11 16 9z", "#3fb950"),
      ),
      solid("M50 25c14 6 33 22 33 42 0 17-14 27-33 27S17 84 17 67c0-20 19-36 33-42z", "#8fd955"),
      line("M31 47q4-6 10-10", "#d9f7b8", 4),
      pair(patch(oval(27, 71, 5.5, 4), "#ff9d8a")),
    ],
  },
  /** A ladybird, with five spots laid out like a die's, who reads everything twice. */
  dot: {
    hands: "#ff5d5d",
    eyes: 60,
    mouth: 15,
    head: [
      quirk(pair(line("M41 22Q38 11 29 9", "#7d74b8", 3.5), solid(oval(27, 9, 5), "#7d74b8"))),
      solid(oval(50, 56, 40, 38), "#ff5d5d"),
      patch(oval(50, 28, 5), INK),
      pair(patch(oval(32, 32, 4.5), INK), patch(oval(19, 46, 4), INK)),
      solid(oval(50, 66, 31, 26), "#ffe6cf"),
    ],
    over: [pair(line(oval(37, 60, 10.5), INK, 2.5)), line("M47 59q3-2 6 0", INK, 2.5)],
  },
  /** A spark, who cannot keep still. */
  zap: {
    hands: "#ffd23f",
    eyes: 59,
    head: [
      quirk(solid("M42 36l5-15-11 1L57 2l-2 12 13-2-10 24z", "#ff8c1a")),
      pair(solid("M24 46L4 41l9 14-8 9 17 6z", "#ff8c1a")),
      solid("M50 29c21 0 33 12 33 30 0 20-19 35-33 35S17 79 17 59c0-18 12-30 33-30z", "#ffd23f"),
      line("M31 47h11M58 46q5-7 12-3"),
    ],
  },
  /** A computer in a bow tie. */
  max: {
    hands: "#b9c9ff",
    eyes: 50,
    ink: "#7df9e0",
    head: [
      quirk(line("M50 24V12", "#7d74b8", 4), solid(oval(50, 9, 6), "#ff5d8f")),
      pair(solid("M14 42H9q-4 0-4 4v14q0 4 4 4h5z", "#b9c9ff")),
      solid("M28 22h44q15 0 15 15v33q0 15-15 15H28q-15 0-15-15V37q0-15 15-15z", "#6c8cff"),
      solid("M31 32h38q9 0 9 9v27q0 9-9 9H31q-9 0-9-9V41q0-9 9-9z", INK),
      solid("M50 90l-15-7v14zl15-7v14z", "#ff5d8f"),
    ],
  },
};

/** What each says when a game ends. @type {Record<BotName, {won: string, lost: string}>} */
export const SAYINGS = {
  pip: {
    won: t("I won? I won! Will you play with me again?"),
    lost: t("Wow! I want to be as good as you when I grow."),
  },
  dot: {
    won: t("Slow and steady did it. Shall we have another?"),
    lost: t("I checked it twice, and you really did win. Well played!"),
  },
  zap: {
    won: t("Zing! That was fun. Go again?"),
    lost: t("Whoa, you zapped me! Brilliant!"),
  },
  max: {
    won: t("A good game. I have had a lot of practice."),
    lost: t("I did not see that coming. It is an honour to lose to you."),
  },
};
