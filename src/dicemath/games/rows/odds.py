"""How often the dice can make each number.

The odds are exact for three dice. More dice make whatever any three of them make, so the best
three give a lower bound, which is all that drawing a board needs.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product, starmap

from dicemath.games.rows.settings import BIGGEST_NUMBER, Settings
from dicemath.maths.arithmetic import APPLY, Ratio
from dicemath.maths.codes import Luck
from dicemath.maths.rules import Rules
from dicemath.solver import whole_values
from dicemath.solver.values import splits

Dice = tuple[tuple[int, ...], ...]  # each as its faces

RARE = Fraction(1, 20)
SAMPLE = 40
# Proving that four or five dice never make a number stops at a join of this many steps.
MOST_STEPS = 200_000


def odds(settings: Settings) -> Mapping[int, Fraction]:
    """The share of rolls that can make each number, in rising order. The rest have none."""
    return _odds(tuple(sorted(settings.faces)), settings.op_sets)


def odds_under(card: str, settings: Settings) -> Mapping[int, Fraction]:
    """The same for the rolls that turn up one process card."""
    return _odds(tuple(sorted(settings.faces)), (card,))


def chance_of_a_play(settings: Settings, numbers: Collection[int]) -> Fraction:
    """The share of rolls that can make at least one of these numbers."""
    tables = (outcomes(three, settings.op_sets) for three in threes(settings.faces))
    return max(
        Fraction(sum(n for made, n in table.items() if not made.isdisjoint(numbers)), table.total())
        for table in tables
    )


def threes(dice: Dice) -> list[Dice]:
    """The different sets of three among these dice."""
    return sorted(set(combinations(sorted(dice), 3)))


@lru_cache(maxsize=32)
def outcomes(three: Dice, op_sets: tuple[str, ...]) -> Counter[frozenset[int]]:
    """Each set of numbers that a roll of three dice makes, with how many rolls make it."""
    rolls = Counter(tuple(sorted(roll)) for roll in product(*three))
    table: Counter[frozenset[int]] = Counter()
    for ops, (roll, count) in product(op_sets, rolls.items()):
        table[whole_values(roll, Rules(ops, "some"))] += count
    return table


def impossible(settings: Settings, numbers: Iterable[int]) -> frozenset[int]:
    """Those of these numbers that certainly no roll can make."""
    left = set(numbers) - odds(settings).keys()
    dice = tuple(sorted(settings.faces))
    for size, ops in product(range(4, len(dice) + 1), settings.op_sets):
        for group in set(combinations(dice, size)) if left else ():
            made = _all_values(group, ops)
            left = {n for n in left if made is not None and (n, 1) not in made}
    return frozenset(left)


def rare(settings: Settings, numbers: Iterable[int]) -> frozenset[int]:
    """Those of these numbers that fewer than one roll in twenty makes, or none."""
    chances = odds(settings)
    left = {number for number in numbers if chances.get(number, 0) < RARE}
    if len(settings.faces) > 3:
        # The bound underrates just these numbers, so a sample of whole rolls decides.
        luck, hits = Luck("rare"), Counter[int]()
        for turn in range(SAMPLE):
            if left:
                ops = settings.op_sets[turn % len(settings.op_sets)]
                hits.update(left & whole_values(luck.roll(settings.faces), Rules(ops, "some")))
                left = {number for number in left if hits[number] < RARE * SAMPLE}
    return frozenset(left)


@lru_cache(maxsize=32)
def _odds(dice: Dice, op_sets: tuple[str, ...]) -> dict[int, Fraction]:
    best: dict[int, Fraction] = {}
    for three in threes(dice):
        table, hits = outcomes(three, op_sets), Counter[int]()
        for made, count in table.items():
            for number in made:
                if number <= BIGGEST_NUMBER:
                    hits[number] += count
        total = table.total()
        for number, count in hits.items():
            best[number] = max(best.get(number, Fraction()), Fraction(count, total))
    return dict(sorted(best.items()))


@lru_cache(maxsize=32)
def _all_values(dice: Dice, ops: str) -> frozenset[Ratio] | None:
    """What any roll of these dice makes with all of them; None if that is too much to list."""
    if len(dice) == 1:
        return frozenset((face, 1) for face in dice[0])
    made: set[Ratio | None] = set()
    for many, few in splits(dice):
        lefts, rights = _all_values(many, ops), _all_values(few, ops)
        if lefts is None or rights is None or len(lefts) * len(rights) * len(ops) > MOST_STEPS:
            return None
        for op in ops:
            made.update(starmap(APPLY[op], product(lefts, rights)))
            made.update(starmap(APPLY[op], product(rights, lefts)))
    return frozenset(value for value in made if value)
