"""Personal bests at Clear the Board. They are read from the games, and so go with them."""

from dicemath.app.access.entry import IN_ROOM, Entered
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom
from dicemath.games.clear import CLEAR
from dicemath.games.clear.settings import Settings
from dicemath.games.kit.protocol import Standing
from dicemath.storage import lists


@api("GET", "/api/rooms/{room_id}/bests", needs=IN_ROOM)
async def earlier_bests(
    app: App, caller: Caller, request: AtRoom, entered: Entered
) -> dict[int, int]:
    """For each of the caller's seats that has played by these rules before."""
    room, person = entered
    header, bests = room.header, {}
    for number in room.roster.seats_of(person) if header.game == CLEAR.name else ():
        learner = room.roster.seats[number].learner
        if not (learner or (number == 0 and person == header.host)):
            continue
        earlier = await app.database.read(lists.finished_before, header, learner)
        counts = [
            Standing.model_validate_json(standing).scores[seat]
            for settings, standing, seat in earlier
            if Settings.model_validate_json(settings).is_like(room.state.settings)
        ]
        if counts:
            bests[number] = max(counts)
    return bests
