"""Generators of the sums that the journey's units ask."""

from collections.abc import Iterable
from itertools import product

Sum = tuple[int, str, int]  # such as (7, "*", 8); or (5, "count", 0), for counting spots


def to(first: int, last: int, step: int = 1) -> range:
    return range(first, last + 1, step)


def spots(counts: range) -> tuple[Sum, ...]:
    return tuple((count, "count", 0) for count in counts)


def plus(
    lefts: Iterable[int], rights: Iterable[int], totals: range = to(0, 200)
) -> tuple[Sum, ...]:
    return tuple((a, "+", b) for a, b in product(lefts, rights) if a + b in totals)


def bonds(total: int, step: int = 1) -> tuple[Sum, ...]:
    return tuple((a, "+", total - a) for a in range(step, total, step))


def doubles(numbers: Iterable[int]) -> tuple[Sum, ...]:
    return tuple((a, "+", a) for a in numbers)


def twins(numbers: Iterable[int]) -> tuple[Sum, ...]:
    return tuple((a, "*", a) for a in numbers)


def minus(
    lefts: Iterable[int], rights: Iterable[int], rests: range = to(1, 200)
) -> tuple[Sum, ...]:
    return tuple((a, "-", b) for a, b in product(lefts, rights) if a - b in rests)


def below_zero(lefts: Iterable[int], rights: Iterable[int]) -> tuple[Sum, ...]:
    return minus(lefts, rights, to(-200, -2))


def halves(numbers: Iterable[int]) -> tuple[Sum, ...]:
    return tuple((2 * a, "-", a) for a in numbers)


def to_next_ten(numbers: Iterable[int]) -> tuple[Sum, ...]:
    return tuple((a, "+", -a % 10) for a in numbers if a % 10)


def times(lefts: Iterable[int], *tables: int) -> tuple[Sum, ...]:
    return tuple((a, "*", b) for a, b in product(lefts, tables))


def share(shares: Iterable[int], *tables: int) -> tuple[Sum, ...]:
    return tuple((a * b, "/", b) for a, b in product(shares, tables))


def parts(wholes: Iterable[int], count: int) -> tuple[Sum, ...]:
    """Those that make a fraction."""
    return tuple((a, "/", count) for a in wholes if a % count)


def powers(bases: Iterable[int], *exponents: int, most: int = 1728) -> tuple[Sum, ...]:
    return tuple((a, "^", b) for a, b in product(bases, exponents) if a**b <= most)
