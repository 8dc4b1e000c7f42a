"""The units that take the later stages on into Years 6 to 9, for those who are ready for them.

As in `units.py`, never change or reuse a key.
"""

from collections.abc import Sequence

from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.sums import (
    Sum,
    below_zero,
    bonds,
    minus,
    parts,
    plus,
    powers,
    share,
    times,
    to,
)
from dicemath.games.curriculum.units import Dice, Then, Unit


def _all(faces: Sequence[int], first: int, last: int) -> Dice:
    return Dice(faces, to(first, last))


def _long(
    key: str, emblem: str, sums: tuple[Sum, ...], dice: Dice, *then: Then, missing: bool = True
) -> Unit:
    """Its sums go on for a step or two. With a number missing, they are equations."""
    return Unit(key, emblem, sums, dice, missing=missing, then=then)


_TABLE, _DIGITS, _TENS = to(2, 12), to(2, 9), to(10, 90, 10)
_TO_10, _TO_15, _TO_20 = to(2, 10), to(2, 15), to(2, 20)
_ADJUSTED, _SCALED, _SHARED, _SQUARED = ("+-", _TO_20), ("*", _DIGITS), ("/", _DIGITS), ("^", [2])

# fmt: off
FURTHER_UNITS: dict[Idea, tuple[Unit, ...]] = {
    "squares": (
        Unit("hundreds", "340 + 280", plus(to(120, 580, 10), to(110, 390, 10), to(0, 999)),
             _all(_TABLE, 20, 120)),
        _long("order", "7 × 8 + 5", times(_TABLE, 3, 4, 6, 8),
              _all(_TO_10, 60, 130), _ADJUSTED, missing=False),
        Unit("bytens", "420 ÷ 6", share(_TENS, *to(3, 9)), _all(_TABLE, 70, 160)),
        _long("onwards", "6^{2} + 5", powers(to(3, 12), 2),
              _all(_TO_15, 30, 160), _ADJUSTED, missing=False),
        _long("first", "(7 + 5) × 6", plus(_DIGITS, _DIGITS, to(5, 12)),
              _all(_DIGITS, 100, 250), _SCALED, missing=False),
        Unit("round", "30^{2}", powers(_TENS, 2, most=8100), _all(_TO_15, 80, 240)),
    ),
    "cubes": (
        _long("of", "24 ÷ 3 × 2", share(_TABLE, 3, 4, 5),
              _all(_TABLE, 20, 140), ("*", to(2, 4)), missing=False),
        Unit("hundreds", "245 + 130", plus(to(115, 485, 5), to(110, 390, 10), to(0, 999)),
             _all(_TO_10, 100, 230)),
        _long("onwards", "3^{3} + 9", powers(to(2, 6), 3),
              _all(_DIGITS, 120, 260), _ADJUSTED, missing=False),
        Unit("quarters", "25 × 8", times((15, 25, 35, 45, 75), 2, 4, 6, 8), _all(_TO_15, 20, 230)),
        _long("first", "(20 − 8) ÷ 3", minus(to(14, 60), to(3, 12), to(12, 48, 6)),
              _all(_TABLE, 110, 360), _SHARED, missing=False),
        Unit("change", "600 − 245", minus(to(300, 900, 100), to(105, 295, 5), to(1, 999)),
             _all(_DIGITS, 200, 400)),
        _long("lots", "2^{3} × 5", powers(to(2, 5), 2, 3),
              _all(_TO_10, 200, 530), ("*", to(2, 5)), missing=False),
    ),
    "higher_powers": (
        _long("onwards", "2^{5} − 7", powers([2, 3], *to(2, 6), most=81),
              _all(_TABLE, 20, 100), _ADJUSTED, missing=False),
        Unit("round", "30 × 40", times(_TENS, *to(20, 60, 10)), _all(_TO_10, 60, 140)),
        _long("unknown", "? × 4 + 3", times(_DIGITS, 2, 3, 4, 5),
              _all(_TABLE, 70, 260), ("+-", _DIGITS)),
        _long("halving", "2^{6} ÷ 4", powers([2], *to(3, 8)),
              _all(_TO_15, 20, 260), _SHARED, missing=False),
        Unit("straight", "= 180", bonds(180, 5), _all(_DIGITS, 120, 300), plain=False),
        _long("zero", "3 − 8 + 12", below_zero(_DIGITS, to(5, 15)),
              _all(_TO_10, 230, 530), ("+", to(6, 20)), missing=False),
        Unit("short", "252 ÷ 6", share(to(21, 52), 3, 4, 6), _all(_TABLE, 230, 640)),
        _long("lots", "3^{4} × 2", powers([2, 3], *to(3, 5)),
              _all(_DIGITS, 240, 740), ("*", to(2, 5))),
    ),
    "bases": (
        _long("sum", "(3 + 4)^{2}", plus(_DIGITS, _DIGITS, to(5, 12)),
              _all(_TO_10, 6, 12), _SQUARED),
        _long("onwards", "?^{2} + 11", powers(to(3, 12), 2), _all(_TABLE, 6, 12), _ADJUSTED),
        Unit("turn", "= 360", bonds(360, 5), _all(_TO_15, 4, 10), plain=False),
        _long("gap", "(15 − 6)^{2}", minus(to(11, 25), to(3, 12), to(4, 13)),
              _all(_TO_15, 5, 12), _SQUARED, missing=False),
        _long("unknown", "(? + 4) × 6", plus(_DIGITS, _DIGITS, to(5, 15)),
              _all(_DIGITS, 6, 12), _SCALED),
        _long("lots", "7^{2} × 3", powers(to(3, 10), 2), _all(_TO_20, 5, 12), ("*", to(2, 6))),
        Unit("to25", "25^{2}", powers(to(13, 25), 2), _all(_TO_10, 6, 12)),
        _long("shares", "? ÷ 4 + 7", share(_TABLE, *to(3, 8)), _all(_TABLE, 7, 12), _ADJUSTED),
        _long("zero", "(4 − 9)^{2}", below_zero(_DIGITS, to(5, 14)),
              _all(_TO_20, 5, 12), _SQUARED, missing=False),
        _long("product", "(2 × 3)^{2}", times(to(2, 5), 2, 3, 4), _all(_TO_15, 6, 12), _SQUARED),
    ),
    "exponents": (
        _long("onwards", "2^{?} + 5", powers([2], *to(2, 8)), _all(_TO_10, 3, 10), _ADJUSTED),
        Unit("teens", "24 × 13", times(to(12, 25), 12, 13, 14, 15), _all(_TABLE, 4, 11)),
        _long("lots", "3^{?} × 2", powers([2, 3, 5], *to(2, 4)),
              _all(_TO_15, 2, 9), ("*", to(2, 6))),
        _long("unknown", "(? − 7) × 8", minus(to(9, 30), _DIGITS, to(3, 15)),
              _all(_TO_15, 4, 12), _SCALED),
        _long("cubes", "?^{3} − 9", powers(to(3, 10), 3), _all(_TABLE, 5, 12), _ADJUSTED),
        _long("twice", "(2^{3})^{2}", powers(to(2, 5), *to(2, 5), most=32),
              _all(_TO_20, 2, 10), _SQUARED),
        Unit("hundreds", "523 − 167", minus(to(311, 899, 7), to(123, 289, 11), to(1, 999)),
             _all(_TO_15, 5, 12)),
        _long("shares", "4^{3} ÷ 8", powers((4, 6, 8, 10, 12), 2, 3), _all(_TO_20, 4, 12), _SHARED),
        _long("zero", "(3 − 8) × 4 + 50", below_zero(_DIGITS, to(5, 12)),
              _all(_TO_15, 4, 12), ("*", to(2, 5)), ("+", to(20, 60, 5)), missing=False),
        _long("three", "5^{2} × 4 − 7", powers(to(3, 9), 2),
              _all(_TO_20, 3, 12), ("*", to(2, 5)), _ADJUSTED),
    ),
    "near_misses": (
        Unit("nearly", "298 + 157", plus((98, 99, 198, 199, 298, 299), to(115, 465, 7), to(0, 999)),
             _all(_TO_10, 4, 9)),
        Unit("nines", "49 × 6", times(to(19, 99, 10), *to(3, 9)), _all(_TO_10, 6, 12)),
        Unit("back", "502 − 197", minus(to(302, 902, 25), (97, 98, 197, 198, 199), to(1, 999)),
             _all(_TABLE, 4, 10)),
        _long("gap", "8 × 9 − 68", times(to(6, 15), *to(6, 9)),
              _all(_TABLE, 7, 12), ("-", to(21, 99))),
        Unit("hundreds", "99 × 7", times((98, 99, 101, 102, 199, 201), *to(3, 9)),
             _all(_DIGITS, 6, 12)),
        _long("squares", "13^{2} − 160", powers(to(8, 20), 2),
              _all(_TO_15, 5, 12), ("-", to(40, 390, 10))),
        Unit("twenties", "19 × 21", times(to(14, 32), 19, 21, 25), _all(_TO_15, 6, 12)),
        _long("zero", "(5 − 17) ÷ 3 + 9", minus(_TABLE, to(8, 40), to(-36, -6, 6)),
              _all(_TABLE, 6, 12), _SHARED, ("+", to(5, 25)), missing=False),
        Unit("to35", "31^{2}", powers(to(19, 35), 2), _all(_TO_20, 5, 12)),
        _long("three", "(? × 6 − 5) × 2", times(_TABLE, *to(3, 9)),
              _all(_TO_20, 6, 12), _ADJUSTED, ("*", to(2, 5))),
    ),
    "fractions": (
        _long("of", "72 ÷ 8 × 5", share(to(4, 15), 5, 6, 8), _all(_TABLE, 4, 30), ("*", to(2, 7))),
        _long("half", "7 ÷ 2 × 6", parts(to(3, 25), 2), _all(_TO_10, 12, 45), ("*", to(4, 12))),
        _long("mean", "(? + 9) ÷ 4", plus(to(5, 49), to(3, 19), to(12, 60, 6)),
              _all(_TABLE, 12, 50), _SHARED),
        Unit("twelfths", "312 ÷ 12", share(to(13, 35), 11, 12, 15), _all(_TO_15, 4, 40)),
        _long("quarter", "9 ÷ 4 × 8", parts(to(3, 23), 4), _all(_TO_15, 12, 60), ("*", to(6, 20))),
        _long("percent", "240 ÷ 20 × 3", share(to(4, 30, 2), 10, 20, 25),
              _all(_TABLE, 20, 70), _SCALED),
        _long("square", "(48 ÷ 6)^{2}", share(to(4, 15), *to(3, 9)), _all(_TO_20, 6, 50), _SQUARED),
        _long("fifth", "13 ÷ 5 × 15", parts(to(3, 24), 5), _all(_TO_15, 20, 80), ("*", to(10, 30))),
        _long("area", "18^{2} ÷ 4", powers(to(6, 24, 2), 2), _all(_TO_20, 15, 80), _SHARED),
        _long("three", "? ÷ 3 × 2 + 7", share(to(4, 15), 3, 4, 5, 8),
              _all(_TO_20, 25, 100), ("*", to(2, 7)), _ADJUSTED),
    ),
}
# fmt: on
