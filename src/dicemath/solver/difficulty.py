"""How hard an equation is to think of. A heuristic: no player's results went into the weights."""

from math import log10, tanh
from typing import Literal

from dicemath.maths.equation import Equation, Step
from dicemath.maths.expression import Operation, operations
from dicemath.solver.solving import Solution

Band = Literal["easy", "medium", "hard"]

HARDEST = 10
MEDIUM_FROM = 3.0
HARD_FROM = 4.25

_OPERATION = {"+": 0.2, "-": 0.4, "*": 0.7, "/": 1.0, "^": 1.5}
_COMPUTED_BASE = 0.7
_COMPUTED_EXPONENT = 1.2
_ODD_EXPONENT = 1.5
_FRACTION = 1.5
_NEGATIVE = 1.0
_EXTRA_DIGIT = 0.6
_ONLY_WAY = 1.5
_NO_EXACT_HIT = 0.5


def difficulty(equation: Equation) -> float:
    """From 0 (trivial) to 10: the effort of all its steps, levelling off near the top."""
    effort = sum(map(_effort, operations(equation.expression), equation.steps))
    return HARDEST * tanh(effort / HARDEST)


def roll_difficulty(solution: Solution) -> float:
    """That of the easiest best answer, and more if there are few, or if none hits the target."""
    easiest = min(map(difficulty, solution.ways))
    scarcity = _ONLY_WAY / (len(solution.ways) + (not solution.complete))
    return min(easiest + scarcity + _NO_EXACT_HIT * (solution.distance > 0), HARDEST)


def band(score: float) -> Band:
    """The bands each hold about a third of the standard game's close rolls."""
    return "easy" if score < MEDIUM_FROM else "medium" if score < HARD_FROM else "hard"


def _effort(operation: Operation, step: Step) -> float:
    size = max(abs(step.value.numerator), step.value.denominator)
    effort = _OPERATION[step.op] + _EXTRA_DIGIT * max(log10(size) - 1, 0)
    effort += _FRACTION * (step.value.denominator > 1) + _NEGATIVE * (step.value < 0)
    if step.op == "^":
        effort += _COMPUTED_BASE * isinstance(operation.left, Operation)
        effort += _COMPUTED_EXPONENT * isinstance(operation.right, Operation)
        effort += _ODD_EXPONENT * (step.right < 0 or step.right.denominator > 1)
    return effort
