"""The referee as the library offers it: text in, an exact answer out."""

from collections.abc import Sequence
from fractions import Fraction

from dicemath.maths.expression import OPERATIONS
from dicemath.maths.parser import parse
from dicemath.maths.referee import judge, proved
from dicemath.maths.rules import Rules, Use
from dicemath.maths.ways import way


def evaluate(text: str) -> Fraction:
    """The exact value of an equation, whatever numbers it uses."""
    return proved(parse(text)).value


def check(
    text: str,
    dice: Sequence[int],
    ops: str = OPERATIONS,
    use: Use = "all",
    *,
    whole: bool = False,
    free_powers: bool = False,
) -> Fraction:
    """The exact value of an equation, provided that these dice and rules allow it."""
    return judge(text, dice, Rules(ops, use, whole, free_powers)).equation.value


def same_way(one: str, other: str) -> bool:
    """Do two equations differ only in order and grouping? Neither is worked out."""
    return way(parse(one).expression) == way(parse(other).expression)
