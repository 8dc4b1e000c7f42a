// A line that shows how something has grown, go by go.

import { h } from "../../lib/dom.js";
import { locale, t } from "../../lib/words.js";

/** @import {Go} from "../../generated/coach.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 150, 26, 10, 10, 24];
const MOST_DOTS = 30;

/** @param {number} at */
const day = (at) => new Date(at).toLocaleDateString(locale(), { day: "numeric", month: "short" });

/**
 * Goes stand evenly apart, since a week off is no part of the story. Many are thinned to each day's last.
 * @param {string} title
 * @param {Go[]} goes at least one
 * @param {(go: Go) => number} measure
 * @param {{least: number, most: number}} range it starts from `least`
 */
export function chart(title, goes, measure, { least, most }) {
  const shown = goes.filter(
    (go, place) => goes.length <= MOST_DOTS || day(go.at) !== day(goes[place + 1]?.at ?? 0),
  );
  const values = [least, ...shown.map(measure)];
  const x = (/** @type {number} */ place) => LEFT + (place * (WIDTH - LEFT - RIGHT)) / shown.length;
  const y = (/** @type {number} */ value) =>
    HEIGHT - BOTTOM - ((value - least) * (HEIGHT - TOP - BOTTOM)) / (most - least);
  const line = values.map((value, place) => `${x(place)},${y(value)}`).join(" ");
  const step = Math.ceil((most - least) / 5);
  const rules = Array.from(
    { length: Math.floor((most - least) / step) + 1 },
    (_, place) => least + place * step,
  );
  const [first, last] = [goes[0], goes[goes.length - 1]];
  const story = t("{title}: from {least} on {firstDay} to {latest} on {lastDay}", {
    title,
    least,
    firstDay: day(first.at),
    latest: Math.floor(measure(last)),
    lastDay: day(last.at),
  });
  return h(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": story },
    rules.map((value) => [
      h("path.rule", { d: `M${LEFT} ${y(value)}H${WIDTH - RIGHT}` }),
      h("text", { x: LEFT - 7, y: y(value), dy: "0.35em", "text-anchor": "end" }, value),
    ]),
    h("polygon.area", { points: `${line} ${x(shown.length)},${y(least)}` }),
    h("polyline.line", { points: line }),
    shown.map(
      (go, place) =>
        (shown.length <= MOST_DOTS || go === last) &&
        h(
          "circle",
          { cx: x(place + 1), cy: y(measure(go)), r: go === last ? 5 : 3 },
          h("title", null, t("{day}: {value}", { day: day(go.at), value: measure(go) })),
        ),
    ),
    h(
      "text",
      { x: LEFT, y: HEIGHT - 5 },
      day(first.at) === day(last.at) ? t("Start") : day(first.at),
    ),
    h("text", { x: WIDTH - RIGHT, y: HEIGHT - 5, "text-anchor": "end" }, day(last.at)),
  );
}
