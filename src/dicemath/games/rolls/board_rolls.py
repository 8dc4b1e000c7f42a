"""One roll against a board of numbers, as Clear the Board, lessons and sheets deal and judge it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Annotated

from pydantic import AfterValidator, Field

from dicemath.games.forms.fields import MATHS, Operations, RoundCode, form
from dicemath.games.forms.labels import Unit
from dicemath.games.forms.models import FrozenModel, Preset
from dicemath.games.kit.answers import STRIKES, stated_result
from dicemath.games.kit.protocol import Mistake
from dicemath.maths.codes import Luck
from dicemath.maths.dice import check_faces, numbered
from dicemath.maths.equation import Equation
from dicemath.maths.free_powers import refuse_other_roots
from dicemath.maths.parser import parse
from dicemath.maths.referee import judge
from dicemath.maths.rules import Rules
from dicemath.maths.ways import way
from dicemath.solver import reachable
from dicemath.words import DiceMathError, msg

DICE = (numbered(6),) * 3
MOST_SQUARES, BIGGEST_NUMBER = 36, 999
FEWEST_MADE = 3  # a roll that makes fewer of the board's numbers is rolled again


def _each_once(numbers: tuple[int, ...]) -> tuple[int, ...]:
    if len(set(numbers)) < len(numbers):
        raise DiceMathError("bad_input", msg("A board has each number only once."))
    return numbers


class BoardSettings(FrozenModel):
    numbers: Annotated[
        tuple[Annotated[int, Field(ge=1, le=BIGGEST_NUMBER)], ...],
        Field(min_length=FEWEST_MADE, max_length=MOST_SQUARES),
        AfterValidator(_each_once),
        Unit.NUMBERS,
        form(
            msg("The board"),
            msg("Up to 36 numbers, such as 1–20 or 2, 4, 6, 8."),
            group=MATHS,
            widget="numbers",
        ),
    ] = numbered(36)
    ops: Operations = "+-*/^"
    code: RoundCode = None

    @property
    def rules(self) -> Rules:
        """On a board, every power is a free one."""
        return Rules(self.ops, free_powers="^" in self.ops)


BOARD_LEVELS = {
    "sums": Preset(
        msg("Add and subtract"), msg("+ and − up to 12"), {"numbers": numbered(12), "ops": "+-"}
    ),
    "tables": Preset(
        msg("Times tables"), msg("+ − × ÷ up to 24"), {"numbers": numbered(24), "ops": "+-*/"}
    ),
    "powers": Preset(msg("Squares and cubes"), msg("Any die may carry a power")),
}
"""By the topic that each suits."""


class BoardRoll(FrozenModel):
    """The dice, with their answer key."""

    dice: tuple[int, ...]
    makes: dict[int, str]  # each number on the board that they make, with its easiest way, typeset


def board_key(settings: BoardSettings, dice: Sequence[int]) -> BoardRoll:
    makes = _makes(tuple(sorted(dice)), settings.rules, settings.numbers)
    return BoardRoll(dice=tuple(dice), makes=makes)


def board_throw(settings: BoardSettings, seed: str, number: int = 0) -> tuple[int, ...]:
    """Roll `number` (from 0), for settings that `vet_board` has passed."""
    luck = Luck(settings.code or seed, "clear", number)
    while not _stands(settings, dice := luck.roll(DICE)):
        pass
    return dice


def vet_board(settings: BoardSettings) -> None:
    every_roll = combinations_with_replacement(DICE[0], len(DICE))
    if not any(_stands(settings, dice) for dice in every_roll):
        message = msg("No roll makes three of those numbers. Change the board or the operations.")
        raise DiceMathError("unplayable", message)


def require_real_roll(faces: Sequence[int]) -> None:
    check_faces(faces, DICE)
    if faces.count(1) > 1:
        raise DiceMathError("bad_dice", msg("Two or more 1s make too little. Roll again."))


def judge_cross(
    settings: BoardSettings, dice: Sequence[int], text: str, earlier: Sequence[Mistake] = ()
) -> tuple[int, Equation]:
    """The number that `2^3 + 3 + 4 = 15` crosses off. `earlier` are its sender's mistakes."""
    number = number_claimed(settings, dice, text)
    # Otherwise one could enter any equation, and tap squares until it was accepted.
    key = way(parse(text, dice).expression)
    guesses = (each for each in earlier if each.code == "wrong_result")
    if sum(way(parse(each.text, dice).expression) == key for each in guesses) >= STRIKES:
        raise DiceMathError("no_tries", msg("That equation has had three tries. Make another."))
    return number, judge(text, dice, settings.rules).equation


def number_claimed(settings: BoardSettings, dice: Sequence[int], text: str) -> int:
    if settings.rules.free_powers:
        refuse_other_roots(text)
    stated = stated_result(text, dice)
    if stated.value not in settings.numbers:
        message = msg("{number} isn't on the board.", number=stated.text)
        raise DiceMathError("not_on_board", message)
    return int(stated.value)


def _stands(settings: BoardSettings, dice: tuple[int, ...]) -> bool:
    return dice.count(1) < 2 and len(board_key(settings, dice).makes) >= FEWEST_MADE


@lru_cache(maxsize=256)
def _makes(dice: tuple[int, ...], rules: Rules, numbers: tuple[int, ...]) -> dict[int, str]:
    ways = reachable(dice, rules)
    return {number: made.typeset for number in numbers if (made := ways.get(Fraction(number)))}
