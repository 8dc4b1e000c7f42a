"""The ideas that the journey teaches, and how to tell that an answer uses one."""

from collections.abc import Callable
from typing import Literal

from dicemath.maths.equation import Equation
from dicemath.maths.expression import Number, Operation, operations

Idea = Literal[
    "adding",
    "taking_away",
    "times",
    "sharing",
    "brackets",
    "squares",
    "cubes",
    "higher_powers",
    "bases",
    "exponents",
    "near_misses",
    "fractions",
]


def needs_brackets(step: Operation) -> bool:
    """Whether it multiplies or divides with a sum or a difference."""
    sides = (side for side in (step.left, step.right) if isinstance(side, Operation))
    return step.op in "*/" and any(side.op in "+-" for side in sides)


def _exponent(step: Operation) -> int:
    """The die that a step raises to; 0 for any other step."""
    return step.right.face if step.op == "^" and isinstance(step.right, Number) else 0


_IN_A_STEP: dict[Idea, Callable[[Operation], bool]] = {
    "adding": lambda step: step.op == "+",
    "taking_away": lambda step: step.op == "-",
    "times": lambda step: step.op == "*",
    "sharing": lambda step: step.op == "/",
    "brackets": needs_brackets,
    "squares": lambda step: _exponent(step) == 2,
    "cubes": lambda step: _exponent(step) == 3,
    "higher_powers": lambda step: _exponent(step) > 3,
    "bases": lambda step: step.op == "^" and isinstance(step.left, Operation),
    "exponents": lambda step: step.op == "^" and isinstance(step.right, Operation),
}


def ideas_in(way: Equation, target: int) -> set[Idea]:
    steps = list(operations(way.expression))
    ideas = {idea for idea, shows in _IN_A_STEP.items() if any(map(shows, steps))}
    if way.value != target:
        ideas.add("near_misses")
    if any(step.value.denominator > 1 for step in way.steps):
        ideas.add("fractions")
    return ideas
