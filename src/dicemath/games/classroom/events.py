"""What can happen in a lesson."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal

from pydantic import Field

from dicemath.games.curriculum.groups import Group
from dicemath.games.forms.models import Compact, FrozenModel
from dicemath.games.kit.protocol import Event, Mistake
from dicemath.games.kit.seating import SEATING_EVENTS
from dicemath.games.rolls.target_rolls import Roll, Way
from dicemath.ids import RoomId

CLASS = -1  # stands for a seat in what the teacher types for the whole class


class StintBegan(Event):
    """Stints are numbered from 0, in the order in which they begin."""

    seat: int
    device: str
    follows: int | None = None  # the same child's on another device, whose team it takes over


class StintEnded(Event):
    stint: int


class Teamed(Event):
    stint: int
    joins: int | None  # a stint; or None, to work alone


class TeamAsked(Event):
    stint: int
    joins: int | None  # None once the answer is no


class TimeGiven(Event):
    seat: int
    seconds: int

    def concerns_only(self) -> int:
        return self.seat


class Grouped(Event):
    seat: int
    group: Group

    def concerns_only(self) -> int:
        return self.seat


class Hand(Compact):
    """Dice for the round's target, with their answer key in the operations that it asks for."""

    roll: Roll
    distances: tuple[Fraction, ...]
    ops: str


class Hands(FrozenModel):
    hands: tuple[Hand, ...]
    pools: dict[Group, tuple[int, ...]]  # the places of those that each group may be given


class Holding(Compact):
    """Which of the hands a pupil was given, and as one of which group."""

    place: int
    group: Group


@lru_cache(maxsize=256)  # a server's rounds hold the same few many times over
def holding(place: int, group: Group) -> Holding:
    return Holding(place=place, group=group)


class RollTyped(Event):
    target_dice: tuple[int, ...]
    target: int
    dice: tuple[int, ...]


class RollFailed(Event):
    pass


class RollWithdrawn(Event):
    """Real dice were mistyped, so nothing that was sent for them counts."""


class RoundOpened(Event):
    roll: Roll
    distances: tuple[Fraction, ...]  # the three least that the roll allows
    at: int
    deadline: int | None
    hands: Hands | None = None  # in a lesson in groups, where `roll` is for those with no device
    held: dict[int, Holding] = Field(default_factory=dict)  # by seat


class Answered(Event):
    seat: int  # the name under which it was sent
    text: str
    way: Way
    at: int
    stint: int | None = None  # None for what is called out, and in formats 1 and 2
    shared: bool = False  # with a team
    holding: Holding | None = None
    by: str | None = None  # its device, in format 2

    def concerns_only(self) -> int | None:
        return None if self.seat == CLASS or self.shared else self.seat


class Missed(Mistake):
    """A pupil's wrong answer."""

    typeset: str
    at: int
    way: str | None = None  # the equation's key, if only its value was wrong
    stint: int | None = None  # this and the rest are as for `Answered`
    shared: bool = False
    holding: Holding | None = None
    by: str | None = None

    def concerns_only(self) -> int | None:
        return None if self.shared else self.seat


class HintSent(Event):
    seat: int

    def concerns_only(self) -> int:
        return self.seat


class ClockSet(Event):
    deadline: int | None


class RoundClosed(Event):
    stars: dict[int, int]  # of everyone who took part
    marks: dict[int, int]
    quota: int  # this round's share of the goal


class Correction(FrozenModel):
    """From that period on, what these stints did as `source` was really done by `target`."""

    stints: tuple[int, ...]
    since: int
    source: int
    target: int
    follows: tuple[RoomId, int] | None = None  # one in an earlier lesson, and is undone with it


class Mending(Event):
    """A change to whose work is whose."""

    # The rounds that it scores again, by their place among the closed ones.
    endings: dict[int, RoundClosed] = Field(default_factory=dict)


class Corrected(Mending):
    """Corrections are numbered from 0, in the order in which they are made."""

    correction: Correction


class CorrectionUndone(Mending):
    number: int


class Forgotten(Mending):
    """A pupil is deleted, with their work. What a team did stays with its other members."""

    seat: int


class Registered(Event):
    """In formats 1 and 2: seats that somebody now holds, and those that nobody holds any more."""

    came: tuple[int, ...]
    went: tuple[int, ...]


class WorkMoved(Mending):
    """In format 2: what `by` sent from one seat is another's, or with no `target` is deleted."""

    source: int
    target: int | None
    by: str | None


class Struck(Event):
    """A spoiled round counts for nothing; or, if not `struck`, it counts again."""

    place: int  # among the closed rounds
    struck: bool


class Shown(Event):
    slide: Literal["line", "ways"]


class Revealed(Event):
    places: tuple[int, ...]


class RoundBegun(Event):
    pass


class Finished(Event):
    pass


class PairTable(FrozenModel):
    room: RoomId
    sides: tuple[tuple[int, ...], ...]  # the lesson's seats on each side; a bot's side has none
    game: str | None = None  # or else its pairing's: two tournaments may share a lesson

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(seat for side in self.sides for seat in side)


class Pairing(FrozenModel):
    game: str
    tables: tuple[PairTable, ...]


class InTransit(FrozenModel):
    """Who was sent to the tables or called back, and when by the wall clock."""

    seats: tuple[int, ...]
    since: int


class Paired(Event):
    pairing: Pairing | None
    walk: InTransit | None = None


EVENTS = (
    *SEATING_EVENTS,
    StintBegan,
    StintEnded,
    Teamed,
    TeamAsked,
    TimeGiven,
    Grouped,
    RollTyped,
    RollFailed,
    RollWithdrawn,
    RoundOpened,
    Answered,
    Missed,
    HintSent,
    ClockSet,
    RoundClosed,
    Corrected,
    CorrectionUndone,
    Forgotten,
    Registered,
    WorkMoved,
    Struck,
    Shown,
    Revealed,
    RoundBegun,
    Finished,
    Paired,
)
