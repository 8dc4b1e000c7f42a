"""Every value that a group of dice can make, worked out forwards."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, product, starmap
from math import inf
from operator import truediv
from typing import NamedTuple

from dicemath.maths.arithmetic import APPLY, Ratio, power
from dicemath.maths.expression import Expression, Number, Operation
from dicemath.maths.free_powers import POWERS, exponent

Dice = tuple[int, ...]
"""Faces in rising order, so that equal groups share their tables."""

LastStep = tuple[Ratio, str, Dice, Ratio, Dice, Ratio]
"""(what it makes, op, the left side's dice, its value, the right side's dice, its value)."""

SMALL = 3
"""Three dice make about a hundred values: few enough to note how each is made."""

TABLED = 4
"""Four dice make a few thousand; five make too many to keep."""


FREE = "°"
"""At the end of `ops`, it lets each die carry a free power, and so have several values."""


class SortedValues(NamedTuple):
    """A group's values in rising order, and the nearest float to each, ending with infinity."""

    values: list[Ratio]
    floats: list[float]


def is_small(dice: Dice, ops: str) -> bool:
    """With free powers, three dice make more values than four do without."""
    return len(dice) + (FREE in ops) <= SMALL


@lru_cache(maxsize=256)
def forms_of(face: int, ops: str) -> dict[Ratio, Expression]:
    """Each value of one die, in its plainest form: a 1 is never 1²."""
    found: dict[Ratio, Expression] = {(face, 1): Number(face)}
    for each in POWERS if FREE in ops else ():
        if value := power((face, 1), each.as_integer_ratio()):
            found.setdefault(value, Operation("^", Number(face), exponent(each)))
    return found


def sorted_values(dice: Dice, ops: str) -> SortedValues:
    return _small_values(dice, ops) if is_small(dice, ops) else _large_values(dice, ops)


@lru_cache(maxsize=1024)
def origins(dice: Dice, ops: str) -> dict[Ratio, tuple[LastStep, ...]]:
    """Each value of a small group, with every last step that makes it."""
    if len(dice) == 1:
        return dict.fromkeys(forms_of(dice[0], ops), ())
    # Tuples, unlike lists, soon drop out of the garbage collector's rounds.
    found: dict[Ratio, tuple[LastStep, ...]] = {}
    for many, few in splits(dice):
        for a, b, op in product(origins(many, ops), origins(few, ops), ops.rstrip(FREE)):
            if made := APPLY[op](a, b):
                found[made] = (*found.get(made, ()), (made, op, many, a, few, b))
            if op not in "+*" and (made := APPLY[op](b, a)):
                found[made] = (*found.get(made, ()), (made, op, few, b, many, a))
    return found


def all_values(dice: Dice, ops: str) -> set[Ratio]:
    """The values alone: much quicker than noting their origins."""
    if len(dice) == 1:
        return set(forms_of(dice[0], ops))
    made: set[Ratio] = set()
    for many, few in splits(dice):
        lefts = sorted_values(many, ops).values if len(many) <= TABLED else all_values(many, ops)
        rights = sorted_values(few, ops).values
        for op in ops.rstrip(FREE):
            results = _results(op, lefts, rights)
            made |= results
            if op == "-":  # Swapping the sides only changes the sign.
                made.update([(-top, bottom) for top, bottom in results])
            elif op in "/^":
                made |= _results(op, rights, lefts)
    return made


@lru_cache(maxsize=256)
def splits(dice: Dice) -> list[tuple[Dice, Dice]]:
    """Each way to part the dice in two, the larger part first and the evenest splits last."""
    rest: dict[Dice, Dice] = {}
    for size in range(1, len(dice) // 2 + 1):
        # Combinations come in the reverse order of their complements.
        fews = reversed([*combinations(dice, size)])
        rest.update(zip(fews, combinations(dice, len(dice) - size), strict=True))
    return [(many, few) for few, many in rest.items() if len(many) > len(few) or many <= few]


def groups(dice: Dice, size: int) -> Iterable[Dice]:
    """The different handfuls of `size` dice."""
    return dict.fromkeys(combinations(dice, size))


def _results(op: str, lefts: Iterable[Ratio], rights: Iterable[Ratio]) -> set[Ratio]:
    return set(filter(None, starmap(APPLY[op], product(lefts, rights))))


@lru_cache(maxsize=1024)
def _small_values(dice: Dice, ops: str) -> SortedValues:
    return _in_order(origins(dice, ops))


@lru_cache(maxsize=64)
def _large_values(dice: Dice, ops: str) -> SortedValues:
    return _in_order(all_values(dice, ops))


def _in_order(made: Iterable[Ratio]) -> SortedValues:
    values = sorted(made, key=lambda value: value[0] / value[1])
    return SortedValues(values, [*starmap(truediv, values), inf])
