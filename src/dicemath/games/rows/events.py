"""What can happen in Three in a Row."""

from typing import Literal

from dicemath.games.forms.models import FrozenModel
from dicemath.games.kit.protocol import Event, Mistake
from dicemath.games.kit.seating import SEATING_EVENTS
from dicemath.games.rows.lines import Line
from dicemath.games.rows.rolls import Bonus, Roll
from dicemath.games.rows.settings import Board

TurnReason = Literal["turn", "saved"] | Bonus
Proposal = Literal["take_back", "end"]
PassReason = Literal["passed", "time", "wrong"]
EndReason = Literal["closed", "unmakeable", "passes", "clock", "resigned", "agreed"]


class Layout(FrozenModel):
    """What luck settles before the first turn."""

    board: Board
    first: int
    cards: str | None  # the process cards in their order
    impossible: tuple[int, ...]  # numbers on the board that no roll makes


class BestPlay(FrozenModel):
    """The most useful play that a roll offered."""

    square: int
    equation: str


class FirstChosen(Event):
    seat: int


class LaidOut(Event):
    layout: Layout
    ends_at: int | None


class TurnBegun(Event):
    seat: int
    nth: int  # in this side's run of turns, from 1
    why: TurnReason
    left: int  # extra turns still to come after this one
    ops: str
    deadline: int | None


class Shaken(Event):
    """The dice are in the air; real ones, typed in, have landed and wait to be solved."""

    faces: tuple[int, ...]


class Rolled(Event):
    roll: Roll
    bonus: Bonus | None
    earned: int  # extra turns, which may be fewer than the bonus is worth


class RollWithdrawn(Event):
    """Real dice were mistyped, so the turns that they earned go too."""


class Hinted(Event):
    """The side in play has had so many hints for its roll."""

    count: int


class Covered(Event):
    seat: int
    square: int
    equation: str
    rows: tuple[Line, ...]  # those that score
    closes: tuple[int, ...]  # small boards


class Passed(Event):
    seat: int
    reason: PassReason
    missed: BestPlay | None


class ChoiceOpened(Event):
    """Spend a saved turn, or hand over."""

    deadline: int | None


class Proposed(Event):
    seat: int
    what: Proposal


class Declined(Event):
    """The other side said no, or the proposer thought again."""

    seat: int


class TookBack(Event):
    plays: int  # how many still stand
    deadline: int | None


class ClockRanOut(Event):
    deadline: int  # of the turn in hand


class GameEnded(Event):
    reason: EndReason
    winner: int | None


EVENTS = (
    *SEATING_EVENTS,
    Mistake,
    FirstChosen,
    LaidOut,
    TurnBegun,
    Shaken,
    Rolled,
    RollWithdrawn,
    Hinted,
    Covered,
    Passed,
    ChoiceOpened,
    Proposed,
    Declined,
    TookBack,
    ClockRanOut,
    GameEnded,
)
