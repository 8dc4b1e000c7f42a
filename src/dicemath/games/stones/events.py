"""What can be asked for in Stepping Stones, and what can happen."""

from dicemath.games.kit.protocol import Event, Mistake, Move, RoomMove
from dicemath.games.kit.seating import SEATING_EVENTS, Start
from dicemath.games.kit.typed import TypedMaths


class RollDice(Move):
    pass


class Answer(Move):
    """An equation for the target. It needs no result, since only the target will do."""

    text: TypedMaths


class AskForHint(Move):
    pass


class Pass(Move):
    pass


class GoFirst(RoomMove):
    seat: int


class Deal(RoomMove):
    target: int
    dice: tuple[int, ...]


class OpenerChosen(Event):
    seat: int


class Shaken(Event):
    pass


class Dealt(Event):
    target: int
    dice: tuple[int, ...]


class TurnBegan(Event):
    seat: int
    hint: tuple[int, ...]  # the dice of the simplest way with what is left


class Hinted(Event):
    pass


class Hit(Event):
    seat: int
    typeset: str
    dice: tuple[int, ...]  # that they keep


class Passed(Event):
    seat: int


class GameWon(Event):
    seat: int


MOVES = (Start, RollDice, Answer, AskForHint, Pass)
EVENTS = (
    *SEATING_EVENTS,
    Mistake,
    OpenerChosen,
    Shaken,
    Dealt,
    TurnBegan,
    Hinted,
    Hit,
    Passed,
    GameWon,
)
