"""What one person sees of a room, and waiting for it to change."""

import asyncio
from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from typing import Any

from dicemath.coach.tutor.help import Help
from dicemath.games.kit.protocol import Onlooker, Viewer
from dicemath.ids import ClassId, LearnerId, PersonId, RoomId
from dicemath.rooms.room import Room, gone
from dicemath.rooms.seating import removed
from dicemath.storage.records import NO_SEAT, Player
from dicemath.words import DiceMathError, msg


@dataclass(frozen=True)
class SeatView:
    seat: int
    name: str
    bot: int | None
    held: bool
    connected: bool
    learner: LearnerId | None = None  # shown to the host, and to whoever holds the seat
    own_name: str | None = None  # shown likewise, if the room sees an alias


@dataclass(frozen=True)
class MemberView:
    person: PersonId
    name: str
    seat: int | None
    status: str


@dataclass(frozen=True)
class HostView:
    person: PersonId
    settings: str  # JSON
    members: tuple[MemberView, ...]
    class_id: ClassId | None


@dataclass(frozen=True)
class RoomView:
    id: RoomId
    game: str
    code: str | None
    status: str
    paused: bool
    paused_by: int | None  # a seat, or None for a host who has none
    ticking: bool
    clock_offset: int  # when it changes, a page sets its clock again
    locked: bool
    teams: bool
    parent: RoomId | None
    learner: LearnerId | None
    level: str | None  # of the journey
    has_score_to_beat: bool
    successor: RoomId | None
    seats: tuple[SeatView, ...]
    mine: tuple[int, ...]
    asking_for: int | None
    host: HostView | None
    winners: tuple[int, ...]
    help: Help | None = None  # the coach's, for the one seat that they hold


@dataclass(frozen=True)
class Snapshot:
    room: RoomView
    game: Any
    moment: str  # for an action to name


def admit(room: Room, person: PersonId | None) -> None:
    """Refuse anyone who is neither the room's host nor a member."""
    member = room.roster.member(person) if person else None
    if room.erased:
        raise gone()
    if person == room.header.host:
        return
    if not member:
        raise DiceMathError("not_member", msg("You need this game's join code to come in."))
    if member.status == "removed":
        raise removed()


class Watcher:
    """It keeps no queue: a slow reader skips to the present snapshot, and holds up nobody."""

    def __init__(self, room: Room, person: PersonId, private: bool = False) -> None:
        self.room, self.person = room, person
        self._is_host = person == room.header.host
        self.private = private and self._is_host
        self._seats: list[int] = []  # as of the last snapshot
        self._changed = asyncio.Event()
        self.on_nudge: Callable[[bool], None] | None = None  # told whether it is for everyone
        self.nudge(for_all=True)
        self._last: Snapshot | None = None
        self._room_stamp: object = None

    def nudge(self, *, for_all: bool) -> None:
        self._changed.set()
        if self.on_nudge:
            self.on_nudge(for_all)

    @property
    def is_nudged(self) -> bool:
        return self._changed.is_set()

    async def nudged(self) -> None:
        await self._changed.wait()

    async def next(self) -> Snapshot:
        """The present snapshot, as soon as it differs from the last one given."""
        while True:
            await self.nudged()
            if snapshot := self.fresh():
                return snapshot

    def present(self) -> Snapshot:
        snapshot = self.fresh() or self._last
        assert snapshot
        return snapshot

    def fresh(self) -> Snapshot | None:
        """The present snapshot, unless it has been given already."""
        self._changed.clear()
        admit(self.room, self.person)
        # A class's roster is long, and an answer changes nothing in it.
        room, last = self.room, self._last
        self._seats = room.roster.seats_of(self.person)
        sees_all = self._is_host or not room.playable.private_roster
        stamp = room.header.revision, room.header.status, room.ticking, sees_all and room.connected
        room_view = last.room if last and stamp == self._room_stamp else self._room_view()
        self._room_stamp = stamp
        viewer = self._viewer()
        if (help := room.help_for(viewer) if isinstance(viewer, int) else None) != room_view.help:
            room_view = replace(room_view, help=help)
        view = room.game.view(room.state, viewer)
        snapshot = Snapshot(room_view, view, room.game.moment(room.state))
        if snapshot == self._last:
            return None
        self._last = snapshot
        return snapshot

    def _viewer(self) -> Viewer:
        if self.private:
            return Onlooker.HOST
        return self._seats[0] if len(self._seats) == 1 else Onlooker.PUBLIC

    def _room_view(self) -> RoomView:
        room, header, roster = self.room, self.room.header, self.room.roster
        mine, member, is_host = self._seats, roster.member(self.person), self._is_host
        return RoomView(
            id=header.id,
            game=header.game,
            code=header.code,
            status=header.status,
            paused=header.paused_at is not None,
            paused_by=header.paused_by,
            ticking=room.ticking,
            clock_offset=header.clock_offset,
            locked=header.locked,
            teams=header.teams,
            parent=header.parent,
            learner=header.learner,
            level=header.level,
            has_score_to_beat=header.to_beat is not None,
            successor=header.successor,
            seats=_all_seats(room, roster.seats if is_host else mine, self.private)
            if is_host or not room.playable.private_roster
            else _own_seats(room, mine),
            mine=tuple(mine),
            asking_for=member.seat if member and member.status == "asking" else None,
            host=_host_view(room) if is_host else None,
            winners=room.game.standing(room.state).winners,
        )


def _own_seats(room: Room, mine: list[int]) -> tuple[SeatView, ...]:
    """With teams on, a pupil also sees who there is to join."""
    roster, seats = room.roster, room.roster.seats
    others = {m.seat for m in roster.members if m.status == "in"} if room.header.teams else ()
    own = (
        SeatView(s.seat, s.shown, None, True, True, s.learner, s.name if s.alias else None)
        for s in map(seats.__getitem__, mine)
    )
    classmates = (n for n in seats if mine and n in others and n not in mine)
    return *own, *(SeatView(n, seats[n].shown, None, True, True) for n in classmates)


def _all_seats(room: Room, known: Container[int], private: bool) -> tuple[SeatView, ...]:
    holders, connected = [m for m in room.roster.members if m.status == "in"], room.connected
    held = {m.seat for m in holders}
    here = {m.seat for m in holders if m.person in connected}
    return tuple(
        SeatView(
            n,
            seat.name if private else seat.shown,
            seat.bot,
            n in held,
            n in here,
            seat.learner if n in known else None,
            seat.name if seat.alias and n in known else None,
        )
        for n, seat in sorted(room.roster.seats.items())
        if not (room.playable.private_roster and seat.deleted)
    )


def _host_view(room: Room) -> HostView:
    shown: dict[Player | None, str] = {
        seat.player: seat.shown for seat in room.roster.seats.values() if not seat.deleted
    }
    members = (
        MemberView(
            m.person,
            shown.get(room.roster.player_of(m) or m.named_for, m.name),
            None if m.seat == NO_SEAT else m.seat,
            m.status,
        )
        for m in room.roster.members
    )
    return HostView(room.header.host, room.header.settings, tuple(members), room.header.class_id)
