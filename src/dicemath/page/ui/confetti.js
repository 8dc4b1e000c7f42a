import { leaving } from "../lib/router.js";
import { seatClass } from "./marker.js";

export function confetti() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const about = (/** @type {number} */ spread) => (Math.random() - 0.5) * spread;
  const left = leaving();
  for (let count = 0; count < 90; count++) {
    const piece = Object.assign(document.createElement("i"), {
      className: `confetti ${seatClass(count)}`,
    });
    const x = 50 + about(100);
    document.body.append(piece);
    const remove = () => {
      piece.remove();
      left.removeEventListener("abort", remove);
    };
    left.addEventListener("abort", remove);
    piece.animate(
      [
        { transform: `translate(${x}vw, -5vh)` },
        { transform: `translate(${x + about(30)}vw, 105vh) rotate3d(1, 1, 1, ${about(2000)}deg)` },
      ],
      { duration: 2600 + about(1400), delay: 450 + about(900), easing: "ease-in", fill: "both" },
    ).onfinish = remove;
  }
}
