"""The exponent practice tables: the ways to see each target of Powers, and the rolls that hit it.

Every expression here is typeset, with its exponents as `^{...}`.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product

from dicemath.games.practice.settings import FACTS, TARGETS
from dicemath.games.rolls.target_rolls import RollSettings
from dicemath.solver import solve

_STANDARD = RollSettings()
_FACES = _STANDARD.scoring_dice[0]
NEAR = 7
_SHOWN = 3
_SMALL_POWERS = [*FACTS, *((base, exponent) for exponent in range(4, 8) for base in range(2, 7))]


@dataclass(frozen=True)
class Hit:
    """Three scoring dice that can make the target."""

    dice: tuple[int, ...]
    chances: int  # out of `PowerTable.throws`: the orders in which the dice can fall
    equation: str  # the simplest
    ways: int


@dataclass(frozen=True)
class PowerTable:
    target: int
    powers: tuple[str, ...]  # 8^{2}, 4^{3}, 2^{6}
    products: tuple[str, ...]  # 8 × 8, 4 × 4 × 4, ...: one for each of `powers`
    near: tuple[str, ...]  # 3^{3} − 2, nearest first; never empty
    scaled: tuple[str, ...]  # 2^{6} ÷ 4
    stepped: tuple[str, ...]  # from the next power of its own base: 6^{4} ÷ 6
    split: tuple[str, ...]  # with an exponent that is worked out: 2^{3 × 3}
    hits: tuple[Hit, ...]
    chances: int  # of a roll that can hit, out of `throws`
    throws: int

    @property
    def odds(self) -> Fraction:
        return Fraction(self.chances, self.throws)


def power_forms(number: int) -> list[tuple[int, int]]:
    """Each (base, exponent) that makes the number, with both above 1: the square first."""
    roots = ((round(number ** (1 / n)), n) for n in range(2, max(number, 1).bit_length()))
    return [(base, exponent) for base, exponent in roots if base**exponent == number]


@cache
def practice_tables() -> tuple[PowerTable, ...]:
    """One for each of TARGETS, with the scoring dice of the standard game."""
    return tuple(map(_table, TARGETS))


def _table(target: int) -> PowerTable:
    forms = power_forms(target)
    throws = Counter(tuple(sorted(dice)) for dice in product(*_STANDARD.scoring_dice))
    solved = {dice: solve(dice, target, limit=None) for dice in sorted(throws)}
    hits = tuple(
        Hit(dice, throws[dice], found.ways[0].typeset, len(found.ways))
        for dice, found in solved.items()
        if found.distance == 0
    )
    near = _near(target) or (_built_up(*next(f for f in FACTS if f in forms)),)
    return PowerTable(
        target=target,
        powers=tuple(_power(*form) for form in forms),
        products=tuple(" × ".join([str(base)] * exponent) for base, exponent in forms),
        near=near,
        scaled=_scaled(target),
        stepped=tuple(form for form in _stepped(forms) if form not in near),
        split=_split(*forms[-1]),
        hits=hits,
        chances=sum(hit.chances for hit in hits),
        throws=throws.total(),
    )


def _near(target: int) -> tuple[str, ...]:
    gaps = sorted(((target - b**e, b, e) for b, e in _SMALL_POWERS), key=lambda gap: abs(gap[0]))
    return tuple(
        f"{_power(base, exponent)} {'+' if gap > 0 else '−'} {abs(gap)}"
        for gap, base, exponent in gaps
        if 0 < abs(gap) <= NEAR
    )[:_SHOWN]


def _built_up(base: int, exponent: int) -> str:
    """For a target with no power near it: a square from the last square, or a cube from its own."""
    if exponent == 2:
        return f"{_power(base - 1, 2)} + {2 * base - 1}"
    return f"{_power(base, exponent - 1)} × {base}"


def _scaled(target: int) -> tuple[str, ...]:
    """A power times or over a scoring die; by its own base is for `_stepped`."""
    found = (
        f"{_power(base, exponent)} {sign} {by}"
        for base, exponent in _SMALL_POWERS
        for by in _FACES
        for sign, value in (("×", base**exponent * by), ("÷", Fraction(base**exponent, by)))
        if value == target and by != base
    )
    return tuple(found)[:_SHOWN]


def _stepped(forms: list[tuple[int, int]]) -> list[str]:
    """Down from the power above, and up from the one below; with a base on the dice, if any is."""
    base, exponent = next((form for form in forms if form[0] in _FACES), forms[-1])
    down = f"{_power(base, exponent + 1)} ÷ {base}"
    return [down, f"{_power(base, exponent - 1)} × {base}"] if exponent > 2 else [down]


def _split(base: int, exponent: int) -> tuple[str, ...]:
    """The exponent as the product, and as the sum, of two scoring dice."""
    pairs = list(combinations_with_replacement(_FACES, 2))
    products = [f"{a} × {b}" for a, b in pairs if a * b == exponent]
    sums = [f"{a} + {b}" for a, b in pairs if a + b == exponent]
    return tuple(_power(base, worked) for worked in products[-1:] + sums[-1:])


def _power(base: int, exponent: int | str) -> str:
    return f"{base}^{{{exponent}}}"
