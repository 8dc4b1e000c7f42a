// Release 1.1 kept named house rules in the browser alone, where no backup reached them.

import { recall, remember } from "../../../lib/memory.js";
import { reloadHousehold } from "../../../lib/playing.js";
import { here, refreshAtRest } from "../../../lib/router.js";
import { transport } from "../../../lib/transport.js";

/** One that is refused waits for the next visit. @param {string[]} games */
export async function handOverRules(games) {
  let handed = false;
  for (const game of games) {
    for (const { name, settings } of recall(`rules.${game}`, /** @type {any[]} */ ([]))) {
      try {
        await transport.ask("keep_rules", { game, name, settings, beside: true });
      } catch {
        continue;
      }
      const left = recall(`rules.${game}`, /** @type {any[]} */ ([]));
      remember(
        `rules.${game}`,
        left.filter((kept) => kept.name !== name),
      );
      handed = true;
    }
  }
  if (!handed) return;
  await reloadHousehold();
  if (!here().path) refreshAtRest();
}
