"""What can be asked for in Clear the Board."""

from dicemath.games.kit.protocol import HostMove, Move, RoomMove
from dicemath.games.kit.seating import Start
from dicemath.games.kit.typed import TypedMaths
from dicemath.games.rolls.board_rolls import BoardRoll


class TypeDice(Move):
    """Real dice. Until somebody begins, they can be typed in again."""

    faces: tuple[int, ...]


class Begin(Move):
    """See the dice, and start one's own clock."""


class Cross(Move):
    """An equation, with the number that it makes."""

    text: TypedMaths


class AskForHint(Move):
    pass


class Finish(Move):
    pass


class Skip(HostMove):
    """End the go of somebody whom no clock will stop."""

    seat: int


class Deal(RoomMove):
    roll: BoardRoll
    code: str | None  # that deals these dice; None for real ones


class TimeUp(RoomMove):
    seat: int


MOVES = (Start, TypeDice, Begin, Cross, AskForHint, Finish, Skip)
