"""A guest in a class's lesson who turns out to belong on its list."""

from dataclasses import dataclass
from functools import partial

from dicemath.app.access.roles import (
    CHANGE_LESSON,
    READ,
    require_class,
    require_lesson,
    require_pupil,
)
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass
from dicemath.app.lessons.corrections import AtSeat, require_player
from dicemath.games.classroom import CLASSROOM
from dicemath.ids import LearnerId, RoomId, new_id
from dicemath.rooms import names, teams
from dicemath.rooms.room import Room
from dicemath.storage import classes, lists, tournaments
from dicemath.storage.classes import Pupil, SavedClass
from dicemath.words import DiceMathError, msg


@dataclass(frozen=True)
class Guest:
    room_id: RoomId
    seat: int
    name: str


@api("GET", "/api/classes/{class_id}/guests", needs=READ)
async def latest_guests(
    app: App, caller: Caller, request: AtClass, saved: SavedClass
) -> list[Guest]:
    """Those of the latest lesson, so that one added to the class can bring their work along."""
    if not (room_id := await app.database.read(lists.latest_of_class, saved.id, CLASSROOM.name)):
        return []
    seats = (await require_lesson(app, caller, room_id, "read")).roster.seats.values()
    return [Guest(room_id, s.seat, s.name) for s in seats if not (s.learner or s.deleted)]


@api("POST", "/api/lessons/{room_id}/seats/{seat}/pupil", needs=CHANGE_LESSON)
async def adopt_guest(app: App, caller: Caller, request: AtSeat, room: Room) -> Pupil:
    """As a new pupil, with their work in every lesson that they followed the class to."""
    require_player(room, request.seat)
    if not room.header.class_id:
        raise DiceMathError("not_found", msg("This lesson belongs to no saved class."))
    saved = await require_class(app, caller, room.header.class_id, "change")
    seat = room.roster.seats[request.seat]
    if seat.learner:  # asked twice
        return require_pupil(saved, seat.learner)
    if len(saved.pupils) >= CLASSROOM.seats[-1]:
        raise DiceMathError("too_many", msg("This class is full."))
    name = names.told_apart(seat.name, (other.name for other in saved.pupils))
    pupil = Pupil(LearnerId(new_id()), name)
    await app.database.write(classes.add_pupils, saved, [pupil], app.wall())
    await app.database.write(tournaments.identify, seat.guest, pupil.id)
    edit = partial(teams.identify, guest=seat.guest, learner=pupil.id, name=pupil.name)
    for room_id in await app.database.read(lists.with_player, seat.guest):
        # A visitor's id is also theirs in their own class, where they stay who they are.
        if (played_in := await app.engine.room(room_id)).header.class_id == saved.id:
            await played_in.change(edit)
    return pupil
