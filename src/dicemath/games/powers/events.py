"""What can happen in Powers."""

from fractions import Fraction
from typing import Literal

from dicemath.games.kit.protocol import Event, Mistake
from dicemath.games.kit.seating import SEATING_EVENTS
from dicemath.games.rolls.target_rolls import Roll, Way


class LargeChosen(Event):
    large: int


class Dealt(Event):
    """The coming roll, which nobody sees until it is rolled."""

    roll: Roll


class TargetRolled(Event):
    faces: tuple[int, ...]


class DiceRolled(Event):
    faces: tuple[int, ...]


class RollWithdrawn(Event):
    """Real dice were mistyped, so nothing that was played on them counts."""


class CallingOpened(Event):
    """For all at first; if every caller fails, once more for those who made no call."""

    at: int
    may_call_from: dict[int, int]
    deadline: int | None = None


class Called(Event):
    seat: int
    text: str
    value: Fraction
    way: Way | None  # the equation, if it came with the call
    deadline: int | None


class Passed(Event):
    seat: int


class WentOut(Event):
    seat: int


class Buzzed(Event):
    seat: int
    at: int
    until: int | None


class BuzzEnded(Event):
    held: int  # how long the clocks stood still
    waits_until: int | None  # after an empty buzz


class ProofAsked(Event):
    seat: int
    deadline: int | None


class ProofFailed(Event):
    seat: int
    reason: Literal["wrong", "gave_up", "time"]
    way: Way | None = None  # a legal equation that made another number


class PointEnded(Event):
    winner: int | None
    way: Way | None
    reason: Literal["won", "all_passed", "all_failed", "no_equation"]


class PointBegun(Event):
    pass


class GameWon(Event):
    seat: int


EVENTS = (
    *SEATING_EVENTS,
    Mistake,
    LargeChosen,
    Dealt,
    TargetRolled,
    DiceRolled,
    RollWithdrawn,
    CallingOpened,
    Called,
    Passed,
    WentOut,
    Buzzed,
    BuzzEnded,
    ProofAsked,
    ProofFailed,
    PointEnded,
    PointBegun,
    GameWon,
)
