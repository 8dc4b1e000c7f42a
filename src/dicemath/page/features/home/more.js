// Everything that the front page keeps a tap away.

import { h } from "../../lib/dom.js";
import { playing } from "../../lib/playing.js";
import { href, refresh } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { openDialog, redrawDialogs } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { soundOffer } from "../../ui/sound-offer.js";
import { aidsButton } from "../learners/aid-switches.js";
import { GameCard } from "./game-card.js";
import { place, places } from "./places.js";
import { openAllGames } from "./saved-games.js";
import { canQuit, otherDevicesButton, quitButton } from "./this-computer.js";

/** @import {Screens} from "../../generated/api.js" */

/**
 * @param {HTMLElement} root the front page
 * @param {Screens["home"]} data
 * @param {import("../../lib/dom.js").Child[]} waiting what the front page had no room for
 * @param {number} tiles how many of the places it shows
 */
export async function openMore(root, { other_games, topic }, waiting, tiles) {
  const learner = playing();
  const [mayQuit, ...cards] = await Promise.all([
    canQuit(),
    ...other_games.map((info) => GameCard.of(info, topic, redrawDialogs)),
  ]);
  let hasDeleted = false;
  const myGames = () =>
    openAllGames(() => {
      hasDeleted = true;
    });
  /** @type {(address: string, picture: import("../../ui/icon.js").IconName, title: string) => import("../../lib/dom.js").Child} */
  const link = (address, picture, title) =>
    h("a.button.quiet", { href: href(address) }, icon(picture), title);
  const dialog = openDialog(
    t("More"),
    ({ redraw, close }) =>
      h(
        ".dialog-body.stack.more",
        null,
        waiting,
        cards.map((card) => card.draw()),
        h(
          ".places",
          null,
          places(topic).slice(tiles),
          learner && place(`progress/${learner.id}`, icon("flag"), t("My progress")),
          h("button.place", { onclick: myGames }, icon("clock"), t("My games")),
          topic === "powers" && place("tables", icon("bulb"), t("Power tables")),
          place("explore", icon("search"), t("Explore")),
          place("print", icon("print"), t("Print")),
        ),
        h(
          ".for-grown-ups",
          null,
          aidsButton("quiet"),
          soundOffer(redraw),
          otherDevicesButton(),
          learner?.pupil && link("class", "screen", t("Run a class")),
          link("recover", "key", t("Recovery code")),
          link("privacy", "lock", t("What dicemath keeps")),
          mayQuit && quitButton(root, close),
        ),
      ),
    "wide",
  );
  await dialog.closed;
  if (hasDeleted && root.isConnected) refresh(); // it may have been the game to carry on with
}
