"""As whom a device is in a room. The engine knows people; grants say which a device may be."""

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.hooks import hooks_in
from dicemath.app.core.needs import Need
from dicemath.app.core.registry import GAMES
from dicemath.ids import LearnerId, PersonId, RoomId
from dicemath.rooms.room import Room
from dicemath.rooms.watching import admit
from dicemath.storage import learners
from dicemath.storage.records import Header, Roster
from dicemath.words import DiceMathError, msg

Entered = tuple[Room, PersonId]


async def require_entry(app: App, caller: Caller, room_id: RoomId) -> Entered:
    """The room as it stands now, and who the caller is there."""
    room = await app.engine.room(room_id)
    await room.catch_up()
    person = await _person_in(app, caller, room)
    if person is None and (let_in := hooks_in(room).let_in) and not room.erased:
        await let_in(app.engine, room, caller.people)
        person = person_in(caller, room)
    admit(room, person)
    assert person
    return room, person


IN_ROOM = Need(require_entry, "room_id")  # it gives the `Entered`


def person_in(caller: Caller, room: Room) -> PersonId | None:
    """Its host if they may be, or else the one of their people who has most to do there."""
    header, roster = room.header, room.roster
    if caller.person != header.host and roster.seats_of(caller.person):
        return caller.person
    if caller.may("teach", header.class_id, header.host):
        return header.host
    if header.host in caller.people:  # they began this class, and have left it since
        raise DiceMathError("not_member", msg("You have no such class in this browser."))
    members = [person for person in caller.people if roster.member(person)]
    return max(members, key=lambda person: bool(roster.seats_of(person)), default=None)


def grants_needed(header: Header, roster: Roster, person: PersonId | None) -> set[LearnerId]:
    """The learners whose game it is. It waits for them while they are signed out of a device."""
    if header.learner:
        return {header.learner}
    # A lesson and its tables go by its register, where a pupil may just tap their name.
    by_register = header.parent or GAMES[header.game].takes_register
    return set() if by_register or not person else roster.learners_brought_by(person)


async def _person_in(app: App, caller: Caller, room: Room) -> PersonId | None:
    header = room.header
    if room.erased:
        return person_in(caller, room)
    # A learner's own room follows the learner, and not the device on which it was begun.
    person = header.host if header.learner else person_in(caller, room)
    for needed in grants_needed(header, room.roster, person) - caller.cards:
        learner = await app.database.read_live(learners.with_id, needed)
        if not (learner and caller.plays_as(learner)):
            raise DiceMathError("not_member", msg("That learner isn't on this device."))
    return person
