"""What can be asked for in Powers."""

from typing import Annotated

from pydantic import Field

from dicemath.games.kit.protocol import HostMove, Move, RoomMove
from dicemath.games.kit.seating import Start
from dicemath.games.kit.typed import TypedMaths
from dicemath.games.rolls.target_rolls import Roll
from dicemath.games.rolls.tiles import LARGE


class ChooseLarge(Move):
    """How many of the tiles are to be large."""

    large: Annotated[int, Field(ge=0, le=len(LARGE))]


class RollDice(Move):
    """Roll the target dice, or after them the scoring dice. `faces` is for real dice."""

    faces: tuple[int, ...] = ()


class Retype(Move):
    """Take back real dice that were mistyped. The point starts again."""


class Call(Move):
    """A number; or, where a call needs its equation, the equation and its result."""

    text: TypedMaths


class Pass(Move):
    pass


class Prove(Move):
    """State the equation for one's call."""

    text: TypedMaths


class GiveUp(Move):
    """Admit to having no equation."""


class Buzz(Move):
    pass


class Unbuzz(Move):
    pass


class NextPoint(Move):
    pass


class Skip(HostMove):
    seat: int


class Deal(RoomMove):
    """`roll` is None for real dice that allow no equation, or if no throw suited the settings."""

    roll: Roll | None


class TimeUp(RoomMove):
    pass


MOVES = (
    Start,
    ChooseLarge,
    RollDice,
    Retype,
    Call,
    Pass,
    Prove,
    GiveUp,
    Buzz,
    Unbuzz,
    NextPoint,
    Skip,
)
