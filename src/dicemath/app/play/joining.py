"""Coming into a room by its join code."""

from dataclasses import dataclass

from dicemath.app.access.devices import enrol, limit_wrong_codes
from dicemath.app.access.entry import person_in
from dicemath.app.access.roles import BE_LEARNER
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Opened, Screen
from dicemath.app.core.hooks import hooks_in
from dicemath.app.core.needs import ANYONE, SERVER
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import LearnerId, RoomId
from dicemath.rooms import aliases, arrivals, lifecycle
from dicemath.storage.learners import Learner
from dicemath.words import Message, msg


class JoinCode(FrozenModel):
    code: str = ""


class Arrival(JoinCode):
    name: str = ""
    seat: int | None = None
    learner: LearnerId | None = None  # who is playing on this device; None for a guest
    own_seat: int | None = None  # their own name on the list, if `seat` is a team's


@dataclass(frozen=True)
class OfferedSeat:
    seat: int
    name: str
    listed: bool  # it is a pupil's of a saved class
    taken: bool


@dataclass(frozen=True)
class Invitation:
    """What the code's holder needs in order to ask for a seat, and no more."""

    room: RoomId | None  # for one who is in it already
    game: str
    title: Message
    led: bool
    locked: bool
    teams: bool
    gives_names: bool
    has_space: bool
    seats: tuple[OfferedSeat, ...]
    expected: tuple[LearnerId, ...]  # the pupils on its list whose cards this device holds
    seated_as: LearnerId | None  # whose seat it has already


@screen("join", "/join", "/join/{code}", needs=SERVER)
async def join_screen(app: App, caller: Caller, request: JoinCode) -> Screen[JoinCode]:
    return Screen(msg("Join a game"), JoinCode(code=request.code[:20]))


@api("POST", "/api/invitation", needs=ANYONE)
async def invitation(app: App, caller: Caller, request: JoinCode) -> Invitation:
    await enrol(app, caller)
    with limit_wrong_codes(app, caller):
        room = await lifecycle.find(app.engine, request.code)
    person = person_in(caller, room)
    header, roster, rules = room.header, room.roster, room.game
    inside = bool(roster.seats_of(person)) or header.host == person
    member = roster.member(person) if person else None
    player = roster.player_of(member) if member else None
    here = set(map(roster.player_of, roster.members))
    taken = {member.seat for member in roster.members}
    taking_seats = header.status == "waiting" or room.playable.late_joining
    return Invitation(
        room=header.id if inside else None,
        game=rules.name,
        title=rules.title,
        led=room.playable.host_in_charge,
        locked=header.locked,
        teams=header.teams,
        gives_names=aliases.gives_names(room.state),
        has_space=taking_seats and len(roster.seats) < rules.seats[-1],
        seats=tuple(
            OfferedSeat(
                number,
                seat.name if header.class_id and seat.learner else seat.shown,
                bool(header.class_id and seat.learner),
                number in taken or seat.player in here,
            )
            for number, seat in roster.seats.items()
            if not header.locked and not seat.deleted
        ),
        expected=tuple(learner for learner in sorted(caller.cards) if roster.seats_for(learner)),
        seated_as=next((learner for learner in caller.cards if learner == player), None),
    )


@api("POST", "/api/join", needs=BE_LEARNER.at("learner"))
async def join(app: App, caller: Caller, request: Arrival, learner: Learner | None) -> Opened:
    person = (await enrol(app, caller)).person
    app.actions.spend(person)
    with limit_wrong_codes(app, caller):
        room = await lifecycle.find(app.engine, request.code)
    name, person = learner.name if learner else request.name, person_in(caller, room) or person
    who = request.seat, request.learner, request.own_seat
    await room.change(lambda draft: arrivals.join(draft, person, name, *who))
    if reseated := hooks_in(room).reseated:
        await reseated(app.engine, room)
    return Opened(room.header.id)
