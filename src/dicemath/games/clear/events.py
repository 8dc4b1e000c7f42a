"""What can happen in Clear the Board."""

from dicemath.games.kit.protocol import Event, Mistake
from dicemath.games.kit.seating import SEATING_EVENTS
from dicemath.games.rolls.board_rolls import BoardRoll


class DiceTyped(Event):
    faces: tuple[int, ...]


class BoardDealt(Event):
    roll: BoardRoll
    code: str | None


class GoBegun(Event):
    seat: int
    at: int
    deadline: int | None


class CrossedOff(Event):
    seat: int
    number: int
    equation: str  # typeset


class HintGiven(Event):
    seat: int
    number: int  # that it leads to


class GoEnded(Event):
    seat: int


EVENTS = (*SEATING_EVENTS, Mistake, DiceTyped, BoardDealt, GoBegun, CrossedOff, HintGiven, GoEnded)
