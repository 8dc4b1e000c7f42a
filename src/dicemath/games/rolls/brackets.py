"""Which rolls can be played by one who has not yet met brackets or fractions.

Round codes rest on this, so it is plain arithmetic, and not the solver's way of spelling a way.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from dicemath.maths.rules import Rules, checked_roll
from dicemath.solver import closest

Dice = tuple[int, ...]


@lru_cache(maxsize=32_768)  # dealing to a class in groups asks it of every throw
def needs_no_brackets(dice: Dice, target: int, rules: Rules | str) -> bool:
    """Whether a best answer can be written with only + − × ÷ and whole numbers."""
    dice, rules = checked_roll(dice, rules)
    chosen = (some for size in rules.sizes(len(dice)) for some in combinations(dice, size))
    away = {abs(value - target) for some in chosen for value in _sums(some, rules.ops)}
    # Whole steps may not pass through 0, as these may.
    return (0 in away and not rules.whole) or closest(dice, target, rules)[0] in away


@lru_cache(maxsize=4096)
def _sums(dice: Dice, ops: str) -> frozenset[int]:
    """Terms that are added or taken away, from left to right and never below 0."""
    made = set(_terms(dice, ops))
    for last, rest in _splits(dice, range(1, len(dice))):
        for before in _sums(rest, ops):
            for term in _terms(last, ops):
                made.update(before + by * term for op, by in (("+", 1), ("-", -1)) if op in ops)
    return frozenset(value for value in made if value >= 0)


@lru_cache(maxsize=4096)
def _terms(dice: Dice, ops: str) -> frozenset[int]:
    """Dice that are multiplied or divided, from left to right."""
    if len(dice) == 1:
        return frozenset(dice)
    made = set()
    for (last,), rest in _splits(dice, range(1, 2)):
        for before in _terms(rest, ops):
            if "*" in ops:
                made.add(before * last)
            if "/" in ops and last and before % last == 0:
                made.add(before // last)
    return frozenset(made)


def _splits(dice: Dice, sizes: range) -> Iterator[tuple[Dice, Dice]]:
    for size in sizes:
        for places in combinations(range(len(dice)), size):
            rest = tuple(face for place, face in enumerate(dice) if place not in places)
            yield tuple(dice[place] for place in places), rest
