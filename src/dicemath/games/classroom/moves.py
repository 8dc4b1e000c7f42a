"""What can be asked for in a lesson."""

from fractions import Fraction
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from dicemath.games.classroom.events import Pairing, Walk
from dicemath.games.classroom.settings import ExtraSeconds
from dicemath.games.powers.rolls import BIGGEST_TARGET, Roll
from dicemath.games.protocol import Move
from dicemath.games.seating import Start

Face = Annotated[int, Field(ge=0, le=1000)]


class Answer(Move):
    """An equation, with the value that the pupil worked out."""

    text: str


class _ByTeacher(Move):
    by: ClassVar[Literal["host"]] = "host"


class TypeRoll(_ByTeacher):
    """Any dice, with either the two target dice or a target."""

    dice: Annotated[tuple[Face, ...], Field(min_length=3, max_length=5, title="Dice")]
    target: Annotated[
        tuple[Face, Face] | Annotated[int, Field(ge=0, le=BIGGEST_TARGET)], Field(title="Target")
    ]


class CallOut(_ByTeacher):
    """What somebody without a device has said aloud."""

    text: str


class AddTime(_ByTeacher):
    seconds: Annotated[int, Field(ge=1, le=600)] = 30


class StopClock(_ByTeacher):
    """Play the rest of this round without one."""


class GiveTime(_ByTeacher):
    """One seat's extra time, in this round and all that follow."""

    seat: int
    seconds: ExtraSeconds


class CloseRound(_ByTeacher):
    pass


class Show(_ByTeacher):
    slide: Literal["line", "ways"]


class Reveal(_ByTeacher):
    """One of the ways that nobody found, by its place among them; or all of them."""

    place: int | None = None


class NextRound(_ByTeacher):
    pass


class Finish(_ByTeacher):
    pass


class _ByRoom(Move):
    by: ClassVar[Literal["room"]] = "room"


class Deal(_ByRoom):
    """`roll` is None for typed dice that allow no equation."""

    roll: Roll | None
    distances: tuple[Fraction, ...] = ()


class TimeUp(_ByRoom):
    pass


class Pair(_ByRoom):
    """Send the class to these tables; or, with None, call it back."""

    pairing: Pairing | None
    walk: Walk | None = None


MOVES = (
    Start,
    Answer,
    TypeRoll,
    CallOut,
    AddTime,
    StopClock,
    GiveTime,
    CloseRound,
    Show,
    Reveal,
    NextRound,
    Finish,
)
