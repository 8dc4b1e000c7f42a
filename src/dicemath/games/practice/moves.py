"""What can be asked for in practice. The room's moves bring what the coach has worked out."""

from typing import ClassVar, Literal

from dicemath.games.practice.events import Correction, Puzzle
from dicemath.games.protocol import Move
from dicemath.games.seating import Start


class Answer(Move):
    """An equation with its result; in the drill, just the number."""

    text: str


class AskHint(Move):
    pass


class GiveUp(Move):
    pass


class Next(Move):
    """Ask for the next puzzle, which the room then deals; after the last, finish."""


class Deal(Move):
    by: ClassVar[Literal["room"]] = "room"
    puzzle: Puzzle


class Correct(Move):
    """Follows each wrong result."""

    by: ClassVar[Literal["room"]] = "room"
    correction: Correction


class TimeUp(Move):
    by: ClassVar[Literal["room"]] = "room"


class Stop(Move):
    """The learner has begun another go."""

    by: ClassVar[Literal["room"]] = "room"


MOVES = (Start, Answer, AskHint, GiveUp, Next)
