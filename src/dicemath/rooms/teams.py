"""Who is at a seat, whatever device they use: its own player, and any teammates."""

from collections.abc import Iterable
from dataclasses import replace

from dicemath.games.classroom.events import Forgotten
from dicemath.games.kit.seating import Forget
from dicemath.ids import GuestId, LearnerId
from dicemath.rooms import aliases, clock
from dicemath.rooms.draft import Draft
from dicemath.rooms.playable import Playable
from dicemath.storage.records import Change, Entry, Player, Roster, Saved, Seat, Teammate
from dicemath.words import msg


def add_teammate(draft: Draft, teammate: Teammate) -> None:
    """One who is back on another device is still the one teammate."""
    others = (
        other
        for other in draft.roster.teammates
        if other.seat != teammate.seat or other.player != teammate.player
    )
    draft.roster = replace(draft.roster, teammates=(*others, teammate))


def forget(draft: Draft, player: Player) -> None:
    """Delete a player's name and devices from a room; and their work, unless it is a team's."""
    draft.roster, emptied = _without(draft.roster, player)
    for seat in emptied if draft.playable.takes_register else ():
        draft.play(Forget(seat=seat))


def forget_unread(playable: Playable, room: Saved, players: Iterable[Player], wall: int) -> Change:
    """The same, without reading the log. It is for a room that is over and has no teammates, where
    nobody else's result or standing can change.
    """
    header, roster, events = room.header, room.roster, list[Forgotten]()
    for player in players:
        roster, emptied = _without(roster, player)
        events += [Forgotten(seat=seat) for seat in emptied if playable.takes_register]
    now = clock.room_time(header, wall)
    entries = [
        Entry(seq, None, now, type(event).__name__, event.version, event.model_dump_json())
        for seq, event in enumerate(events, start=header.seq + 1)
    ]
    return Change(room, roster, entries)


def _without(roster: Roster, player: Player) -> tuple[Roster, list[int]]:
    """And the seats that this leaves empty."""
    ids = {player, *(each.guest for each in roster.everyone if each.player == player)}
    # At a table, a teammate's device bears the name of the seat, which may be this player's.
    members = tuple(
        replace(m, name=mate.name) if (mate := roster.teammate(m.seat, m.person)) else m
        for m in roster.members
        if roster.player_of(m) != player and m.named_for not in ids
    )
    teammates = [teammate for teammate in roster.teammates if teammate.player != player]
    seats, emptied = dict(roster.seats), []
    for seat in roster.seats_for(player):
        if heir := next((teammate for teammate in teammates if teammate.seat == seat.seat), None):
            teammates.remove(heir)
            seats[seat.seat] = replace(
                seat, name=heir.name, bot=None, learner=heir.learner, guest=heir.guest
            )
        else:
            # It keeps its number, so that nobody inherits its moves.
            for each in _with_earlier_names(roster, seat):
                seats[each.seat] = Seat(each.seat, str(msg("(deleted)")), each.bot, deleted=True)
                emptied.append(each.seat)
    return replace(roster, seats=seats, members=members, teammates=tuple(teammates)), emptied


def _with_earlier_names(roster: Roster, seat: Seat) -> list[Seat]:
    """That seat, and those of the guests who turned out to be its player."""
    found = [seat]
    for each in found:
        found += [s for s in roster.seats.values() if s.became == each.seat and s not in found]
    return found


def identify(draft: Draft, guest: GuestId, learner: LearnerId, name: str) -> None:
    """A guest joins the class as this learner, under a name that the teacher has now seen."""
    roster = draft.roster
    seats = {
        number: replace(seat, learner=learner, name=name, alias="")
        if seat.player == guest
        else seat
        for number, seat in roster.seats.items()
    }
    teammates = tuple(
        replace(teammate, learner=learner, name=name) if teammate.player == guest else teammate
        for teammate in roster.teammates
    )
    draft.roster = replace(roster, seats=seats, teammates=teammates)
    aliases.follow_setting(draft)
