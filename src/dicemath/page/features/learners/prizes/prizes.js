// Where a child tries prizes on, chooses one, and dresses their animal.

import { ask } from "../../../lib/api.js";
import { h, render } from "../../../lib/dom.js";
import { playAs, reloadHousehold } from "../../../lib/playing.js";
import { go } from "../../../lib/router.js";
import { play } from "../../../lib/sound.js";
import { t, tIn, tn } from "../../../lib/words.js";
import { face } from "../../../ui/characters/face.js";
import { thing } from "../../../ui/characters/things.js";
import { openDialog } from "../../../ui/dialog.js";
import { icon } from "../../../ui/icon.js";
import { askAvatar } from "../choosing-avatar.js";
import { ownIsland } from "./island.js";
import { gift, prospect, purseLine } from "./purse.js";

/** @import {PrizeOnShow, Screens} from "../../../generated/api.js" */

/** @type {Record<string, string>} */
const TITLES = {
  party_hat: t("A party hat"),
  bow: tIn("a ribbon", "A bow"),
  cap: t("A cap"),
  flowers: t("Flowers"),
  pirate_hat: t("A pirate's hat"),
  chef_hat: t("A chef's hat"),
  headphones: t("Headphones"),
  wizard_hat: t("A wizard's hat"),
  helmet: t("A Viking helmet"),
  crown: t("A crown"),
  glasses: t("Glasses"),
  shades: t("Sunglasses"),
  mask: t("A hero's mask"),
  star_glasses: t("Star glasses"),
  bow_tie: t("A bow tie"),
  scarf: t("A scarf"),
  medal: t("A medal"),
  kite: t("A kite"),
  tent: t("A tent"),
  boat: t("A boat"),
  windmill: t("A windmill"),
  whale: t("A whale"),
  snowman: t("A snowman"),
  balloon: t("A hot-air balloon"),
  chest: t("A treasure chest"),
  rainbow: t("A rainbow"),
  dragon: t("A dragon"),
  rocket: t("A rocket"),
  lighthouse: t("A lighthouse"),
  robot: t("A robot"),
  dinosaur: t("A dinosaur"),
  saucer: t("A flying saucer"),
  castle: t("A castle"),
};

/**
 * @param {HTMLElement} root
 * @param {Screens["prizes"]} data
 */
export function show(root, { learner, purse, prizes }) {
  const whose = { learner_id: learner.id };
  let isPleased = false;
  draw();

  async function playOn() {
    await playAs(learner);
    go("journey");
  }

  function draw() {
    const [owned, others] = [true, false].map((has) =>
      prizes.filter(({ name }) => purse.owned.includes(name) === has),
    );
    const from = (/** @type {PrizeOnShow} */ { stars }) => (stars > purse.stars ? stars : 0);
    render(
      root,
      h(
        ".prize-room",
        null,
        h(
          "section.at-home",
          null,
          h(".row.spread", null, h("h1", null, t("Prizes")), purseLine(purse, null)),
          h(
            "button.to-prizes.at-sea",
            { "aria-label": t("Change my animal"), onclick: () => askAvatar(learner).then(draw) },
            ownIsland(learner.avatar, purse.owned, isPleased ? "cheering" : "calm"),
          ),
          // For one who can't read, the way on is always the big yellow button.
          !purse.choices && h("button.primary.big", { onclick: playOn }, icon("play"), t("Play")),
        ),
        h(
          ".stack",
          null,
          owned.length > 0 &&
            shelf(t("Yours"), owned, t("Tap one to take it into your games, or to leave it.")),
          [...new Set(others.map(from))].map((stars) =>
            shelf(
              stars
                ? [icon("lock"), tn("From {count} star", "From {count} stars", stars)]
                : [gift(), purse.choices ? t("Choose a prize") : t("Try one on")],
              others.filter((prize) => from(prize) === stars),
            ),
          ),
        ),
      ),
    );
  }

  /** @param {import("../../../lib/dom.js").Child} title @param {PrizeOnShow[]} some @param {string} [help] */
  function shelf(title, some, help) {
    return h(
      "section.card.stack",
      { key: some[0].name },
      h("h2", null, title),
      help && h("small.muted", null, help),
      h(".prize-shelf", null, some.map(tile)),
    );
  }

  /** @param {PrizeOnShow} prize */
  function tile(prize) {
    const { name, place } = prize;
    const [animal, ...worn] = learner.avatar.split(" ");
    const [isOwned, isOn] = [purse.owned.includes(name), worn.includes(name)];
    return h(
      "button",
      {
        key: name,
        "aria-label": TITLES[name],
        "aria-pressed": isOwned ? String(isOn) : null,
        onclick: () =>
          isOwned ? change(ask("wear_prize", { ...whose, prize: name, on: !isOn })) : tryOn(prize),
      },
      place === "island" ? thing(name) : face(`${animal} ${name}`),
      isOn && icon("check"),
    );
  }

  /** A choice is for good, so it is seen first. @param {PrizeOnShow} prize */
  function tryOn({ name, place, stars }) {
    const isInItsPlace = (/** @type {string} */ word) =>
      prizes.some((prize) => prize.name === word && prize.place === place);
    const avatar = [...learner.avatar.split(" ").filter((word) => !isInItsPlace(word)), name];
    openDialog(TITLES[name], ({ close }) => {
      const choose = async () => {
        await change(ask("choose_prize", { ...whose, prize: name })).finally(close);
        play("badge");
        scrollTo(0, 0);
      };
      return [
        h(
          ".dialog-body.trying-on",
          null,
          place === "island"
            ? h(".to-prizes.at-sea", null, ownIsland(learner.avatar, [...purse.owned, name]))
            : face(avatar.join(" ")),
        ),
        h(
          ".dialog-foot",
          null,
          stars > purse.stars
            ? h("p.row", null, icon("lock"), tn("From {count} star", "From {count} stars", stars))
            : purse.choices
              ? h(
                  "button.primary.big.grow",
                  { onclick: choose },
                  icon("check"),
                  t("I want this one!"),
                )
              : h("p", null, prospect(purse)),
        ),
      ];
    });
  }

  /** A refusal means that another device got there first, so all is read again either way. @param {Promise<unknown>} asked */
  async function change(asked) {
    try {
      await asked;
      isPleased = true;
    } finally {
      ({ purse, avatar: learner.avatar } = await ask("learner_prizes", whose));
      await reloadHousehold();
      draw();
    }
  }
}
