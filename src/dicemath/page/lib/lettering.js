// Drawing the words that the sheets' fonts lack, so that paper shows a name as the screen does.

import { locale } from "./words.js";

// In ems, as `_drawn` in `sheets/core/page.typ` expects them.
const [HEIGHT, BASELINE, SPARE] = [2, 1.3, 0.2];
const INK = "#27214d";
const PIXELS_TO_AN_EM = [128, 80, 48, 28];
const WIDEST = 8192;
const UPLOAD_BYTES = 1_900_000;

/**
 * A PNG of each word, in base 64: as sharp as they can be, and still go in one request.
 * @param {string[]} words
 */
export function drawingsOf(words) {
  /** @type {Record<string, string>} */
  let drawings = {};
  for (const em of PIXELS_TO_AN_EM) {
    drawings = Object.fromEntries(words.map((word) => [word, draw(word, em)]));
    if (JSON.stringify(drawings).length < UPLOAD_BYTES) break;
  }
  return drawings;
}

/**
 * @param {string} word
 * @param {number} em
 * @returns {string}
 */
function draw(word, em) {
  const canvas = Object.assign(document.createElement("canvas"), { lang: locale() });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const font = `600 ${em}px system-ui, sans-serif`;
  pen.font = font;
  const width = Math.ceil(pen.measureText(word).width + 2 * SPARE * em) + 1;
  if (width > WIDEST) return draw(word, em / 2);
  Object.assign(canvas, { width, height: HEIGHT * em }); // which resets the pen
  Object.assign(pen, { font, fillStyle: INK, textAlign: "left" });
  pen.fillText(word, SPARE * em, BASELINE * em);
  return canvas.toDataURL("image/png").split(",")[1];
}
