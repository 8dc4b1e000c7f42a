// The House rules that need controls of their own.

import { h, loadStyle } from "../../lib/dom.js";
import { asset } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { stepper, toggle, withText } from "../../ui/controls.js";
import { die } from "../../ui/die.js";
import { icon } from "../../ui/icon.js";
import { marker } from "../../ui/marker.js";
import { operatorFor } from "../../ui/operators.js";
import { ownBoard } from "./own-board.js";

/** @import {Field, Widgets} from "../../features/play/house-rules/widgets.js" */

await loadStyle(asset("games/rows/widgets.css"));

/** @type {Widgets} */
export const widgets = {
  "own-board": ownBoard,
  "poly-dice": polyDice,
  "card-order": cardOrder,
  "side-hints": sideHints,
};

/** @param {Field} field */
function polyDice({ schema, value, set }) {
  /** @type {number[]} */
  const dice = value;
  const resize = (/** @type {number} */ count) =>
    set(Array.from({ length: count }, (_, place) => dice[place] ?? dice.at(-1)));
  const choice = (/** @type {number} */ sides, /** @type {number} */ place) =>
    h(
      "label",
      null,
      die(sides, { sides }),
      h(
        "select",
        {
          "aria-label": t("Sides of die {number}", { number: place + 1 }),
          set: { value: String(sides) },
          onchange: withText((text) => set(dice.map((old, at) => (at === place ? +text : old)))),
        },
        schema.items.enum.map((/** @type {number} */ n) => h("option", { value: n }, `1–${n}`)),
      ),
    );
  return h(
    ".stack.poly-dice.game-rows",
    null,
    stepper(
      t("Number of dice"),
      dice.length,
      { min: schema.minItems, max: schema.maxItems },
      resize,
    ),
    h(".row", null, dice.map(choice)),
  );
}

/** Each card trades places with the one before it; the first goes to the back. @param {Field} field */
function cardOrder({ schema, value, set }) {
  const moved = (/** @type {number} */ at) =>
    at
      ? value.slice(0, at - 1) + value[at] + value[at - 1] + value.slice(at + 1)
      : value.slice(1) + value[0];
  return h(
    ".row.card-order.game-rows",
    { role: "group", "aria-label": schema.title },
    [...value]
      .flatMap((op) => operatorFor(op) ?? [])
      .map(({ sign, verb }, at) =>
        h(
          "button",
          {
            type: "button",
            "aria-label": at
              ? t("Card {number}, {operation}: move it earlier", {
                  number: at + 1,
                  operation: verb,
                })
              : t("Card {number}, {operation}: move it to the end", {
                  number: 1,
                  operation: verb,
                }),
            onclick: () => set(moved(at)),
          },
          sign,
          icon(at ? "back" : "next"),
        ),
      ),
  );
}

/** @param {Field} field */
function sideHints({ value, set, names }) {
  return h(
    ".stack.side-hints.game-rows",
    null,
    [0, 1].map((seat) => {
      const name = names[seat] ?? t("Player {number}", { number: seat + 1 });
      const change = (/** @type {boolean} */ on) => set(seat ? [value[0], on] : [on, value[1]]);
      return h(
        ".row.spread",
        null,
        h("span.who", null, marker(seat), name),
        toggle(t("Hints for {name}", { name }), value[seat], change),
      );
    }),
  );
}
