"""Two mental-maths dice games, refereed exactly.

The names here are the whole library. Every module beneath is private, and may change.
"""

from dicemath.maths.equation import Equation
from dicemath.maths.library import check, evaluate, same_way
from dicemath.solver import Solution
from dicemath.solver.library import reachable, solve
from dicemath.words.errors import DiceMathError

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
