// The animals that a learner may choose to be.

import { INK, line, oval, pair, patch, quirk, solid } from "./drawing.js";

/** @import {Character} from "./drawing.js" */

const HEAD = oval(50, 58, 38, 34);
const WHITE = "#fffdf7";
const PINK = "#ffb3c1";
const nose = (fill = INK) => patch("M45 63h10q1 2-5 6-6-4-5-6z", fill);

/** @satisfies {Record<string, Character>} */
export const AVATARS = {
  cat: {
    hands: "#b8b4d6",
    head: [
      pair(solid("M15 48L14 10l30 17z", "#b8b4d6"), patch("M20 33V20l12 7z", PINK)),
      solid(HEAD, "#b8b4d6"),
      line("M50 26v9M41 28l1 6M59 28l-1 6", "#7d74b8"),
      pair(line("M24 66L5 63M24 72L7 76", "#7d74b8", 2)),
      nose("#e8608a"),
    ],
  },
  fox: {
    hands: "#ff8c42",
    head: [
      pair(solid("M14 48L15 5l30 22z", "#ff8c42"), patch("M20 33V16l14 11z", "#8a3d12")),
      solid("M50 24c24 0 35 14 44 39C82 81 62 93 50 93S18 81 6 63c9-25 20-39 44-39z", "#ff8c42"),
      patch("M9 63c16-4 32 3 41 1 9 2 25-5 41-1C80 80 61 91 50 91S20 80 9 63z", WHITE),
      nose(),
    ],
  },
  panda: {
    hands: "#4a4470",
    head: [
      pair(solid(oval(22, 28, 14), "#4a4470")),
      solid(HEAD, WHITE),
      pair(patch("M38 43c12 2 9 18-1 23-9 4-16-3-13-11 2-7 8-13 14-12z", "#8d86bd")),
      nose(),
    ],
  },
  frog: {
    hands: "#3ecf9a",
    brow: 21,
    eyes: 35,
    mouth: 27,
    head: [
      solid("M20 40C14 12 46 10 50 30c4-20 36-18 30 10 24 20 14 50-30 50S-4 60 20 40z", "#3ecf9a"),
      pair(patch(oval(36, 35, 10), WHITE), patch(oval(22, 64, 7, 5), PINK)),
      pair(patch(oval(46, 53, 1.5), INK)),
    ],
  },
  owl: {
    hands: "#b07c4f",
    brow: 26,
    eyes: 50,
    mouth: 23,
    head: [
      solid(
        "M13 12l22 10q15-4 30 0l22-10q-1 12-4 20c16 36-1 61-33 61S1 68 17 32q-3-8-4-20z",
        "#b07c4f",
      ),
      patch(oval(50, 76, 19, 13), "#e6c79c"),
      pair(patch(oval(35, 50, 16), "#fff1d6")),
      solid("M44 58h12l-6 10z", "#ffc933"),
    ],
  },
  bear: {
    hands: "#c98d5a",
    eyes: 52,
    mouth: 19,
    head: [
      pair(solid(oval(22, 28, 14), "#c98d5a"), patch(oval(22, 28, 7), "#f6dcb8")),
      solid(HEAD, "#c98d5a"),
      patch(oval(50, 74, 18, 14), "#f6dcb8"),
      nose(),
    ],
  },
  rabbit: {
    hands: WHITE,
    brow: 42,
    eyes: 60,
    head: [
      quirk(pair(solid(oval(35, 25, 10, 22), WHITE), patch(oval(35, 24, 4, 14), PINK))),
      solid(oval(50, 65, 34, 29), WHITE),
      pair(patch(oval(26, 72, 6, 4), PINK)),
      patch(oval(50, 68, 4, 2.5), "#e8608a"),
    ],
  },
  penguin: {
    hands: "#4d5ba6",
    brow: 26,
    mouth: 20,
    head: [
      solid(oval(50, 54, 39), "#4d5ba6"),
      patch("M50 45c-8-20-32-11-31 14 1 22 16 31 31 31s30-9 31-31c1-25-23-34-31-14z", WHITE),
      solid("M42 64q8-6 16 0l-8 6z", "#ff9f1c"),
    ],
  },
  pig: {
    hands: PINK,
    eyes: 49,
    mouth: 28,
    head: [
      pair(solid("M18 44Q6 26 12 14q18 0 28 14z", "#ff8fab")),
      solid(HEAD, PINK),
      solid(oval(50, 64, 12, 8), "#ff8fab"),
      pair(patch(oval(46, 64, 2, 3), INK)),
    ],
  },
  koala: {
    hands: "#a9bccb",
    mouth: 20,
    head: [
      pair(solid(oval(19, 35, 17), "#a9bccb"), patch(oval(19, 36, 9), WHITE)),
      solid(oval(50, 59, 35, 33), "#a9bccb"),
      patch(oval(50, 62, 6, 9), INK),
    ],
  },
  lion: {
    hands: "#ffcf6b",
    eyes: 52,
    mouth: 19,
    head: [
      solid(
        "M50 10q16-9 25 7 18 2 16 21 12 14 0 29 1 19-17 21-10 13-24 7-14 6-24-7-18-2-17-21-12-15 0-29-2-19 16-21 9-16 25-7z",
        "#d9692b",
      ),
      pair(solid(oval(28, 31, 8), "#ffcf6b")),
      solid(oval(50, 57, 30), "#ffcf6b"),
      nose(),
    ],
  },
  octopus: {
    hands: "#c084fc",
    brow: 22,
    eyes: 47,
    head: [
      solid(
        "M50 10c30 0 39 28 32 54q4 8 13 8-2 16-20 8 2 18-14 12-5-2-5-8-1 10-6 10t-6-10q0 6-5 8-16 6-14-12-18 8-20-8 9 0 13-8C11 38 20 10 50 10z",
        "#c084fc",
      ),
      patch(`${oval(38, 24, 4)}${oval(52, 20, 2.5)}${oval(63, 27, 3)}`, "#ecd9ff"),
    ],
  },
};
