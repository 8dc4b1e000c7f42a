"""What can be asked for in practice. The room's moves bring what the coach has worked out."""

from dicemath.games.kit.protocol import Move, RoomMove
from dicemath.games.kit.seating import Start
from dicemath.games.kit.typed import TypedMaths
from dicemath.games.practice.events import Correction, Puzzle


class Answer(Move):
    """An equation with its result; in the drill, just the number."""

    text: TypedMaths


class AskHint(Move):
    pass


class GiveUp(Move):
    pass


class Next(Move):
    """Ask for the next puzzle, which the room then deals; after the last, finish."""


class Deal(RoomMove):
    puzzle: Puzzle


class Correct(RoomMove):
    """Follows each wrong result."""

    correction: Correction


class TimeUp(RoomMove):
    pass


class Stop(RoomMove):
    """The learner has begun another go."""


MOVES = (Start, Answer, AskHint, GiveUp, Next)
