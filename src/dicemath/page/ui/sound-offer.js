import { h } from "../lib/dom.js";
import { setSound, soundIsChosen } from "../lib/sound.js";
import { toast } from "../lib/voice.js";
import { t } from "../lib/words.js";
import { icon } from "./icon.js";

/**
 * On offer until somebody has used it, or the switch in a game's menu.
 * @param {() => void} redraw
 */
export function soundOffer(redraw) {
  const turnOn = () => {
    setSound(true);
    toast(t("You can change the sound in any game's menu."));
    redraw();
  };
  return (
    !soundIsChosen() && h("button.quiet", { onclick: turnOn }, icon("sound"), t("Turn sound on"))
  );
}
