"""Rolling the dice: what a roll can make, and the extra turns that it earns."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import permutations
from operator import contains
from typing import Literal

from dicemath.games.forms.models import FrozenModel
from dicemath.games.rows.settings import Settings
from dicemath.maths.codes import Luck
from dicemath.maths.dice import check_faces
from dicemath.maths.rules import Rules
from dicemath.solver import reachable, whole_values

Bonus = Literal["double", "alike", "run", "even", "odd"]


class Roll(FrozenModel):
    """The dice, with their answer key."""

    dice: tuple[int, ...]
    makes: dict[int, str]  # each number on the board that they make, with its simplest equation


def throw(settings: Settings, seed: str, side: int, number: int) -> tuple[int, ...]:
    """A side's roll `number` (from 0). With a code, it never depends on how the game went."""
    return Luck(settings.code or seed, "rows", "roll", side, number).roll(settings.faces)


def typed_in(settings: Settings, faces: tuple[int, ...]) -> tuple[int, ...]:
    """Real dice, each in a place that suits it: mixed dice are read off the table in any order."""
    dice = settings.faces
    if len(faces) == len(dice):
        fitting = (order for order in permutations(faces) if all(map(contains, dice, order)))
        faces = next(fitting, faces)
    check_faces(faces, dice)
    return faces


def solved(dice: tuple[int, ...], ops: str, numbers: Collection[int]) -> Roll:
    made = sorted(whole_values(dice, Rules(ops, "some")).intersection(numbers))
    return Roll(dice=dice, makes={number: simplest(dice, ops, number) for number in made})


def simplest(dice: Sequence[int], ops: str, number: int) -> str:
    """The simplest equation, typeset, for a number that these dice do make."""
    return _simplest(tuple(sorted(dice)), ops, number)


def bonus_of(settings: Settings, dice: Sequence[int]) -> Bonus | None:
    """The best bonus that a roll shows."""
    different = len(set(dice))
    if different == 1:
        return "alike"
    if settings.big_rolls == "patterns":
        if different == len(dice) == max(dice) - min(dice) + 1:
            return "run"
        if len({face % 2 for face in dice}) == 1:
            return "odd" if dice[0] % 2 else "even"
    return "double" if different < len(dice) else None


def extra_turns(settings: Settings, bonus: Bonus | None) -> int:
    return 0 if bonus is None else 1 if bonus == "double" else settings.big_bonus


@lru_cache(maxsize=16384)
def _simplest(dice: tuple[int, ...], ops: str, number: int) -> str:
    return reachable(dice, Rules(ops, "some"))[Fraction(number)].typeset
