// Reading aloud, for those who have turned it on: whatever is announced, and whatever is tapped.

import { hasAid } from "./aids.js";
import { unmarked } from "./verbatim.js";
import { locale } from "./words.js";

const READABLE = "button, a, label, summary, h1, h2, h3, p, li, td, th, .setting-name, .target";
const PICTURES = "[role=img], [role=math], .scoring-dice";
const PACE = 0.9;
// Apple's joke and robot voices, some of which come first. Safari tells them by their addresses;
// other browsers on a Mac give only their names.
const NOVELTY_ADDRESS = /com\.apple\.(speech\.synthesis\.voice\.(?!Alex)|eloquence)/;
const NOVELTY_NAME =
  /^(Albert|(Bad|Good) News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Grand[mp]a|Hysterical|Jester|Junior|Kathy|(Pipe )?Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** One of the device's own, since any other would send the words to somebody's server. */
export function voice() {
  const [language] = locale().split("-");
  const all = globalThis.speechSynthesis?.getVoices() ?? [];
  const own = all.filter((each) => each.localService && each.lang.split(/[-_]/)[0] === language);
  // Chinese voices are named for their region, and Hong Kong's speak Cantonese.
  const exact = language === "zh" ? "zh-CN" : locale();
  const rank = (/** @type {SpeechSynthesisVoice} */ each) =>
    (NOVELTY_ADDRESS.test(each.voiceURI) || NOVELTY_NAME.test(each.name) ? 4 : 0) +
    (each.lang.replace("_", "-") === exact ? 0 : 2) +
    (each.default ? 0 : 1);
  return own.sort((a, b) => rank(a) - rank(b))[0];
}

/** After whatever is being read. @param {string} text */
export function readAloud(text) {
  const reader = hasAid("read_aloud") && text.trim() && voice();
  if (!reader) return;
  const words = new SpeechSynthesisUtterance(unmarked(text));
  speechSynthesis.speak(Object.assign(words, { voice: reader, lang: reader.lang, rate: PACE }));
}

export function stopReading() {
  if (hasAid("read_aloud")) globalThis.speechSynthesis?.cancel();
}

export function readWhatIsTapped() {
  const read = (/** @type {Event} */ { target }) => {
    if (!hasAid("read_aloud") || !(target instanceof Element)) return;
    const tapped = target.closest(".scoring-dice") ?? target.closest(READABLE);
    const shown = tapped ?? target.closest(PICTURES);
    if (!shown) return;
    stopReading();
    readAloud(wordsOf(shown).replace(/\s+/g, " ").trim());
  };
  // Before the tap's own handler, which may take the thing away or announce something.
  document.addEventListener("click", read, { capture: true });
}

/** As a screen reader would have them. @param {Node} node @returns {string} */
function wordsOf(node) {
  if (!(node instanceof Element)) return node.nodeValue ?? "";
  if (node.matches("[aria-hidden=true], [hidden]")) return "";
  const label =
    node.matches("button, a, [role=img], [role=math]") && node.getAttribute("aria-label");
  return ` ${label || [...node.childNodes].map(wordsOf).join("")} `;
}
