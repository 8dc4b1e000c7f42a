"""What can be asked for in Three in a Row."""

from dicemath.games.kit.protocol import Move, RoomMove
from dicemath.games.kit.seating import Start
from dicemath.games.kit.typed import TypedMaths
from dicemath.games.rows.events import Layout, Proposal
from dicemath.games.rows.rolls import Roll


class RollDice(Move):
    """`faces` is for real dice."""

    faces: tuple[int, ...] = ()


class Retype(Move):
    """Take back real dice that were mistyped, before they are played."""


class Cover(Move):
    """An equation, and the square that the player says it makes."""

    square: int
    text: TypedMaths


class AskForHint(Move):
    """For this roll's first hint, its second or its third. Asking again costs nothing more."""

    nth: int


class Pass(Move):
    pass


class Spend(Move):
    """Play a saved turn now."""


class HandOver(Move):
    """Keep the saved turns for later."""


class Propose(Move):
    """Ask to take back one's latest play, or to end the game as it stands."""

    what: Proposal


class Agree(Move):
    """`what` is the proposal that its sender saw, which may since have given way to another."""

    what: Proposal | None = None


class Disagree(Move):
    """Refuse the other side's proposal, or withdraw one's own."""


class Resign(Move):
    pass


class GoFirst(RoomMove):
    """Say who starts, in place of the lot."""

    seat: int


class LayOut(RoomMove):
    layout: Layout


class Deal(RoomMove):
    roll: Roll


class TimeUp(RoomMove):
    pass


MOVES = (
    Start,
    RollDice,
    Retype,
    Cover,
    AskForHint,
    Pass,
    Spend,
    HandOver,
    Propose,
    Agree,
    Disagree,
    Resign,
)
