"""The search when every step must be a whole number above 0. It needs only integers and sets."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import floor, log

from dicemath.maths.arithmetic import LIMIT, LIMIT_BITS, power
from dicemath.solver.values import TABLED, Dice, LastStep, forms_of, splits

_NEAR = 12
"""Within this of a target, asking after each number is quicker than listing them all."""


def all_values(dice: Dice, ops: str) -> frozenset[int]:
    """Every value that spends all these dice."""
    return _table(dice, ops) if len(dice) <= TABLED else _forwards(dice, ops)


def last_steps(dice: Dice, ops: str, value: int) -> Iterator[LastStep]:
    """Every last step by which all these dice make `value`."""
    if not 0 < value <= LIMIT:
        return
    made = value, 1
    for many, few in splits(dice):
        table = _table(many, ops) if len(many) <= TABLED else None
        leads = _leads(few, ops, value)
        if value == 1 and "^" in ops:
            # 1^b and b^0 are 1, whatever b may be.
            ones = [(a, a == 1) for a in (0, 1) if a in _table(few, ops)]
            others = sorted(all_values(many, ops)) if ones else []
            leads = leads + [(a, "^", first, b) for a, first in ones for b in others if a or b]
        for a, op, a_first, b in leads:
            if b in table if table is not None else makes(many, ops, b):
                if a_first:
                    yield made, op, few, (a, 1), many, (b, 1)
                else:
                    yield made, op, many, (b, 1), few, (a, 1)


@lru_cache(maxsize=1024)
def makes(dice: Dice, ops: str, value: int) -> bool:
    if len(dice) <= TABLED:
        return value in _table(dice, ops)
    return any(last_steps(dice, ops, value))


def nearest(groups: list[Dice], ops: str, target: Fraction, count: int) -> list[list[Fraction]]:
    """The values at each of the `count` least distances from the target, nearest first."""
    near = range(floor(target) - _NEAR + 1, floor(target) + _NEAR)
    found: list[list[int]] = []
    # The last distance is left out, since `near` may hold only one of its two numbers.
    for tied in _by_distance(near, target)[:-1]:
        if made := [value for value in tied if any(makes(dice, ops, value) for dice in groups)]:
            found.append(made)
            if len(found) == count:
                break
    else:
        every = frozenset().union(*(all_values(dice, ops) for dice in groups))
        ordered = sorted(every)
        place = bisect_left(ordered, target)
        found = _by_distance(ordered[max(place - count, 0) : place + count], target)
    return [[*map(Fraction, tied)] for tied in found[:count]]


def _by_distance(values: Sequence[int], target: Fraction) -> list[list[int]]:
    top, bottom = target.as_integer_ratio()
    tied: dict[int, list[int]] = {}
    for value in sorted(values):
        tied.setdefault(abs(value * bottom - top), []).append(value)
    return [tied[distance] for distance in sorted(tied)]


def _forwards(dice: Dice, ops: str) -> frozenset[int]:
    if len(dice) == 1:
        return frozenset(value for value, _ in forms_of(dice[0], ops))
    made: set[int] = set()
    for many, few in splits(dice):
        others = all_values(many, ops)
        for a in all_values(few, ops):
            if "+" in ops:
                made.update([a + b for b in others])
            if "-" in ops:
                made.update([abs(a - b) for b in others])
            if "*" in ops:
                made.update([a * b for b in others])
            if "/" in ops and a:
                made.update([b // a for b in others if not b % a])
                made.update([a // b for b in others if b and not a % b])
            if "^" in ops:
                made.update([_power(a, b) for b in others], [_power(b, a) for b in others])
    made.discard(0)
    if made and max(made) > LIMIT:
        return frozenset(value for value in made if value <= LIMIT)
    return frozenset(made)


_table = lru_cache(maxsize=512)(_forwards)


def _power(base: int, exponent: int) -> int:
    """0 if it has no value, or is too big."""
    if base > 1 and exponent >= LIMIT_BITS:
        return 0
    return (power((base, 1), (exponent, 1)) or (0, 1))[0]


_Lead = tuple[int, str, bool, int]
"""(a, op, whether a is on the left, b)."""


@lru_cache(maxsize=1024)
def _leads(dice: Dice, ops: str, value: int) -> list[_Lead]:
    """For each value a of these dice, each b with which it would make `value`."""
    found: list[_Lead] = []
    for a in sorted(_table(dice, ops)):
        if "+" in ops and a <= value:
            found.append((a, "+", False, value - a))
        if "-" in ops:
            found.append((a, "-", False, value + a))
            if a >= value:
                found.append((a, "-", True, a - value))
        if "*" in ops and a and not value % a:
            found.append((a, "*", False, value // a))
        if "/" in ops and a:
            found.append((a, "/", False, value * a))
            if not a % value:
                found.append((a, "/", True, a // value))
        if "^" in ops:
            if a and (root := power((value, 1), (1, a))):
                found.append((a, "^", False, root[0]))
            if a > 1 and _power(a, times := round(log(value, a))) == value:
                found.append((a, "^", True, times))
    return found
