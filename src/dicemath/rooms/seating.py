"""Who sits where: edits to a room's roster. Names are labels, and nothing is matched by one."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

from dicemath.bots.protocol import Level
from dicemath.games.forms.per_seat import cleared_for
from dicemath.games.kit.seating import Join, Leave
from dicemath.ids import GuestId, LearnerId, PersonId, new_id
from dicemath.rooms import aliases
from dicemath.rooms.draft import Draft
from dicemath.rooms.names import tidy_name, told_apart
from dicemath.storage.records import NO_SEAT, Member, Roster, Seat, Teammate
from dicemath.words import DiceMathError, msg


@dataclass(frozen=True)
class NewSeat:
    """A seat to add: for a bot, for people, or kept empty for a pupil to claim."""

    name: str = ""
    people: tuple[PersonId, ...] = ()
    bot: int | None = None
    learner: LearnerId | None = None
    guest: GuestId | None = None  # one who is known from another room
    teammates: tuple[Teammate, ...] = ()
    alias: str = ""


def removed() -> DiceMathError:
    return DiceMathError("removed", msg("The host has taken you out of this game."))


def add_seat(draft: Draft, new: NewSeat) -> int:
    roster = draft.roster
    number = next(n for n in count() if n not in roster.seats)
    default = (
        str(msg("Player {number}", number=number + 1))
        if new.bot is None
        else _level(draft, new.bot).name
    )
    name = _unique(roster, new.name.strip() or default)
    draft.play(Join(seat=number))
    others = (m for m in roster.members if m.person not in new.people or _holds_seat(m))
    draft.roster = Roster(
        {
            **roster.seats,
            number: Seat(
                number, name, new.bot, new.learner, new.guest or new_guest(), alias=new.alias
            ),
        },
        (*others, *(Member(person, number, name) for person in new.people)),
        (*roster.teammates, *(replace(teammate, seat=number) for teammate in new.teammates)),
    )
    aliases.follow_setting(draft)
    return number


def drop_seat(draft: Draft, seat: int) -> None:
    """Before the start only. Whoever held the seat goes on watching."""
    seat_at(draft, seat)
    draft.play(Leave(seat=seat))
    _clear_settings(draft, seat)
    unseat(draft, seat, lambda member: True)
    seats = {n: kept for n, kept in draft.roster.seats.items() if n != seat}
    teammates = tuple(teammate for teammate in draft.roster.teammates if teammate.seat != seat)
    draft.roster = Roster(seats, draft.roster.members, teammates)


def hand_to_person(draft: Draft, seat: int, person: PersonId) -> None:
    roster, is_host = draft.roster, person == draft.header.host
    given = replace(seat_at(draft, seat), bot=None)
    if not roster.member(person) and not is_host:
        raise _nobody()
    if roster.seats[seat].bot:
        _clear_settings(draft, seat)
    set_seat(draft, given)
    unseat(draft, seat, lambda m: m.status == "in" and not roster.teammate(seat, m.person))
    mates = tuple(t for t in roster.teammates if (t.seat, t.person) != (seat, person))
    draft.roster = replace(draft.roster, teammates=mates)
    # The host's screen may be shared, so the host keeps any other seats.
    put(draft, Member(person, seat, given.name, named_for=given.player), keep_seats=is_host)


def hand_to_bot(draft: Draft, seat: int, level: int) -> None:
    """A person's seat keeps their name, in case they come back; a bot's takes the new bot's."""
    old, name = seat_at(draft, seat), _level(draft, level).name
    if old.bot and old.name.startswith(_level(draft, old.bot).name):
        rename(draft, seat, name)
    if not old.bot:
        _clear_settings(draft, seat)
    set_seat(draft, replace(seat_at(draft, seat), bot=level))
    unseat(draft, seat, lambda holder: holder.status == "in")


def rename(draft: Draft, seat: int, name: str) -> None:
    old = seat_at(draft, seat)
    new = _unique(draft.roster, name, but=seat)
    set_seat(
        draft, replace(old, name=new, alias=old.alias if aliases.gives_names(draft.state) else "")
    )
    roster = draft.roster
    renamed = (
        replace(m, name=new) if roster.player_of(m) == old.player else m for m in roster.members
    )
    draft.roster = replace(roster, members=tuple(renamed))


def remove(draft: Draft, person: PersonId) -> None:
    if (member := _member_not_host(draft, person)).status == "removed":
        return
    seat = member.seat if _holds_seat(member) else NO_SEAT
    learner = next(iter(draft.roster.learners_brought_by(person)), None)
    put(draft, replace(member, seat=seat, status="removed", learner=learner))
    # A lesson has room to spare, and keeps the seat with its alias.
    if seat != NO_SEAT and not (
        draft.roster.holders(seat) or draft.started or draft.playable.takes_register
    ):
        with suppress(DiceMathError):  # the rules may need the seat still
            drop_seat(draft, seat)


def readmit(draft: Draft, person: PersonId) -> None:
    """Back to their seat if it is still there for them; else to a new one, or to watch."""
    member = _member_not_host(draft, person)
    if member.status != "removed":
        return
    seat = draft.roster.seats.get(member.seat)
    shares = draft.header.teams and not draft.playable.takes_register
    theirs = seat and not seat.bot and (shares or not draft.roster.holders(seat.seat))
    put(draft, replace(member, seat=member.seat if theirs else NO_SEAT, status="in"))
    has_space = not draft.started and len(draft.roster.seats) < draft.game.seats[-1]
    if not theirs and has_space:
        # Under the id that they had, if it is free, so that deleting them still finds this name.
        was = GuestId("" if draft.roster.seats_for(member.named_for) else member.named_for)
        learner = member.learner if was and not draft.header.class_id else None
        guest = None if learner else was
        alias = aliases.stand_in(draft)
        add_seat(draft, NewSeat(member.name, (person,), learner=learner, guest=guest, alias=alias))


def decline(draft: Draft, person: PersonId) -> None:
    """A refused asker leaves the list, where the host might mistake them for the seat's owner."""
    if (member := _member_not_host(draft, person)).status == "asking":
        others = tuple(other for other in draft.roster.members if other != member)
        draft.roster = replace(draft.roster, members=others)


def new_guest() -> GuestId:
    return GuestId(new_id())


def _holds_seat(member: Member) -> bool:
    return member.status == "in" and member.seat != NO_SEAT


def put(draft: Draft, member: Member, *, keep_seats: bool = False) -> None:
    kept = (
        m
        for m in draft.roster.members
        if m.person != member.person or (keep_seats and _holds_seat(m) and m.seat != member.seat)
    )
    draft.roster = replace(draft.roster, members=(*kept, member))


def unseat(draft: Draft, seat: int, chosen: Callable[[Member], bool]) -> None:
    for member in draft.roster.members:
        if member.seat == seat and chosen(member):
            others = tuple(m for m in draft.roster.members if m != member)
            draft.roster = replace(draft.roster, members=others)
            if not draft.roster.member(member.person):
                status = "in" if member.status == "asking" else member.status
                was = draft.roster.teammate(seat, member.person) or draft.roster.seats[seat]
                named_for = member.named_for if member.status == "asking" else was.player
                name = draft.roster.seats[seat].alias or member.name
                watcher = replace(member, seat=NO_SEAT, name=name, status=status)
                put(draft, replace(watcher, named_for=named_for))


def _clear_settings(draft: Draft, seat: int) -> None:
    draft.configure(cleared_for(draft.state.settings, seat))


def set_seat(draft: Draft, seat: Seat) -> None:
    draft.roster = replace(draft.roster, seats={**draft.roster.seats, seat.seat: seat})


def _unique(roster: Roster, name: str, but: int | None = None) -> str:
    others = (seat for seat in roster.seats.values() if seat.seat != but and not seat.deleted)
    return told_apart(tidy_name(name), (seat.name for seat in others))


def seat_at(draft: Draft, seat: int) -> Seat:
    if seat not in draft.roster.seats or draft.roster.seats[seat].deleted:
        raise DiceMathError("no_seat", msg("That seat isn't there any more."))
    return draft.roster.seats[seat]


def _member_not_host(draft: Draft, person: PersonId) -> Member:
    member = draft.roster.member(person)
    if not member or person == draft.header.host:
        raise _nobody()
    return member


def _nobody() -> DiceMathError:
    return DiceMathError("no_seat", msg("That person isn't a guest in this room."))


def _level(draft: Draft, level: int) -> Level:
    levels = draft.playable.bot_levels
    if not 1 <= level <= len(levels):
        raise DiceMathError(
            "bad_input",
            msg("{game} has no bot of level {level}.", game=draft.game.title, level=level),
        )
    return levels[level - 1]
