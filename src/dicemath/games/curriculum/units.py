"""What each stage of the journey teaches, a unit at a time. `levels.py` makes levels of these.

A unit's key is part of its levels' ids, which learners' milestones keep: never change or reuse one.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.sums import (
    Sum,
    bonds,
    doubles,
    halves,
    minus,
    plus,
    powers,
    share,
    spots,
    times,
    to,
    to_next_ten,
    twins,
)

Then = tuple[str, Sequence[int]]  # a further step: its possible signs, and its possible numbers


@dataclass(frozen=True)
class Dice:
    """Rolls for a unit."""

    faces: Sequence[int]
    targets: Sequence[int]  # in a stage whose targets are powers, their bases
    pick: bool = False  # the child chooses which dice to use
    count: int = 3


@dataclass(frozen=True, eq=False)
class Unit:
    key: str
    emblem: str  # typeset maths, which a child who cannot read can tell apart
    sums: tuple[Sum, ...]
    dice: Dice | None = None
    plain: bool = True  # False for bonds, whose result is always the same
    missing: bool = True
    then: tuple[Then, ...] = ()


class Step(Unit):
    """A gentle step up to the next unit. It brings no review or board, and so moves none."""


def _any(faces: Sequence[int], first: int, last: int, count: int = 3) -> Dice:
    return Dice(faces, to(first, last), pick=True, count=count)


def _all(faces: Sequence[int], first: int, last: int) -> Dice:
    return Dice(faces, to(first, last))


_TABLE, _DIGITS, _TENS = to(2, 12), to(2, 9), to(10, 90, 10)
_EVEN = (2, 3, 4, 5, 6, 8, 10, 12)

# fmt: off
UNITS: dict[Idea, tuple[Unit, ...]] = {
    "adding": (
        Unit("count5", "1 2 3", spots(to(1, 5)), missing=False),
        Unit("count10", "6 7 8", spots(to(3, 10)), missing=False),
        Unit("to5", "2 + 1", plus(to(1, 4), to(1, 4), to(2, 5)), missing=False),
        Unit("bonds5", "= 5", bonds(5), plain=False),
        Unit("one", "+ 1", plus(to(1, 9), [1]), _any(to(1, 4), 3, 5)),
        Unit("two", "+ 2", plus(to(1, 8), [2]), _any(to(1, 5), 3, 7)),
        Unit("to10", "5 + 3", plus(to(2, 7), to(2, 5), to(5, 10)), _any(to(1, 6), 5, 9)),
        Unit("bonds10", "= 10", bonds(10), _any(to(1, 9), 8, 10), plain=False),
        Unit("ten", "10 + 4", plus([10], to(1, 9)), _any(to(1, 6), 6, 10, 4)),
        Unit("teens", "13 + 2", plus(to(11, 17), to(1, 5), to(12, 19)), _any(to(1, 10), 8, 13)),
        Unit("bonds20", "= 20", bonds(20), _any(to(1, 6), 8, 12, 4), plain=False),
        Unit("doubles", "6 + 6", doubles(to(2, 10)), _any(to(2, 10), 10, 15)),
        Unit("nine", "9 + 3", plus([8, 9], to(2, 6), to(11, 15)), _any(to(2, 9), 10, 15, 4)),
        Unit("to20", "8 + 7", plus(to(5, 9), to(4, 9), to(11, 18)), _any(to(3, 10), 12, 18)),
    ),
    "taking_away": (
        Unit("to5", "4 − 1", minus(to(2, 5), to(1, 4)), _any(to(1, 5), 1, 4)),
        Unit("two", "− 2", minus(to(3, 10), [1, 2]), _any(to(1, 6), 1, 5)),
        Unit("to10", "8 − 3", minus(to(6, 9), to(2, 7)), _any(to(1, 9), 1, 7)),
        Unit("ten", "10 − 4", minus([10], to(1, 9)), _any(to(2, 10), 2, 8)),
        Unit("teens", "17 − 3", minus(to(12, 19), to(1, 6), to(10, 18)), _all(to(1, 4), 2, 7)),
        Unit("twenty", "20 − 6", minus([20], to(1, 15)), _all(to(1, 6), 3, 9)),
        Unit("over", "12 − 4", minus(to(11, 13), to(2, 6), to(5, 9)), _all(to(1, 6), 1, 11)),
        Unit("to20", "15 − 8", minus(to(12, 18), to(5, 9), to(3, 9)), _all(to(1, 8), 3, 12)),
        Step("halves", "12 − 6", halves(to(2, 10)), _all(to(1, 8), 2, 10)),
        Step("moretens", "30 + 20", plus(_TENS, _TENS, to(30, 100)), _any(to(2, 10), 3, 8)),
        Unit("tens", "50 − 20", minus(to(20, 100, 10), _TENS), _all(to(1, 10), 3, 14)),
        Step("more", "23 + 4", plus(to(20, 46), to(1, 3)), _all(to(1, 10), 5, 15)),
        Step("doubles", "12 + 12", doubles(to(2, 15))),
        Step("lessten", "34 − 10", minus(to(11, 59), [10]), _any(to(2, 12), 2, 9)),
        Unit("to50", "34 − 2", minus(to(21, 49), to(1, 5)), _all(to(2, 10), 3, 16)),
    ),
    "times": (
        Step("pairs", "3 × 2", times(to(1, 5), 2)),
        Unit("two", "× 2", times(to(1, 10), 2), _any((1, 2, 4, 5, 6, 7), 8, 14)),
        Unit("ten", "× 10", times(to(1, 10), 10), _any((2, 3, 4, 5, 10), 20, 50)),
        Unit("five", "× 5", times(to(1, 10), 5), _any((2, 3, 4, 5, 6), 10, 30)),
        Unit("mixed", "× 2 5 10", times(_TABLE, 2, 5, 10), _any((2, 3, 4, 5, 10), 8, 50)),
        Step("tens", "34 + 20", plus(to(11, 59), [10, 20, 30]), _any(to(2, 6), 8, 20)),
        Unit("three", "3 × 3", times(to(1, 6), 3), _all(to(1, 3), 4, 10)),
        Unit("threes", "× 3", times(_TABLE, 3), _all(to(1, 4), 5, 15)),
        Step("next", "27 + 3", to_next_ten(to(11, 59)), _any(to(2, 6), 9, 30)),
        Unit("four", "4 × 4", times(to(1, 6), 4), _all(to(1, 5), 7, 20)),
        Unit("fours", "× 4", times(_TABLE, 4), _all(to(2, 5), 8, 25)),
        Unit("to5", "× 3 4 5", times(_TABLE, 3, 4, 5), _all(to(2, 6), 10, 32)),
    ),
    "sharing": (
        Step("small", "6 ÷ 2", share(to(1, 5), 2)),
        Unit("two", "÷ 2", share(to(1, 10), 2), _any((2, 4, 6, 8, 10, 12), 2, 6)),
        Unit("ten", "÷ 10", share(_TABLE, 10), _any((2, 3, 5, 10, 20, 30, 40), 2, 10)),
        Unit("five", "÷ 5", share(_TABLE, 5), _any((2, 5, 10, 15, 20, 25, 30), 2, 10)),
        Step("first", "÷ 2 5 10", share(_TABLE, 2, 5, 10), _any((2, 4, 5, 10, 20, 30), 2, 15)),
        Unit("three", "÷ 3", share(_TABLE, 3), _any((2, 3, 6, 9, 12, 15, 18), 2, 9)),
        Unit("four", "÷ 4", share(_TABLE, 4), _any((2, 3, 4, 8, 12, 16, 20, 24), 2, 10)),
        Step("sums", "23 + 14", plus(to(11, 35), to(11, 14)), _any(_EVEN, 2, 6, 4)),
        Unit("six", "× 6", times(_TABLE, 6), _all((2, 3, 4, 6), 3, 9)),
        Unit("sixes", "÷ 6", share(_TABLE, 6), _all((2, 3, 4, 6, 8), 3, 12)),
        Step("less", "38 − 12", minus(to(25, 59), to(11, 14)), _all((2, 3, 4, 6, 8), 2, 10)),
        Unit("eight", "× 8", times(_TABLE, 8), _all((2, 3, 4, 5, 6, 8, 10), 3, 14)),
        Unit("eights", "÷ 8", share(_TABLE, 8), _all(_EVEN, 3, 16)),
        Unit("mixed", "÷ 3 4 6 8", share(_TABLE, 3, 4, 6, 8), _all(to(2, 12), 3, 20)),
    ),
    "brackets": (
        Unit("eleven", "× 11", times(_TABLE, 11), _all(to(1, 4), 6, 20)),
        Step("over", "28 + 5", plus(to(15, 49), to(4, 9)), _all(to(1, 5), 8, 24)),
        Unit("nine", "× 9", times(_TABLE, 9), _all(to(2, 5), 10, 30)),
        Unit("nines", "÷ 9", share(_TABLE, 9), _all(to(2, 6), 12, 40)),
        Step("under", "32 − 5", minus(to(21, 54), to(4, 9)), _all(to(1, 6), 14, 42)),
        Unit("seven", "× 7", times(_TABLE, 7), _all(to(2, 6), 20, 60)),
        Unit("sevens", "÷ 7", share(_TABLE, 7), _all(to(2, 7), 20, 64)),
        Step("fifty", "= 50", bonds(50), _all(to(2, 7), 14, 50), plain=False),
        Unit("twelve", "× 12", times(_TABLE, 12), _all(to(2, 8), 20, 72)),
        Unit("twelves", "÷ 12", share(_TABLE, 11, 12), _all(_DIGITS, 20, 81)),
        Step("tens", "80 + 50", plus(to(40, 150, 10), _TENS), _all(to(2, 8), 16, 60)),
        Unit("all", "7 × 8", times(to(6, 12), 6, 7, 8, 9), _all(_DIGITS, 30, 100)),
        Step("twins", "3 × 3", twins(to(1, 10))),
        Unit("back", "56 ÷ 7", share(to(6, 12), 6, 7, 8, 9), _all(to(2, 12), 30, 120)),
    ),
    "squares": (
        Step("small", "2^{2}", powers(to(1, 5), 2)),
        Unit("to5", "3^{2}", powers((1, 2, 3, 4, 5, 6, 10), 2), _any(to(2, 7), 9, 49)),
        Unit("to10", "8^{2}", powers(to(3, 10), 2), _any(to(2, 10), 16, 100)),
        Unit("ones", "36 + 7", plus(to(16, 81), to(3, 9)), _all(to(2, 5), 6, 30)),
        Unit("less", "64 − 7", minus(to(21, 100), to(3, 9)), _all(to(2, 6), 10, 42)),
        Unit("to12", "12^{2}", powers(to(5, 12), 2), _all(to(2, 8), 20, 72)),
        Unit("tens", "40 × 3", times(to(20, 90, 10), 2, 3, 4, 5), _all(_DIGITS, 30, 90)),
        Unit("sums", "25 + 36", plus(to(14, 49), to(11, 49)), _all(to(2, 10), 40, 110)),
        Unit("to15", "15^{2}", powers(to(7, 15), 2), _all(to(2, 12), 50, 150)),
    ),
    "cubes": (
        Step("small", "3^{3}", powers((1, 2, 3), 2, 3)),
        Unit("to4", "2^{3}", powers((1, 2, 3, 4, 10), 3), _any(to(1, 10), 8, 64)),
        Unit("teens", "16 × 4", times(to(12, 19), 2, 3, 4), _any(to(2, 7), 8, 125)),
        Unit("to5", "5^{3}", powers((2, 3, 4, 5, 10), 3), _all(to(2, 5), 6, 35)),
        Unit("hundred", "= 100", bonds(100), _all(to(2, 6), 20, 70), plain=False),
        Unit("to6", "6^{3}", powers(to(2, 6), 3), _all(to(2, 7), 20, 72)),
        Unit("fives", "25 × 5", times(to(15, 45, 5), 3, 4, 5, 6), _all(_DIGITS, 20, 130)),
        Unit("to8", "8^{3}", powers(to(3, 8), 3), _all(_DIGITS, 50, 135)),
        Unit("to10", "9^{3}", powers(to(4, 10), 3), _all(to(2, 10), 60, 226)),
    ),
    "higher_powers": (
        Unit("twos", "2^{5}", powers([2], *to(2, 6)), _any(_DIGITS, 16, 64)),
        Unit("doubles", "32 + 32", doubles(to(11, 64)), _any(to(2, 7), 16, 128)),
        Unit("triples", "27 × 3", times(to(13, 33), 3), _all(to(2, 5), 11, 64)),
        Unit("threes", "3^{4}", powers([2, 3], *to(2, 5)), _all(to(2, 6), 20, 70)),
        Unit("less", "81 − 27", minus(to(41, 99), to(12, 39)), _all(to(2, 7), 25, 90)),
        Unit("to1024", "2^{10}", powers([2], *to(4, 10)), _all(_DIGITS, 25, 140)),
        Unit("mixed", "4^{4}", powers(to(2, 5), *to(3, 7), most=729), _all(_DIGITS, 60, 265)),
    ),
    "bases": (
        Unit("to10", "?^{2}", powers(to(3, 10), 2), _all(to(2, 5), 4, 9)),
        Unit("fours", "23 × 4", times(to(13, 39), 4, 5), _all(to(2, 6), 4, 10)),
        Unit("to15", "13^{2}", powers(to(8, 15), 2), _all(to(2, 7), 5, 12)),
        Unit("sums", "68 + 57", plus(to(35, 89), to(26, 79)), _all(to(2, 8), 4, 12)),
        Unit("cubes", "?^{3}", powers(to(3, 10), 3), _all(_DIGITS, 3, 12)),
        Unit("to20", "18^{2}", powers(to(11, 20), 2), _all(to(2, 12), 4, 12)),
    ),
    "exponents": (
        Unit("twos", "2^{?}", powers([2], *to(2, 8)), _all(to(3, 7), 3, 7)),
        Unit("sixes", "17 × 6", times(to(13, 29), 6, 7), _all(to(3, 8), 3, 8)),
        Unit("threes", "3^{?}", powers([3, 4], *to(2, 5)), _all(_DIGITS, 2, 9)),
        Unit("less", "125 − 48", minus(to(101, 169), to(23, 89)), _all(to(2, 10), 2, 10)),
        Unit("mixed", "5^{?}", powers(to(2, 7), *to(3, 6)), _all(to(2, 11), 2, 11)),
        Unit("to12", "12^{3}", powers(to(6, 12), 3), _all(to(2, 12), 2, 12)),
    ),
    "near_misses": (
        Unit("gaps", "64 − 59", minus(to(31, 99), to(22, 98), to(1, 9)), _all(to(1, 4), 3, 5)),
        Unit("eights", "18 × 8", times(to(13, 29), 8, 9), _all(to(2, 5), 3, 6)),
        Unit("over", "103 − 96", minus(to(101, 125), to(81, 99)), _all(to(2, 6), 3, 8)),
        Unit("tens", "70 × 8", times(to(40, 120, 10), 6, 7, 8, 9), _all(to(2, 7), 4, 10)),
        Unit("thousand", "= 1000", bonds(1000, 10), _all(to(2, 8), 4, 11), plain=False),
        Unit("elevens", "14 × 11", times(to(13, 25), 11, 12), _all(_DIGITS, 4, 12)),
    ),
    "fractions": (
        Step("over", "26 ÷ 2", share(to(6, 24), 2), _any((2, 7, 9, 11, 13, 15), 3, 8)),
        Unit("halves", "74 ÷ 2", share(to(13, 49), 2), _all(to(2, 5), 2, 18)),
        Unit("quarters", "68 ÷ 4", share(to(11, 25), 4), _all(to(2, 6), 2, 18)),
        Unit("thirds", "81 ÷ 3", share(to(13, 33), 3), _all(to(2, 7), 3, 18)),
        Unit("fifths", "135 ÷ 5", share(to(13, 39), 5), _all(to(2, 8), 4, 22)),
        Unit("sixths", "96 ÷ 6", share(to(13, 25), 6, 7), _all(_DIGITS, 4, 28)),
        Unit("eighths", "136 ÷ 8", share(to(13, 25), 8, 9), _all(to(2, 10), 6, 36)),
    ),
}
# fmt: on
