"""Meet in the middle: work back from the target with a few dice, and look the rest up."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from dicemath.maths.arithmetic import APPLY, LIMIT, Ratio
from dicemath.solver.leads import FAR, leads
from dicemath.solver.values import TABLED, Dice, LastStep, sorted_values, splits

_ROUNDING = 2e-15
"""More than the error in comparing two float distances, as a share of the numbers involved."""


@dataclass(slots=True)
class Window:
    """The values that are wanted. Its owner may narrow it while a search is under way."""

    low: float
    high: float

    def centre(self, aim: float, radius: float) -> None:
        radius += (radius + abs(aim)) * _ROUNDING
        self.low, self.high = aim - radius, aim + radius


def last_steps(dice: Dice, ops: str, window: Window, floor: float = -FAR) -> Iterator[LastStep]:
    """Every last step that takes all these dice into the window.

    A `floor` of 0 lets it skip steps that have a negative side.
    """
    # Even splits narrow a wide window soonest; lopsided ones give the plainest equations.
    for many, few in reversed(splits(dice)) if window.low < window.high else splits(dice):
        values, floats = sorted_values(many, ops) if len(many) <= TABLED else (None, [])
        for a, op, a_first, low, high in leads(few, ops, window.low, window.high, floor):
            others: Iterable[Ratio]
            if values is None:
                others = _values_in([many], ops, Window(low, high))
            elif floats[start := bisect_left(floats, low)] <= high:
                others = values[start : bisect_right(floats, high, start)]
            else:
                continue
            for b in others:
                made = APPLY[op](a, b) if a_first else APPLY[op](b, a)
                if made and window.low <= made[0] / made[1] <= window.high:
                    yield (made, op, few, a, many, b) if a_first else (made, op, many, b, few, a)


def nearest(groups: list[Dice], ops: str, target: Fraction, count: int) -> list[list[Fraction]]:
    """The values at each of the `count` least distances from the target, nearest first."""
    by_distance: dict[Fraction, list[Fraction]] = {}
    # Two values at most share a distance, one on each side.
    for top, bottom in _shortlist(groups, ops, target, 2 * count - 1):
        value = Fraction(top, bottom)
        by_distance.setdefault(abs(value - target), []).append(value)
    return [sorted(by_distance[distance]) for distance in sorted(by_distance)[:count]]


def _shortlist(groups: list[Dice], ops: str, target: Fraction, size: int) -> list[Ratio]:
    """The `size` values nearest the target, and any that floats cannot tell from them."""
    aim = float(target) if abs(target) < LIMIT else float(LIMIT if target > 0 else -LIMIT)
    window = Window(aim, aim)
    # A near miss is the usual case, and a narrow window finds it with little to try.
    for reach in (1, 2 * FAR):
        window.centre(aim, reach)
        seen: list[Ratio] = []
        gaps: list[float] = []
        for value in _values_in(groups, ops, window):
            seen.append(value)
            insort(gaps, abs(value[0] / value[1] - aim))
            del gaps[size:]
            if len(gaps) == size:
                window.centre(aim, gaps[-1])
        if len(gaps) == size and gaps[-1] <= reach:
            break
    return [value for value in seen if window.low <= value[0] / value[1] <= window.high]


def _values_in(groups: list[Dice], ops: str, window: Window) -> Iterator[Ratio]:
    """Each value in the window, once. It stands in for a table that would be too large."""
    seen: set[Ratio] = set()
    for dice in groups:
        if len(dice) == 1 and window.low <= dice[0] <= window.high and (dice[0], 1) not in seen:
            seen.add((dice[0], 1))
            yield dice[0], 1
        for step in last_steps(dice, ops, window):
            if step[0] not in seen:
                seen.add(step[0])
                yield step[0]
