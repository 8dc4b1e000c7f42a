"""Coming into a room by its join code, and leaving it."""

from dataclasses import replace
from typing import Literal

from dicemath.ids import GuestId, LearnerId, PersonId
from dicemath.rooms import limits, teams
from dicemath.rooms.aliases import gives_names, new_alias, stand_in
from dicemath.rooms.draft import Draft
from dicemath.rooms.names import tidy_name, told_apart
from dicemath.rooms.seating import NewSeat, add_seat, new_guest, put, removed, seat_at, unseat
from dicemath.storage.records import NO_SEAT, Member, Player, Roster, Seat, Teammate
from dicemath.words import DiceMathError, msg


def join(
    draft: Draft,
    person: PersonId,
    name: str,
    seat: int | None,
    learner: LearnerId | None = None,
    leaving: int | None = None,
) -> None:
    """Come in by the join code: for a new seat (None), to watch (NO_SEAT), or for that seat.

    They have a grant for `learner`. In a lesson a device may change hands: by another's card or
    name, or by a typed name together with the seat that it is `leaving`.
    """
    known, roster = draft.roster.member(person), draft.roster
    if known and known.status == "removed":
        raise removed()
    if known and roster.seats_of(person):
        if not draft.playable.late_joining or _is_same(roster, known, seat, learner, leaving):
            return
        leave(draft, person, roster.player_of(known))
    if draft.header.locked and not (learner and roster.seats_for(learner)):
        raise DiceMathError("locked", msg("The host has locked this game."))
    if not known and len(roster.members) >= limits.PEOPLE_IN_ROOM:
        raise DiceMathError("full", msg("This room is full."))
    if seat == NO_SEAT:
        name = stand_in(draft) or tidy_name(name.strip() or str(msg("Guest")))
        put(draft, _named_for(Member(person, NO_SEAT, name), learner))
    elif learner and _take_own_seat(draft, person, learner, seat):
        return
    elif seat is None:
        add_seat(draft, _new_seat(draft, person, name, learner))
    elif draft.playable.takes_register:
        _tap_name(draft, person, seat_at(draft, seat))
    else:
        _ask_for(draft, person, name, seat_at(draft, seat), learner)


def leave(draft: Draft, person: PersonId, player: Player | None) -> None:
    """A device stops being this player, whose seat and work stay."""
    roster = draft.roster
    members = tuple(
        m
        for m in roster.members
        if (m.person, roster.player_of(m)) != (person, player) or m.status == "removed"
    )
    if members != roster.members:
        draft.roster = replace(roster, members=members)


def taken_seats(roster: Roster) -> set[int]:
    """Those whose name a device has, is asking for, or was taken out under."""
    here = set(map(roster.player_of, roster.members))
    elsewhere = (number for number, seat in roster.seats.items() if seat.player in here)
    return {*(member.seat for member in roster.members), *elsewhere}


def _is_same(
    roster: Roster, known: Member, seat: int | None, learner: LearnerId | None, leaving: int | None
) -> bool:
    if learner:
        return learner == roster.player_of(known)
    return leaving != known.seat if seat is None else seat in (known.seat, NO_SEAT)


def _new_seat(draft: Draft, person: PersonId, name: str, learner: LearnerId | None) -> NewSeat:
    given = gives_names(draft.state)
    name, alias = (new_alias(draft), "") if given else (tidy_name(name), stand_in(draft))
    if learner and draft.header.class_id:
        # A class's lesson adds to its own pupils' records only. A visitor is a guest, but under
        # their own id, so that deleting them finds this seat.
        return NewSeat(name, (person,), guest=GuestId(learner), alias=alias)
    return NewSeat(name, (person,), learner=learner, alias=alias)


def _take_own_seat(draft: Draft, person: PersonId, learner: LearnerId, wanted: int | None) -> bool:
    """A grant is proof, so it takes the learner's seat from any device that only tapped it."""
    roster = draft.roster
    own = next((seat for seat in roster.seats_for(learner) if not seat.bot), None)
    if any(m.status == "removed" and roster.player_of(m) == learner for m in roster.members):
        raise removed()
    teamed = next((t for t in roster.teammates if t.learner == learner), None)
    if teamed and wanted in (None, teamed.seat):
        unseat(draft, teamed.seat, lambda holder: holder.person == teamed.person)
        teams.add_teammate(draft, replace(teamed, person=person))
        put(draft, Member(person, teamed.seat, teamed.name))
        return True
    if own and wanted in (None, own.seat):
        unseat(draft, own.seat, lambda m: m.status == "in" and roster.player_of(m) == learner)
        put(draft, Member(person, own.seat, own.name))
        return True
    return False


def _tap_name(draft: Draft, person: PersonId, wanted: Seat) -> None:
    """A name in a lesson goes to the first device to tap it. Any other must ask the teacher."""
    needs_grant = wanted.learner and not draft.header.class_id
    must_ask = needs_grant or wanted.seat in taken_seats(draft.roster)
    status: Literal["in", "asking"] = "asking" if must_ask else "in"
    put(draft, Member(person, wanted.seat, wanted.name, status, wanted.player))


def _ask_for(
    draft: Draft, person: PersonId, name: str, wanted: Seat, learner: LearnerId | None
) -> None:
    """With no name of their own, they say that they are that seat's player, on another device."""
    name = name.strip() and tidy_name(name)
    if name and wanted.bot is None and draft.header.teams:
        put(draft, Member(person, wanted.seat, name))
        teams.add_teammate(draft, Teammate(wanted.seat, new_guest(), name, learner, person))
    else:
        # The host must be able to tell them from whoever holds the seat, or asks for it too.
        others = (m.name for m in draft.roster.members if m.person != person)
        asker = Member(person, wanted.seat, told_apart(name or wanted.name, others), "asking")
        put(draft, _named_for(asker, learner if name else wanted.player))


def _named_for(member: Member, player: Player | None) -> Member:
    """One who bears a player's name without holding their seat is deleted with them."""
    return replace(member, named_for=player) if player else member
