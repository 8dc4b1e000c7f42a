"""The players' choices in Three in a Row. The defaults are the Easy level."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from dicemath.games.forms.fields import (
    CLOCKS,
    DICE,
    MATHS,
    Operations,
    RealDice,
    RoundCode,
    Seconds,
    form,
    seconds,
)
from dicemath.games.forms.labels import Unit
from dicemath.games.forms.models import FrozenModel, Preset
from dicemath.maths.dice import numbered
from dicemath.words import DiceMathError, msg

SEATS = range(2, 3)
CARDS = "+-*/"
BOARD_COUNTS = (1, 4, 9)
BIGGEST_NUMBER = 9999
_BOARD, _EXTRA_TURNS = msg("Board"), msg("Extra turns")

Board = tuple[tuple[int, ...], ...]
"""The small boards in reading order, each as its nine numbers in reading order."""
OwnDie = Annotated[
    tuple[Annotated[int, Field(ge=1, le=20)], ...], Field(min_length=6, max_length=6), Unit.NUMBERS
]


def _check_cards(order: str) -> str:
    if sorted(order) != sorted(CARDS):
        raise DiceMathError("bad_input", msg("Put the four cards + - * / in an order, each once."))
    return order


def _check_board(board: Board | None) -> Board | None:
    if board is not None:
        if len(board) not in BOARD_COUNTS or any(len(small) != 9 for small in board):
            raise DiceMathError(
                "bad_board", msg("A board is 1, 4 or 9 small boards of nine numbers.")
            )
        if not all(1 <= number <= BIGGEST_NUMBER for small in board for number in small):
            raise DiceMathError(
                "bad_board", msg("A board's numbers go from 1 to {most}.", most=BIGGEST_NUMBER)
            )
    return board


class Settings(FrozenModel):
    boards: Annotated[
        Literal[1, 4, 9],
        form(
            msg("Small boards"),
            group=_BOARD,
            labels={1: "1", 4: "4", 9: "9"},
            when={"own_board": [None]},
        ),
    ] = 9
    own_board: Annotated[
        Board | None,
        AfterValidator(_check_board),
        form(
            msg("Your own board"),
            msg("A grid of 3×3, 6×6 or 9×9 numbers, from a spreadsheet."),
            group=_BOARD,
            widget="own-board",
            personal=True,
        ),
    ] = None
    biggest: Annotated[
        int,
        Field(ge=20, le=BIGGEST_NUMBER),
        form(msg("Biggest number"), group=_BOARD, when={"own_board": [None], "cards": ["off"]}),
    ] = BIGGEST_NUMBER
    every_row: Annotated[
        bool,
        form(
            msg("Every row counts"),
            msg("Won boards stay open, and each line scores."),
            group=_BOARD,
        ),
    ] = False
    cards: Annotated[
        Literal["off", "ordered", "shuffled"],
        form(
            msg("Process cards"),
            msg("Each roll turns up a card, and only its operation may be used."),
            group=MATHS,
            labels={
                "off": msg("No cards"),
                "ordered": msg("In order"),
                "shuffled": msg("Shuffled"),
            },
        ),
    ] = "off"
    ops: Annotated[
        Operations,
        form(msg("Operations"), group=MATHS, widget="operations", when={"cards": ["off"]}),
    ] = "+-"
    card_order: Annotated[
        str,
        AfterValidator(_check_cards),
        form(
            msg("Order of the cards"), group=MATHS, widget="card-order", when={"cards": ["ordered"]}
        ),
    ] = CARDS
    hints: Annotated[
        tuple[bool, bool],
        form(
            msg("Hints"),
            msg("Light up the squares that a roll can make."),
            group=MATHS,
            widget="side-hints",
            per_seat=True,
        ),
    ] = (False, False)
    strict: Annotated[
        bool, form(msg("Strict play"), msg("A wrong equation ends the turn."), group=MATHS)
    ] = False
    dice: Annotated[
        tuple[Literal[4, 6, 8, 10, 12, 20], ...],
        Field(min_length=3, max_length=5),
        Unit.DICE,
        form(msg("Dice to roll"), group=DICE, widget="poly-dice", when={"own_dice": [None]}),
    ] = (6, 6, 6)
    own_dice: tuple[OwnDie, OwnDie, OwnDie] | None = None  # in a game made for its players
    real_dice: RealDice = False
    code: RoundCode = None
    big_rolls: Annotated[
        Literal["alike", "patterns"],
        form(
            msg("The big bonus is for"),
            msg("Patterns are all alike, all even, all odd, or a run such as 4-5-6."),
            group=_EXTRA_TURNS,
            labels={"alike": msg("All alike"), "patterns": msg("Patterns")},
        ),
    ] = "alike"
    big_bonus: Annotated[
        Literal[2, 3],
        form(
            msg("The big bonus gives"),
            group=_EXTRA_TURNS,
            labels={2: msg("2 extra turns"), 3: msg("3 extra turns")},
        ),
    ] = 2
    chain: Annotated[bool, form(msg("Extra turns earn further turns"), group=_EXTRA_TURNS)] = True
    saved_turns: Annotated[
        bool,
        form(
            msg("Saved turns"),
            msg("Keep extra turns, and spend them when you like."),
            group=_EXTRA_TURNS,
        ),
    ] = False
    game_seconds: Annotated[
        Seconds | None, form(msg("Game clock"), group=CLOCKS, labels=seconds(300, 600, 900, 1800))
    ] = 900
    turn_seconds: Annotated[
        Seconds | None, form(msg("Time for a turn"), group=CLOCKS, labels=seconds(20, 30, 60))
    ] = None

    @model_validator(mode="after")
    def _own_pieces_set_the_sizes(self) -> Self:
        if self.own_board:
            object.__setattr__(self, "boards", len(self.own_board))
        if self.own_dice:
            object.__setattr__(self, "dice", (6, 6, 6))
        return self

    @property
    def faces(self) -> tuple[tuple[int, ...], ...]:
        return self.own_dice or tuple(map(numbered, self.dice))

    @property
    def op_sets(self) -> tuple[str, ...]:
        """What a roll may be played under: the one set of operations, or each card."""
        return (self.ops,) if self.cards == "off" else tuple(CARDS)


_ADVANCED = {
    "dice": (12, 12, 12),
    "ops": "+-*/",
    "big_rolls": "patterns",
    "chain": False,
    "game_seconds": None,
}

PRESETS = {
    "easy": Preset(msg("Easy"), msg("+ and −, 15 minutes")),
    "advanced": Preset(msg("Advanced"), msg("+ − × ÷ with 12-sided dice"), _ADVANCED),
    "quick": Preset(
        msg("Add and subtract"), msg("One small board"), {"boards": 1, "game_seconds": None}
    ),
    "tables": Preset(
        msg("Times tables"),
        msg("+ − × ÷ on four small boards"),
        {"ops": "+-*/", "boards": 4, "game_seconds": None},
    ),
    "powers": Preset(
        msg("Squares and cubes"),
        msg("Powers too, on four small boards"),
        {"ops": "+-*/^", "boards": 4, "biggest": 6**3, "game_seconds": None},
    ),
}
