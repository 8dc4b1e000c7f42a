import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { face } from "../../ui/characters/face.js";

export const blurb = t("Make the number, and hop a stone for each die.");

const STONE = { rx: 15, ry: 8, fill: "#f1ebdf", stroke: "#7d766b", "stroke-width": 2 };

export const art = () =>
  h(
    "svg.picture",
    { viewBox: "0 0 98 98" },
    h("rect", { y: 4, width: 98, height: 92, rx: 16, fill: "#8fd6f5" }),
    [0, 1, 2].map((place) => h("ellipse", { cx: 20 + 29 * place, cy: 82 - 15 * place, ...STONE })),
    h(
      "svg",
      { x: 22, y: 15, width: 54, height: 54, style: { "--face-size": "54px" } },
      face("frog"),
    ),
  );
