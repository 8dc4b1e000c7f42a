"""Every value that a group of dice can make, worked out forwards."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product, starmap
from typing import NamedTuple

from dicemath.maths.arithmetic import APPLY, Ratio

Dice = tuple[int, ...]
"""Faces in rising order, so that equal groups share their tables."""

TABLED = 4
"""Four dice make a few thousand values; five make too many to keep."""


class Table(NamedTuple):
    """A group's values in rising order, and the nearest float to each, for bisecting."""

    values: list[Ratio]
    floats: list[float]


def table(dice: Dice, ops: str) -> Table:
    return _large_table(dice, ops) if len(dice) == TABLED else _small_table(dice, ops)


def all_values(dice: Dice, ops: str) -> set[Ratio]:
    """What these dice make when every one of them is used."""
    if len(dice) == 1:
        return {(dice[0], 1)}
    made: set[Ratio | None] = set()
    for many, few in splits(dice):
        lefts, rights = (
            table(group, ops).values if len(group) <= TABLED else all_values(group, ops)
            for group in (many, few)
        )
        for op in ops:
            made.update(starmap(APPLY[op], product(lefts, rights)))
            if op not in "+*":
                made.update(starmap(APPLY[op], product(rights, lefts)))
    return {value for value in made if value}


@lru_cache(maxsize=4096)
def splits(dice: Dice) -> list[tuple[Dice, Dice]]:
    """Each way to part the dice in two, the larger part first."""
    found: dict[tuple[Dice, Dice], None] = {}
    for size in range(1, len(dice) // 2 + 1):
        # Combinations come in the reverse order of their complements.
        fews = reversed(list(combinations(dice, size)))
        for many, few in zip(combinations(dice, len(dice) - size), fews, strict=True):
            if (few, many) not in found:
                found[many, few] = None
    return list(found)


def groups(dice: Dice, size: int) -> Iterator[Dice]:
    """The different handfuls of `size` dice."""
    return iter(dict.fromkeys(combinations(dice, size)))


def _sorted_table(dice: Dice, ops: str) -> Table:
    values = sorted(all_values(dice, ops), key=lambda value: value[0] / value[1])
    return Table(values, [top / bottom for top, bottom in values])


# Two caches bound the memory, while a run of large tables cannot push the small ones out.
_small_table = lru_cache(maxsize=2048)(_sorted_table)
_large_table = lru_cache(maxsize=64)(_sorted_table)
