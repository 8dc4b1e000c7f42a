// Each seat has a shape as well as a colour, so that nobody needs to tell colours apart.

import { h } from "../lib/dom.js";

const SHAPES = [
  "M12 2a10 10 0 100 20 10 10 0 000-20",
  "M12 1l11 11-11 11L1 12z",
  "M12 2l11 19H1z",
  "M3 3h18v18H3z",
  "M12 1l3.4 7.2 7.6 1-5.6 5.4 1.4 7.7-6.8-3.8-6.8 3.8 1.4-7.7L1 9.2l7.6-1z",
  "M12 22C-6 10 5-3 12 6c7-9 18 4 0 16",
  "M7 3h10l6 9-6 9H7l-6-9z",
  "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z",
];

/** Gives an element `--seat`, its seat's colour. @param {number} seat */
export const seatClass = (seat) => `seat-${seat % SHAPES.length}`;

/** @param {number} seat */
export function marker(seat) {
  return h(
    "svg.marker",
    { class: seatClass(seat), viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: SHAPES[seat % SHAPES.length] }),
  );
}
