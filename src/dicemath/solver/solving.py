"""The questions that the solver answers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from dicemath.maths.arguments import MIN_DICE, Use, bad_input, checked_roll, is_whole
from dicemath.maths.equation import Equation
from dicemath.maths.errors import DiceMathError
from dicemath.maths.expression import OPERATIONS
from dicemath.maths.targets import Target, checked_target
from dicemath.solver.search import nearest
from dicemath.solver.spellings import Spelling, spellings
from dicemath.solver.tables import TABLED, Dice, all_values, groups

DEFAULT_LIMIT = 100


@dataclass(frozen=True, slots=True)
class Solution:
    distance: Fraction
    """The least possible distance from the target."""
    ways: Sequence[Equation]
    """Distinct equations at that distance, above and below, simplest first."""
    complete: bool
    """False if the limit cut the list short."""


def solve(
    dice: Sequence[int],
    target: Target,
    ops: str = OPERATIONS,
    use: Use = "all",
    limit: int | None = DEFAULT_LIMIT,
) -> Solution:
    """Get as close to the target as the dice allow, and list up to `limit` ways to do it."""
    dice, ops = checked_roll(dice, ops, use)
    goal = checked_target(target)
    if limit is not None and not (is_whole(limit) and limit > 0):
        raise bad_input("The limit must be a whole number above 0, or None for every way.")
    [winners] = _nearest(dice, goal, ops, use, 1)
    # A side that is cut short loses at most half its ways to merging, as in 0 × (x − y).
    most = None if limit is None else 2 * max(limit, DEFAULT_LIMIT) + 2
    ways = _simplest(dice, winners, ops, use, limit, most)
    return Solution(abs(winners[0] - goal), ways[:limit], limit is None or len(ways) <= limit)


def closest(
    dice: Sequence[int], target: Target, ops: str = OPERATIONS, use: Use = "all", count: int = 1
) -> list[Fraction]:
    """The `count` least distances from the target, rising: fewer if the dice make no more."""
    dice, ops = checked_roll(dice, ops, use)
    goal = checked_target(target)
    return [abs(tied[0] - goal) for tied in _nearest(dice, goal, ops, use, count)]


def values(dice: Sequence[int], ops: str = OPERATIONS, use: Use = "all") -> frozenset[Fraction]:
    """Every value that the dice can make."""
    dice, ops = checked_roll(dice, ops, use)
    return (_values if len(dice) < TABLED else _many_values)(dice, ops, use)


def whole_values(dice: Sequence[int], ops: str = OPERATIONS, use: Use = "all") -> frozenset[int]:
    """Every positive whole number that the dice can make."""
    dice, ops = checked_roll(dice, ops, use)
    return (_wholes if len(dice) < TABLED else _many_wholes)(dice, ops, use)


def reachable(
    dice: Sequence[int], ops: str = OPERATIONS, use: Use = "all"
) -> Mapping[Fraction, Equation]:
    """Every value that the dice can make, in rising order, with its simplest equation."""
    dice, ops = checked_roll(dice, ops, use)
    _nearest(dice, Fraction(1), ops, use, 1)
    return _Reachable(dice, ops, use)


@dataclass(frozen=True, eq=False)
class _Reachable(Mapping[Fraction, Equation]):
    """Six dice make millions of values, so each equation is found only when it is asked for."""

    dice: Dice
    ops: str
    use: Use

    def __getitem__(self, value: Fraction) -> Equation:
        if isinstance(value, Fraction | int | float) and abs(value) < 2**64:
            for way in _simplest(self.dice, [Fraction(value)], self.ops, self.use, 0, None):
                return way
        raise KeyError(value)

    def __iter__(self) -> Iterator[Fraction]:
        return iter(sorted(values(self.dice, self.ops, self.use)))

    def __len__(self) -> int:
        return len(values(self.dice, self.ops, self.use))


def _sizes(dice: Dice, use: Use) -> range:
    return range(len(dice) if use == "all" else MIN_DICE, len(dice) + 1)


def _handfuls(dice: Dice, use: Use) -> list[Dice]:
    return [group for size in _sizes(dice, use) for group in groups(dice, size)]


def _nearest(dice: Dice, target: Fraction, ops: str, use: Use, count: int) -> list[list[Fraction]]:
    if found := nearest(_handfuls(dice, use), ops, target, count):
        return found
    raise DiceMathError("no_equation", "These dice make no equation with those operations.")


def _simplest(
    dice: Dice, winners: list[Fraction], ops: str, use: Use, enough: int | None, most: int | None
) -> tuple[Equation, ...]:
    """Gather ways, simple kinds first, until there are more than `enough`; then sort them."""
    found: dict[str, tuple[Spelling, Fraction]] = {}
    for size, allowed in _stages(dice, ops, use):
        for group in groups(dice, size):
            for value in winners:
                ways = spellings(
                    group, allowed, value.as_integer_ratio(), most if size > TABLED else None
                )
                found.update((way, (spelling, value)) for way, spelling in ways.items())
        if enough is not None and len(found) > enough:
            break
    equations = [Equation(spelling.expression, value) for spelling, value in found.values()]
    return tuple(sorted(equations, key=_simplicity))


def _stages(dice: Dice, ops: str, use: Use) -> Iterator[tuple[int, str]]:
    """Fewer dice first and, where there can be too many ways to list, easier operations first."""
    for size in _sizes(dice, use):
        for hardest in range(1 if size > TABLED else len(ops), len(ops) + 1):
            yield size, ops[:hardest]


def _simplicity(equation: Equation) -> tuple[int, list[int], int, str]:
    """Fewest dice, then easiest operations (the hardest counts first), then shortest."""
    text = str(equation)
    ranks = [rank for rank, op in enumerate(OPERATIONS) for _ in range(text.count(op))]
    return len(ranks), ranks[::-1], len(text), text


def _find_values(dice: Dice, ops: str, use: Use) -> frozenset[Fraction]:
    made = set().union(*(all_values(group, ops) for group in _handfuls(dice, use)))
    return frozenset(Fraction(*value) for value in made)


def _find_wholes(dice: Dice, ops: str, use: Use) -> frozenset[int]:
    made = (value for group in _handfuls(dice, use) for value in all_values(group, ops))
    return frozenset(top for top, bottom in made if bottom == 1 and top > 0)


_values = lru_cache(maxsize=1024)(_find_values)
_many_values = lru_cache(maxsize=4)(_find_values)
_wholes = lru_cache(maxsize=8192)(_find_wholes)
_many_wholes = lru_cache(maxsize=256)(_find_wholes)
