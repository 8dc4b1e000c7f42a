"""What can be asked for in Powers."""

from typing import ClassVar, Literal

from dicemath.games.powers.rolls import Roll
from dicemath.games.protocol import Move
from dicemath.games.seating import Start


class RollDice(Move):
    """Roll the target dice, or after them the scoring dice. `faces` is for real dice."""

    faces: tuple[int, ...] = ()


class Call(Move):
    """A number; or, where a call needs its equation, the equation and its result."""

    text: str


class Pass(Move):
    pass


class Prove(Move):
    """State the equation for one's call."""

    text: str


class GiveUp(Move):
    """Admit to having no equation."""


class Buzz(Move):
    pass


class Unbuzz(Move):
    pass


class NextPoint(Move):
    pass


class Skip(Move):
    by: ClassVar[Literal["host"]] = "host"
    seat: int


class Deal(Move):
    """`roll` is None for real dice that allow no equation, or if no throw suited the settings."""

    by: ClassVar[Literal["room"]] = "room"
    roll: Roll | None


class TimeUp(Move):
    by: ClassVar[Literal["room"]] = "room"


MOVES = (Start, RollDice, Call, Pass, Prove, GiveUp, Buzz, Unbuzz, NextPoint, Skip)
