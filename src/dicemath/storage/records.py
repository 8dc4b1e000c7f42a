"""The rows that make up a room, as values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from dicemath.ids import ClassId, GuestId, LearnerId, PersonId, RoomId

NO_SEAT = -1  # a spectator's
RESULTS_VERSION = 3  # a room whose results are older has them read again from its log
_NOBODY = GuestId("")

Player = LearnerId | GuestId
"""Who somebody is, in every room that they play in."""


@dataclass(frozen=True)
class Header:
    """A room's own row."""

    id: RoomId
    code: str | None
    game: str
    settings: str
    host: PersonId
    bot_seed: str
    created_at: int
    updated_at: int
    parent: RoomId | None = None
    class_id: ClassId | None = None
    learner: LearnerId | None = None  # the room is deleted with them
    successor: RoomId | None = None  # the rematch
    status: str = "waiting"
    standing: str = ""
    locked: bool = False
    teams: bool = False  # whether anyone may join a seat that is already held
    seq: int = 0  # of the last event
    revision: int = 0  # counts every other change
    clock_offset: int = 0  # wall time less room time
    paused_at: int | None = None
    paused_by: int | None = None  # a seat; None for a host who has none
    holder: str | None = None  # the process that runs the clocks and bots
    beat_at: int = 0
    results_version: int = RESULTS_VERSION
    daily: str | None = None  # see `storage/daily.py`
    purged: bool = False  # only its learners' results are left
    level: str | None = None  # of the journey
    dice_seed: str | None = None  # secret until the end; without one, each deal has its own
    to_beat: str | None = None  # the `Score` of the link that opened it, as JSON
    sitting: bool = False  # a lesson that was opened for a tournament's devices to gather in


@dataclass(frozen=True)
class Seat:
    seat: int
    name: str
    bot: int | None = None  # its level
    learner: LearnerId | None = None
    guest: GuestId = _NOBODY  # who it is for, while that is no learner
    deleted: bool = False
    alias: str = ""  # what the room sees in place of their name
    # A lesson's guest who was really the pupil at that seat. This one counts as deleted, but keeps
    # its name until that pupil is deleted, so that the correction can be undone.
    became: int | None = None

    @property
    def shown(self) -> str:
        return self.alias or self.name

    @property
    def player(self) -> Player:
        return self.learner or self.guest


@dataclass(frozen=True)
class Teammate:
    """Somebody who shares another's seat. The seat's work is theirs too, even once they leave.

    A lesson has had none since format 2: its pupils have a seat each, and its teams are by round.
    """

    seat: int
    guest: GuestId
    name: str
    learner: LearnerId | None
    person: PersonId

    @property
    def player(self) -> Player:
        return self.learner or self.guest


@dataclass(frozen=True)
class Member:
    """A person in a room. One who holds several seats, on a shared screen, has several rows."""

    person: PersonId
    seat: int
    name: str
    status: Literal["in", "asking", "removed"] = "in"
    named_for: Player = _NOBODY  # whose name they bear, as a watcher or at a seat lent to them
    learner: LearnerId | None = None  # who they were by a grant, until they were removed


@dataclass(frozen=True)
class Roster:
    seats: Mapping[int, Seat] = field(default_factory=dict)
    members: tuple[Member, ...] = ()
    teammates: tuple[Teammate, ...] = ()

    @cached_property
    def _by_person(self) -> dict[PersonId, list[Member]]:
        rows: dict[PersonId, list[Member]] = {}
        for member in self.members:
            rows.setdefault(member.person, []).append(member)
        return rows

    @cached_property
    def _by_seat(self) -> dict[int, list[Member]]:
        rows: dict[int, list[Member]] = {}
        for member in self.members:
            rows.setdefault(member.seat, []).append(member)
        return rows

    @property
    def everyone(self) -> list[Seat | Teammate]:
        return [*self.seats.values(), *self.teammates]

    def member(self, person: PersonId) -> Member | None:
        return self._by_person.get(person, [None])[0]

    def seats_of(self, person: PersonId | None) -> list[int]:
        rows = self._by_person.get(person, []) if person else []
        return sorted(m.seat for m in rows if m.status == "in" and m.seat != NO_SEAT)

    def teammate(self, seat: int, person: PersonId) -> Teammate | None:
        return next((t for t in self.teammates if (t.seat, t.person) == (seat, person)), None)

    def player_of(self, member: Member) -> Player | None:
        """Who is using that device. One who watches, or only asks for a seat, is nobody yet."""
        if member.status == "asking" or member.seat not in self.seats:
            return None
        return (self.teammate(member.seat, member.person) or self.seats[member.seat]).player

    def players(self, seat: int) -> list[Player]:
        return [self.seats[seat].player, *(t.player for t in self.teammates if t.seat == seat)]

    def seats_for(self, player: Player) -> list[Seat]:
        """Their own, and none that they share as a teammate."""
        return [seat for seat in self.seats.values() if seat.player == player]

    def learners_brought_by(self, person: PersonId) -> set[LearnerId]:
        """Those at whose seats they sit by a grant, and not by the host's leave."""
        held = (m for m in self._by_person.get(person, []) if m.status == "in" and not m.named_for)
        sitters = (self.teammate(m.seat, person) or self.seats.get(m.seat) for m in held)
        return {each.learner for each in sitters if each and each.learner}

    def holders(self, seat: int) -> list[Member]:
        return [m for m in self._by_seat.get(seat, []) if m.status == "in"]


@dataclass(frozen=True)
class Entry:
    """One event of the log."""

    seq: int
    action: str | None
    at: int
    kind: str
    version: int
    data: str


@dataclass(frozen=True)
class ResultRow:
    """What one player did in one room, in the order of the table's columns."""

    room: RoomId
    player: Player
    learner: LearnerId | None
    game: str
    at: int  # when the room was opened
    bot: int | None  # the level of its strongest bot
    score: int
    stamp: int  # a checksum of the rest
    data: str
    rounds: int = 0  # this and the rest are for a lesson
    marks: int = 0
    right_answers: int = 0
    wrong_answers: int = 0
    # These are written to the learner, and not read back with the row.
    milestones: tuple[str, ...] = field(default=(), compare=False)
    finished: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Saved:
    header: Header
    roster: Roster


@dataclass(frozen=True)
class Change:
    """A room's new roster, and the events that go with it."""

    before: Saved
    roster: Roster
    entries: Sequence[Entry]
