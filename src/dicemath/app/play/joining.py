"""Coming into a room by its join code."""

from dataclasses import dataclass

from dicemath.app.access.devices import enrol, limit_wrong_codes
from dicemath.app.access.entry import person_in
from dicemath.app.access.grants import end_other_cards
from dicemath.app.access.roles import BE_LEARNER
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Opened, Screen
from dicemath.app.core.hooks import hooks_in
from dicemath.app.core.needs import ANYONE, no_server
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import LearnerId, RoomId
from dicemath.rooms import aliases, arrivals, lifecycle
from dicemath.rooms.room import Room
from dicemath.storage.learners import Learner
from dicemath.storage.records import Seat
from dicemath.words import Message, msg


class JoinCode(FrozenModel):
    code: str = ""


class Arrival(JoinCode):
    name: str = ""
    seat: int | None = None
    learner: LearnerId | None = None  # who is playing on this device; None for a guest
    leaving: int | None = None  # the seat that this device had, for a guest who takes it over


@dataclass(frozen=True)
class OfferedSeat:
    seat: int
    name: str
    listed: bool  # it is a pupil's of a saved class, or waits for the one whom the teacher named
    taken: bool


@dataclass(frozen=True)
class SeatedAs:
    seat: int
    name: str
    learner: LearnerId | None


@dataclass(frozen=True)
class Invitation:
    """What the code's holder needs in order to ask for a seat, and no more."""

    room: RoomId | None  # for one who is in it already
    title: Message
    host_in_charge: bool
    locked: bool
    teams: bool
    gives_names: bool
    has_space: bool
    seats: tuple[OfferedSeat, ...]
    expected: tuple[LearnerId, ...]  # the pupils on its list whose cards this device holds
    seated_as: SeatedAs | None  # in a lesson, where the next pupil may have been given it


@screen("join", "/join", "/join/{code}", needs=ANYONE)
async def join_screen(app: App, caller: Caller, request: JoinCode) -> Screen[JoinCode]:
    """The static site has the box too, for round codes."""
    if app.one_device and request.code:
        raise no_server()
    return Screen(msg("Type a code"), JoinCode(code=request.code[:20]))


@api("POST", "/api/invitation", needs=ANYONE, as_unit=False)
async def invitation(app: App, caller: Caller, request: JoinCode) -> Invitation:
    await enrol(app, caller)
    with limit_wrong_codes(app, caller):
        room = await lifecycle.find(app.engine, request.code)
    person = person_in(caller, room)
    header, roster, rules = room.header, room.roster, room.game
    inside = bool(roster.seats_of(person)) or header.host == person
    mine = roster.seats_of(person) if room.playable.late_joining and person != header.host else []
    own = roster.seats[mine[0]] if mine else None
    taken = arrivals.taken_seats(roster)
    taking_seats = header.status == "waiting" or room.playable.late_joining
    return Invitation(
        room=header.id if inside else None,
        title=rules.title_with(room.state.settings),
        host_in_charge=room.playable.host_in_charge,
        locked=header.locked,
        teams=header.teams,
        gives_names=aliases.gives_names(room.state),
        has_space=taking_seats and len(roster.seats) < rules.seats[-1],
        seats=tuple(
            _offered(room, seat, seat.seat in taken)
            for seat in roster.seats.values()
            if not header.locked and not seat.deleted
        ),
        expected=tuple(learner for learner in sorted(caller.cards) if roster.seats_for(learner)),
        seated_as=SeatedAs(own.seat, own.name, own.learner) if own else None,
    )


def _offered(room: Room, seat: Seat, taken: bool) -> OfferedSeat:
    if room.header.class_id and seat.learner:
        return OfferedSeat(seat.seat, seat.name, True, taken)
    is_waiting = room.playable.takes_register and not (taken or seat.alias or seat.learner)
    return OfferedSeat(seat.seat, seat.shown, is_waiting, taken)


@api("POST", "/api/join", needs=BE_LEARNER.at("learner"))
async def join(app: App, caller: Caller, request: Arrival, learner: Learner | None) -> Opened:
    device = await enrol(app, caller)
    person = device.person
    app.actions.spend(person)
    with limit_wrong_codes(app, caller):
        room = await lifecycle.find(app.engine, request.code)
    name, person = learner.name if learner else request.name, person_in(caller, room) or person
    who = request.seat, request.learner, request.leaving
    await room.change(lambda draft: arrivals.join(draft, person, name, *who))
    if room.playable.takes_register and (member := room.roster.member(person)):
        seat = room.roster.seats.get(member.seat)
        await end_other_cards(app, device.id, request.learner or (seat.learner if seat else None))
    if reseated := hooks_in(room).reseated:
        await reseated(app.engine, room)
    return Opened(room.header.id)
