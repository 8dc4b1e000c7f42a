"""A pupil's own help in a lesson. The rules may not call the coach, so their page asks for it."""

from dicemath.app.access.entry import IN_ROOM, Entered
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom
from dicemath.coach.tutor.lesson_help import Help, help_for, work_of
from dicemath.games.classroom import CLASSROOM
from dicemath.words import DiceMathError, msg


@api("GET", "/api/lessons/{room_id}/help", needs=IN_ROOM)
async def own_help(app: App, caller: Caller, request: AtRoom, entered: Entered) -> Help:
    """For the caller's own seat, in the round that is on show."""
    room, person = entered
    if room.header.game != CLASSROOM.name:
        raise DiceMathError("not_found", msg("That game isn't a class lesson."))
    seats = room.roster.seats_of(person)
    if not seats or not room.state.round:
        return Help()
    return await app.engine.workers.run(help_for, work_of(room.state, seats[0]))
