"""The solver as the library offers it: each rule is an argument."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from dicemath.maths.equation import Equation
from dicemath.maths.expression import OPERATIONS
from dicemath.maths.rules import Rules, Use
from dicemath.maths.targets import Target
from dicemath.solver import solving


def solve(
    dice: Sequence[int],
    target: Target,
    ops: str = OPERATIONS,
    use: Use = "all",
    limit: int | None = solving.DEFAULT_LIMIT,
    *,
    whole: bool = False,
    free_powers: bool = False,
) -> solving.Solution:
    """Get as close to the target as the dice allow, and list up to `limit` ways to do it."""
    return solving.solve(dice, target, Rules(ops, use, whole, free_powers), limit)


def reachable(
    dice: Sequence[int],
    ops: str = OPERATIONS,
    use: Use = "all",
    *,
    whole: bool = False,
    free_powers: bool = False,
) -> Mapping[Fraction, Equation]:
    """Every value that the dice can make, in rising order, with its simplest equation."""
    return solving.reachable(dice, Rules(ops, use, whole, free_powers))
