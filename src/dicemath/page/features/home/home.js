// The front page.

import { ask } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { household, playing } from "../../lib/playing.js";
import { href, refresh } from "../../lib/router.js";
import { rich, t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { soundOffer } from "../../ui/sound-offer.js";
import { signOut, whoChips } from "../learners/who.js";
import { atEachNewDay } from "../practice/daily/days.js";
import { GameCard } from "./game-card.js";
import { places } from "./places.js";
import { GAMES_AT_FIRST, openAllGames, savedGames } from "./saved-games.js";
import { canQuit, otherDevicesButton, quitButton } from "./this-computer.js";

/** @import {SavedGame, Screens} from "../../generated/api.js" */
const RECENT = 3;

/**
 * @param {HTMLElement} root
 * @param {Screens["home"]} data
 */
export async function show(root, data) {
  const [forLearner, ...cards] = await Promise.all([
    playing() && import("./next-thing.js"),
    ...data.games.map(
      async (info) =>
        new GameCard(info, await import(`../../games/${info.name}/cover.js`), data.topic, draw),
    ),
  ]);
  /** @type {SavedGame[]} */
  let unfinished = [];
  let mayQuit = false;

  draw();
  reload();
  atEachNewDay(draw);

  async function reload() {
    [unfinished, mayQuit] = await Promise.all([
      ask("list_rooms", { most: GAMES_AT_FIRST }),
      canQuit(),
    ]);
    draw();
  }

  function draw() {
    const learner = playing();
    const theirs = unfinished.filter(({ learners }) =>
      learner ? learners.includes(learner.id) : !learners.length,
    );
    const isNew = !household().learners.length;
    render(
      root,
      h(
        ".welcome",
        { class: isNew && "newcomer" },
        isNew &&
          h(
            "h1",
            null,
            rich("Roll the dice. Do the maths. {win}", { win: h("em", null, t("Win!")) }),
          ),
        h(
          "section.who-plays",
          null,
          h(isNew ? "h2" : "h1.unseen-on-phones", null, t("Who's playing?")),
          whoChips(refresh, { most: 4 }),
        ),
      ),
      learner && forLearner?.nextThings(learner, data),
      h(
        ".game-cards",
        null,
        cards.map((card) => card.draw()),
      ),
      theirs.length > 0 &&
        h(
          "section.carry-on",
          null,
          h("h2", null, t("Carry on")),
          savedGames(theirs.slice(0, RECENT), reload),
        ),
      places(),
      h(
        ".row.small-print",
        null,
        h("button.quiet", { onclick: () => openAllGames(reload) }, icon("clock"), t("My games")),
        learner &&
          h(
            "a.button.quiet",
            { href: href(`progress/${learner.id}`) },
            icon("grid"),
            t("My progress"),
          ),
        learner?.pupil &&
          h(
            "button.quiet",
            { onclick: async () => (await signOut(learner)) && refresh() },
            icon("power"),
            t("Sign out"),
          ),
        otherDevicesButton(),
        h("a.button.quiet", { href: href("recover") }, icon("key"), t("Recovery code")),
        soundOffer(draw),
        mayQuit && quitButton(root),
      ),
    );
  }
}
