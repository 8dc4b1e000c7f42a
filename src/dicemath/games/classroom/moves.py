"""What can be asked for in a lesson."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from dicemath.games.classroom.events import Correction, Hands, InTransit, Pairing
from dicemath.games.classroom.settings import SEATS, ExtraSeconds
from dicemath.games.curriculum.groups import Group
from dicemath.games.forms.labels import Label
from dicemath.games.kit.protocol import HostMove, Move, RoomMove
from dicemath.games.kit.seating import Start
from dicemath.games.kit.typed import TypedMaths
from dicemath.games.rolls.target_rolls import BIGGEST_TARGET, Face, Roll
from dicemath.maths.arguments import MAX_DICE
from dicemath.words import msg


class Answer(Move):
    """An equation, with the value that the pupil worked out."""

    text: TypedMaths


class AskToJoin(Move):
    """The team of the pupil at that seat."""

    joins: int


class ReplyToAsker(Move):
    asker: int
    yes: bool


class LeaveTeam(Move):
    """Or stop asking to join one."""


class TeamUp(HostMove):
    seat: int
    joins: int | None  # None to work alone


class TypeRoll(HostMove):
    """Any dice, with either the two target dice or a target."""

    dice: Annotated[tuple[Face, ...], Field(min_length=3, max_length=MAX_DICE), Label(msg("Dice"))]
    target: Annotated[
        tuple[Face, Face] | Annotated[int, Field(ge=0, le=BIGGEST_TARGET)], Label(msg("Target"))
    ]


class Retype(HostMove):
    """Take back real dice that were mistyped. The round starts again."""


class CallOut(HostMove):
    """What somebody without a device has said aloud."""

    text: TypedMaths


class AddTime(HostMove):
    seconds: Annotated[int, Field(ge=1, le=600)] = 30


class StopClock(HostMove):
    """Play the rest of this round without one."""


class GiveTime(HostMove):
    """One seat's extra time, in this round and all that follow."""

    seat: int
    seconds: ExtraSeconds


class SendHint(HostMove):
    """The next hint for each of these seats that can still use one."""

    seats: Annotated[tuple[int, ...], Field(min_length=1, max_length=len(SEATS))]


class CloseRound(HostMove):
    pass


class Show(HostMove):
    slide: Literal["line", "ways"]


class Reveal(HostMove):
    """One of the ways that nobody found, by its place among them; or all of them."""

    place: int | None = None


class NextRound(HostMove):
    pass


class Finish(HostMove):
    pass


class Deal(RoomMove):
    """`roll` is None for typed dice that allow no equation."""

    roll: Roll | None
    distances: tuple[Fraction, ...] = ()
    hands: Hands | None = None


class SetGroup(RoomMove):
    """From the next roll on. Groups are the class's, so they are changed there."""

    seat: int
    group: Group


class TimeUp(RoomMove):
    pass


class Correct(RoomMove):
    correction: Correction


class UndoCorrection(RoomMove):
    number: int


class Strike(RoomMove):
    number: int
    struck: bool = True


class Pair(RoomMove):
    """Send the class to these tables; or, with None, call it back."""

    pairing: Pairing | None
    walk: InTransit | None = None


TEAM_MOVES = (AskToJoin, ReplyToAsker, LeaveTeam, TeamUp)
MOVES = (
    Start,
    *TEAM_MOVES,
    Answer,
    TypeRoll,
    Retype,
    CallOut,
    AddTime,
    StopClock,
    GiveTime,
    SendHint,
    CloseRound,
    Show,
    Reveal,
    NextRound,
    Finish,
)
