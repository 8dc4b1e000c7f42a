// Checked by tsc, never run: each line that is marked must fail, or tsc reports the mark.

/** @import {Client} from "../../src/dicemath/page/games/powers/client.js" */
/** @import {AnyClient} from "../../src/dicemath/page/features/play/room/client.js" */

/** @param {Client} client */
export function aGameKnowsItsOwnViewAndMoves(client) {
  client.game.phase;
  client.act("GiveUp");
  client.act("Call", { text: "48" }, 0);
  client.act("Pause");
  // @ts-expect-error a misspelt field of the view
  client.game.fase;
  // @ts-expect-error a misspelt setting
  client.game.settings.point_to_win;
  // @ts-expect-error a misspelt field of the room
  client.room.pawsed;
  // @ts-expect-error a misspelt field of the screen's own state
  client.local.typed;
  // @ts-expect-error a misspelt move
  client.act("GivUp");
  // @ts-expect-error the same, sent without a toast
  client.send("GivUp");
  // @ts-expect-error another game's move
  client.act("Resign");
  // @ts-expect-error a move without its fields
  client.act("Call");
  // @ts-expect-error a field of the wrong type
  client.act("Call", { text: 48 });
  // @ts-expect-error a field on a move that has none
  client.act("Pass", { seat: 0 });
}

/** @param {AnyClient} client */
export function theFrameKnowsNoGame(client) {
  client.act("Lock", { locked: true });
  // @ts-expect-error a game's view
  client.game;
  // @ts-expect-error a game's move
  client.act("GiveUp");
}
