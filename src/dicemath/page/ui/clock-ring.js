// A clock, as a ring that shrinks.

import { h, render } from "../lib/dom.js";
import { tn } from "../lib/words.js";

/** @typedef {{until: number, seconds: number, now: () => number}} Countdown */

class ClockRing extends HTMLElement {
  /** @type {Countdown | undefined} */
  countdown;
  #timer = 0;

  connectedCallback() {
    this.setAttribute("role", "timer");
    this.#timer = setInterval(() => this.#draw(), 100);
    this.#draw();
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  #draw() {
    if (!this.countdown) return;
    const left = Math.max(0, this.countdown.until - this.countdown.now()) / 1000;
    const whole = Math.ceil(left);
    const text =
      whole < 100 ? `${whole}` : `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
    const ring = { cx: 50, cy: 50, r: 43, pathLength: 100 };
    const share = Math.min(100, (100 * left) / this.countdown.seconds);
    this.classList.toggle("hurry", left <= 5);
    this.setAttribute("aria-label", tn("{count} second left", "{count} seconds left", whole));
    render(
      this,
      h(
        "svg",
        { viewBox: "0 0 100 100", "aria-hidden": true },
        h("circle.track", ring),
        h("circle.left", {
          ...ring,
          "stroke-dasharray": `${share} 100`,
          transform: "rotate(-90 50 50)",
        }),
        h("text", { x: 50, y: 50, dy: "0.35em", "font-size": text.length > 2 ? 27 : 42 }, text),
      ),
    );
  }
}
customElements.define("clock-ring", ClockRing);

/**
 * @param {number} until room time
 * @param {number} seconds how long a full ring is
 * @param {() => number} now
 */
export function clockRing(until, seconds, now) {
  return h("clock-ring", { set: { countdown: { until, seconds, now } } });
}
