"""Hints in steps, each giving a little more. All are typeset, with exponents as `^{...}`."""

from collections.abc import Sequence

from dicemath.coach.slips import spelt_out
from dicemath.coach.tables import power_forms
from dicemath.maths.equation import Equation, Step
from dicemath.maths.expression import OPERATIONS, SIGNS, Operation, numbers
from dicemath.maths.show import show_number
from dicemath.solver.difficulty import difficulty

_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}


def teaching_way(ways: Sequence[Equation]) -> Equation:
    """The easiest; but one that sees the target as a power wins, since that is the trick."""
    return min(ways, key=lambda way: (not _is_plain_power(way.steps[-1]), difficulty(way)))


def closest_hints(way: Equation, target: int) -> tuple[str, ...]:
    """Whether the target can be hit; how to see it; the first step; the answer."""
    if away := abs(way.value - target):
        reach = f"These dice can't hit {target}. The closest is {show_number(away)} away."
    else:
        reach = f"These dice can hit {target} exactly!"
    return reach, *_leading_to(way, target)


def way_hints(way: Equation, target: int) -> tuple[str, ...]:
    """For one who knows that the target can be hit, and wants another way."""
    used = [op for op in OPERATIONS if any(step.op == op for step in way.steps)]
    names = " and ".join("a power" if op == "^" else SIGNS[op] for op in used)
    return f"There is a way that uses {'only ' * (len(used) == 1)}{names}.", *_leading_to(
        way, target
    )


def fact_hints(power: Equation) -> tuple[str, ...]:
    """What the power means; an easier sum for it; the answer."""
    [step], (base, exponent) = power.steps, power.dice
    if exponent == 2:
        easier = f"{base - 1} × {base} is {(base - 1) * base}. Add one more {base}."
    else:
        below = base ** (exponent - 1)
        easier = f"{base}^{{{exponent - 1}}} is {below}. Now do {below} × {base}."
    product = " × ".join([str(base)] * exponent)
    return f"{step.question} means {product}.", easier, spelt_out(step)


def _leading_to(way: Equation, target: int) -> tuple[str, str, str]:
    answer = f"{way.typeset} = {show_number(way.value)}"
    return _seen_as(way, target), f"Start with {way.steps[0].typeset}.", answer


def _seen_as(way: Equation, target: int) -> str:
    """The last step, with a question about the part of it that takes most dice."""
    last, top = way.steps[-1], way.expression
    assert isinstance(top, Operation)
    sides = ((top.left, last.left), (top.right, last.right))
    count, part = max((len(list(numbers(side))), value) for side, value in sides)
    seen = f"{show_number(way.value)} is {last.question}"
    if way.value != target:
        seen = f"Aim for {show_number(way.value)}, which is {last.question}"
    elif not _is_plain_power(last) and (forms := power_forms(target)):
        base, exponent = forms[0]
        seen = f"{target} is {base}^{{{exponent}}}, but it is also {last.question}"
    if count == 1:
        return f"{seen}."
    return f"{seen}: can {_COUNTS[count]} dice make {show_number(part)}?"


def _is_plain_power(step: Step) -> bool:
    return step.op == "^" and all(n > 1 and n.denominator == 1 for n in (step.left, step.right))
