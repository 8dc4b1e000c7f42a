"""The questions that the solver answers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product

from dicemath.maths.arguments import bad_input, is_whole
from dicemath.maths.arithmetic import LIMIT, Ratio
from dicemath.maths.equation import Equation
from dicemath.maths.expression import OPERATIONS, Operation
from dicemath.maths.rules import Rules, checked_roll
from dicemath.maths.targets import Target, checked_target
from dicemath.maths.ways import Run
from dicemath.solver import whole
from dicemath.solver.difficulty import roll_difficulty
from dicemath.solver.easiest import easiest, effort
from dicemath.solver.search import nearest
from dicemath.solver.spellings import spellings
from dicemath.solver.values import FREE, TABLED, Dice, all_values, forms_of, groups, is_small
from dicemath.words import DiceMathError, msg

DEFAULT_LIMIT = 100
MOST_WITH_FREE_POWERS = 4  # dice: each multiplies the values by some two hundred

_PLENTY = 2 * DEFAULT_LIMIT + 2
_RANKS = str.maketrans(OPERATIONS, "abcde", "0123456789() ")


@dataclass(frozen=True, slots=True)
class Solution:
    distance: Fraction
    """The least possible distance from the target."""
    ways: Sequence[Equation]
    """Distinct equations at that distance, above and below, simplest first."""
    complete: bool
    """False if the limit cut the list short."""
    _unlisted: Sequence[Equation] = field(default=(), repr=False, compare=False)
    """Ways that were found beyond the limit, which make the roll no harder for not being listed."""

    @property
    def difficulty(self) -> float:
        """How hard a person finds it to get this close, from 0 to 10. Worked out on each use."""
        return roll_difficulty((*self.ways, *self._unlisted)[:DEFAULT_LIMIT], self.distance == 0)


def solve(
    dice: Sequence[int],
    target: Target,
    rules: Rules | str = OPERATIONS,
    limit: int | None = DEFAULT_LIMIT,
) -> Solution:
    """Get as close to the target as the dice allow, and list up to `limit` ways to do it."""
    dice, rules = _solvable(dice, rules)
    goal = checked_target(target)
    if limit is not None and not (is_whole(limit) and limit > 0):
        raise bad_input(msg("The limit must be a whole number above 0, or None for every way."))
    distance, ways = Fraction(0), _ways(dice, [goal], rules, limit)
    if not ways:
        [winners] = _nearest(dice, goal, rules, 1)
        distance, ways = abs(winners[0] - goal), _ways(dice, winners, rules, limit)
    listed = tuple(ways[:limit])
    return Solution(distance, listed, len(listed) == len(ways), ways[len(listed) : DEFAULT_LIMIT])


def closest(
    dice: Sequence[int], target: Target, rules: Rules | str = OPERATIONS, count: int = 1
) -> list[Fraction]:
    """The `count` least distances from the target, rising: fewer if the dice make no more."""
    dice, rules = _solvable(dice, rules)
    goal = checked_target(target)
    return [abs(tied[0] - goal) for tied in _nearest(dice, goal, rules, count)]


def values(dice: Sequence[int], rules: Rules | str = OPERATIONS) -> frozenset[Fraction]:
    """Every value that the dice can make."""
    dice, rules = _solvable(dice, rules)
    return (_few_values if is_small(dice, _searched(rules)) else _many_values)(dice, rules)


def whole_values(dice: Sequence[int], rules: Rules | str = OPERATIONS) -> frozenset[int]:
    """Every positive whole number that the dice can make."""
    dice, rules = _solvable(dice, rules)
    return (_few_wholes if is_small(dice, _searched(rules)) else _many_wholes)(dice, rules)


def reachable(dice: Sequence[int], rules: Rules | str = OPERATIONS) -> Mapping[Fraction, Equation]:
    """Every value that the dice can make, in rising order, with its simplest equation."""
    dice, rules = _solvable(dice, rules)
    return _Reachable(dice, rules)


@dataclass(frozen=True, eq=False)
class _Reachable(Mapping[Fraction, Equation]):
    """Six dice make millions of values, so each equation is found only when it is asked for."""

    dice: Dice
    rules: Rules

    def __getitem__(self, value: Fraction) -> Equation:
        if isinstance(value, Fraction | int | float) and abs(value) <= LIMIT:
            winners = [Fraction(value)]
            if self.rules.free_powers:
                return self._easiest(winners[0])
            for size in self.rules.sizes(len(self.dice)):
                found = _equations(self.dice, size, winners, self.rules, _PLENTY)
                if len(found) >= _PLENTY:
                    # The sample shows which operations the simplest needs: search those in full.
                    text = str(min(found.values(), key=_simplicity))
                    ops = self.rules.ops
                    needed = replace(self.rules, ops=ops.rstrip("".join(set(ops) - set(text))))
                    found = _equations(self.dice, size, winners, needed, None)
                if found:
                    return min(found.values(), key=_simplicity)
        raise KeyError(value)

    def _easiest(self, value: Fraction) -> Equation:
        ops, ratio = _searched(self.rules), value.as_integer_ratio()
        for size in self.rules.sizes(len(self.dice)):
            made = (easiest(each, ops, self.rules.whole, ratio) for each in groups(self.dice, size))
            if found := [each for each in made if each]:
                return Equation(min(found, key=effort) if found[1:] else found[0], value)
        raise KeyError(value)

    def __iter__(self) -> Iterator[Fraction]:
        made = values(self.dice, self.rules)
        return iter(sorted(made, key=lambda value: (float(value), value)))

    def __len__(self) -> int:
        return len(values(self.dice, self.rules))


def _solvable(dice: Sequence[int], rules: Rules | str) -> tuple[Dice, Rules]:
    dice, rules = checked_roll(dice, rules)
    if rules.free_powers and len(dice) > MOST_WITH_FREE_POWERS:
        raise bad_input(msg("With free powers, give at most four dice."))
    return dice, rules


def _searched(rules: Rules) -> str:
    """The operations, as the search takes them."""
    return rules.ops.rstrip("^") + FREE if rules.free_powers else rules.ops


def _handfuls(dice: Dice, rules: Rules) -> list[Dice]:
    return [group for size in rules.sizes(len(dice)) for group in groups(dice, size)]


def _nearest(dice: Dice, target: Fraction, rules: Rules, count: int) -> list[list[Fraction]]:
    search = whole.nearest if rules.whole else nearest
    if found := search(_handfuls(dice, rules), _searched(rules), target, count):
        return found
    raise DiceMathError("no_equation", msg("These dice make no equation with those operations."))


def _ways(dice: Dice, winners: list[Fraction], rules: Rules, limit: int | None) -> list[Equation]:
    """The ways to make the winners, simplest first: all, or else more than `limit`."""
    ways: list[Equation] = []
    for size in rules.sizes(len(dice)):
        # A side that is cut short can lose half its ways by merging, as in (3 − 3) × (x − y).
        most = max(2 * limit + 2, _PLENTY) if limit and size + rules.free_powers > TABLED else None
        ways += _equations(dice, size, winners, rules, most).values()
        if limit and len(ways) > limit:
            break
    return sorted(ways, key=_ease if rules.free_powers else _simplicity) if len(ways) > 1 else ways


def _equations(
    dice: Dice, size: int, winners: list[Fraction], rules: Rules, most: int | None
) -> dict[Run, Equation]:
    ops = _searched(rules)
    if size == 1:
        forms = (each for face in dice for each in forms_of(face, ops).items())
        alone = (Equation(die, Fraction(top)) for (top, _), die in forms if top in winners)
        return {("", 1, str(equation)): equation for equation in alone}
    found: dict[Run, Equation] = {}
    for group, value in product(groups(dice, size), winners):
        top, bottom = ratio = value.as_integer_ratio()
        if abs(top) <= LIMIT >= bottom:
            for run, (_, op, left, right) in spellings(
                group, ops, rules.whole, ratio, most
            ).items():
                found[run] = Equation(Operation(op, left, right), value)
    if most and len(found) >= most and len(ops) > 1:
        # Stopping early must not lose the ways that need only easier operations.
        found |= _equations(
            dice, size, winners, replace(rules, ops=ops[:-1], free_powers=False), most
        )
    return found


def _simplicity(equation: Equation) -> tuple[int, list[str], int, bool, str]:
    """Fewest dice, easiest operations (the hardest counts first), shortest, no negative step."""
    text = str(equation)
    ranks = sorted(text.translate(_RANKS), reverse=True)
    # Without a power, `spellings` has kept a positive way's steps positive where it could.
    dips = equation.goes_below_zero if "^" in text and "-" in text else equation.value.numerator < 0
    return len(ranks), ranks, len(text), dips, text


def _ease(equation: Equation) -> tuple[int, int, str]:
    return len(equation.dice), effort(equation.expression), str(equation)


def _ratios(dice: Dice, rules: Rules) -> Iterator[Ratio]:
    for group in _handfuls(dice, rules):
        if rules.whole:
            yield from ((value, 1) for value in whole.all_values(group, _searched(rules)))
        else:
            yield from all_values(group, _searched(rules))


def _find_values(dice: Dice, rules: Rules) -> frozenset[Fraction]:
    return frozenset(Fraction(*value) for value in set(_ratios(dice, rules)))


def _find_wholes(dice: Dice, rules: Rules) -> frozenset[int]:
    return frozenset(top for top, bottom in _ratios(dice, rules) if bottom == 1 and top > 0)


_few_values = lru_cache(maxsize=1024)(_find_values)
_many_values = lru_cache(maxsize=4)(_find_values)
_few_wholes = lru_cache(maxsize=8192)(_find_wholes)
_many_wholes = lru_cache(maxsize=256)(_find_wholes)
