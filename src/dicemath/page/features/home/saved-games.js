// Games to carry on with, and finished ones to look back at.

import { ask } from "../../lib/api.js";
import { WHEN } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { shortName } from "../../lib/names.js";
import { href } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { iconButton } from "../../ui/icon.js";
import { showOlder } from "../../ui/show-older.js";

/** @import {SavedGame} from "../../generated/api.js" */

const GAMES_AT_FIRST = 20;

/**
 * @param {SavedGame[]} games
 * @param {() => unknown} onDeleted
 */
function savedGames(games, onDeleted) {
  const remove = async (/** @type {SavedGame} */ game) => {
    if (
      !(await confirm(
        t("Delete this game?"),
        t("It will be gone for everyone who played it."),
        t("Delete"),
      ))
    )
      return;
    await ask("delete_room", { room_id: game.id });
    onDeleted();
  };
  const row = (/** @type {SavedGame} */ game) =>
    h(
      "li",
      { key: game.id },
      h(
        "a",
        { href: href(`${game.status === "finished" ? "review" : "room"}/${game.id}`) },
        h("b", null, game.title),
        h(
          "span",
          null,
          game.status === "waiting"
            ? t("Not started yet")
            : game.players
                .map(({ name, score }) => t("{name}: {score}", { name: shortName(name), score }))
                .join(" · "),
        ),
        h("small", null, WHEN.format(game.updated_at)),
      ),
      game.hosted &&
        iconButton("bin", t("Delete this game of {game}", { game: game.title }), () =>
          remove(game),
        ),
    );
  return h("ul.saved-games", null, games.map(row));
}

/** @param {() => unknown} onDeleted */
export async function openAllGames(onDeleted) {
  const wanted = [false, true].map((finished) => ({ finished, most: GAMES_AT_FIRST }));
  // One more than is shown, to tell whether there are older ones.
  const load = () =>
    Promise.all(wanted.map((each) => ask("list_rooms", { ...each, most: each.most + 1 })));
  let lists = await load();
  openDialog(t("My games"), ({ redraw }) => {
    const reload = async () => {
      lists = await load();
      redraw();
      onDeleted();
    };
    const list = (/** @type {SavedGame[]} */ games, /** @type {number} */ place) => {
      const shown = games.slice(0, wanted[place].most);
      const older = async (/** @type {number} */ most) => {
        wanted[place].most = most;
        lists = await load();
        redraw();
      };
      return [savedGames(shown, reload), games.length > shown.length && showOlder(shown, older)];
    };
    return h(
      ".dialog-body.stack",
      null,
      [t("Unfinished"), t("Finished")].map(
        (title, place) =>
          lists[place].length > 0 && [h("h3", null, title), list(lists[place], place)],
      ),
      !lists.flat().length && h("p", null, t("No games yet. Go and play one!")),
    );
  });
}
