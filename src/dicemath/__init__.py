"""Two mental-maths dice games, refereed exactly."""

from collections.abc import Sequence
from fractions import Fraction

from dicemath.maths.arguments import Use
from dicemath.maths.equation import Equation
from dicemath.maths.errors import DiceMathError
from dicemath.maths.expression import OPERATIONS
from dicemath.maths.parser import parse as _parse
from dicemath.maths.referee import judge as _judge
from dicemath.maths.referee import proved as _proved
from dicemath.maths.ways import way as _way
from dicemath.solver import Solution, reachable, solve

__all__ = [
    "DiceMathError",
    "Equation",
    "Solution",
    "check",
    "evaluate",
    "reachable",
    "same_way",
    "solve",
]


def evaluate(text: str) -> Fraction:
    """The exact value of an equation, whatever numbers it uses."""
    return _proved(_parse(text)).value


def check(text: str, dice: Sequence[int], ops: str = OPERATIONS, use: Use = "all") -> Fraction:
    """The exact value of an equation, provided that these dice and operations allow it."""
    return _judge(text, dice, ops, use).equation.value


def same_way(one: str, other: str) -> bool:
    """Do two equations differ only in order and grouping? Neither is worked out."""
    return _way(_parse(one).expression) == _way(_parse(other).expression)
