"""Personal bests at Clear the Board. They are read from the games, and so go with them."""

from dicemath.app.access.entry import IN_ROOM, Entered
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom
from dicemath.games.clear import CLEAR
from dicemath.games.clear.settings import Settings
from dicemath.games.kit.challenge import unstacked
from dicemath.games.kit.protocol import Standing
from dicemath.maths.codes import code_from
from dicemath.storage import lists
from dicemath.storage.records import Header


@api("GET", "/api/rooms/{room_id}/bests", needs=IN_ROOM)
async def earlier_bests(
    app: App, caller: Caller, request: AtRoom, entered: Entered
) -> dict[int, int]:
    """For each of the caller's seats that has played by these rules before, but not these dice."""
    room, person = entered
    header, bests = room.header, {}
    for number in room.roster.seats_of(person) if header.game == CLEAR.name else ():
        learner = room.roster.seats[number].learner
        if not (learner or (number == 0 and person == header.host)):
            continue
        first_tries: dict[str, int] = {}
        for game, seat in await app.database.read(lists.finished_before, header, learner):
            if Settings.model_validate_json(game.settings).is_like(room.state.settings):
                count = Standing.model_validate_json(game.standing).scores[seat]
                first_tries.setdefault(_round_code(game), count)
        if first_tries and _round_code(header) not in first_tries:
            bests[number] = max(first_tries.values())
    return bests


def _round_code(game: Header) -> str:
    """The same for a game and for any replay of it, by a link or by its code."""
    seed, _ = unstacked(game.dice_seed or game.id)
    return Settings.model_validate_json(game.settings).code or code_from(seed)
