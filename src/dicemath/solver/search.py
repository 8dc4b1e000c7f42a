"""Work back from a target: given one side of the last step, where must the other side lie?

Floats only choose which values to try; each is then tried in exact arithmetic. No answer is
dropped, because every window is widened by SLACK before it is worked back. Rounding moves a
bound by a few parts in 10¹⁶ of the numbers involved. A power multiplies that by its exponent or
by the logarithm of its result, and the size limit keeps both under 60 (a base of 0 or ±1 is
exact, whatever the exponent). So the slack is some fifty times the worst error.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import exp, log

from dicemath.maths.arithmetic import APPLY, LIMIT, Ratio
from dicemath.solver.tables import TABLED, Dice, splits, table

SLACK = 1e-12
FAR = 2.0 * LIMIT
_LOG_OF_ZERO = -1e30

LastStep = tuple[Ratio, str, Dice, Ratio, Dice, Ratio]
"""(value, op, the left side's dice, its value, the right side's dice, its value)."""

Lead = tuple[str, bool, float, float]
"""(op, whether the known side is on the left, and the bounds of the other side)."""


@dataclass(slots=True)
class Window:
    """The values that are wanted. Its owner may narrow it while a search is under way."""

    low: float
    high: float


def last_steps(dice: Dice, ops: str, window: Window) -> Iterator[LastStep]:
    """Every last step that takes these dice into the window."""
    for many, few in reversed(splits(dice)) if window.low < window.high else splits(dice):
        known = table(few, ops).values
        values, floats = table(many, ops) if len(many) <= TABLED else (None, [])
        for a in known:
            for op, a_first, low, high in _leads(a, ops, window.low, window.high):
                others: Iterable[Ratio]
                if values is None:
                    others = _values_between(many, ops, low, high)
                elif (start := bisect_left(floats, low)) < len(floats) and floats[start] <= high:
                    others = values[start : bisect_right(floats, high, start)]
                else:
                    continue
                for b in others:
                    made = APPLY[op](a, b) if a_first else APPLY[op](b, a)
                    if made and window.low <= made[0] / made[1] <= window.high:
                        yield (
                            (made, op, few, a, many, b) if a_first else (made, op, many, b, few, a)
                        )


def nearest(groups: list[Dice], ops: str, target: Fraction, count: int) -> list[list[Fraction]]:
    """The values at each of the `count` least distances from the target, nearest first."""
    aim = min(max(target, -LIMIT), LIMIT)
    best: dict[Fraction, set[Fraction]] = {}
    # A near miss is the usual case, and a narrow window finds it with little to try.
    for radius in (0, 1, 4 * LIMIT) if count == 1 else (4 * LIMIT,):
        window = Window(float(aim - radius), float(aim + radius))
        seen: set[Ratio] = set()
        for dice in groups:
            for made, *_ in last_steps(dice, ops, window):
                if made in seen:
                    continue
                seen.add(made)
                value = Fraction(*made)
                if count == 1 and value == aim:
                    return [[value]]
                if (distance := abs(value - aim)) <= radius:
                    best.setdefault(distance, set()).add(value)
                    if len(best) > count:
                        del best[max(best)]
                    if len(best) == count:
                        window.low, window.high = float(aim - max(best)), float(aim + max(best))
        if len(best) == count:
            break
    return [sorted(best[distance]) for distance in sorted(best)]


def _values_between(dice: Dice, ops: str, low: float, high: float) -> Iterator[Ratio]:
    """Stands in for the table of a group that is too large to have one."""
    seen: set[Ratio] = set()
    for step in last_steps(dice, ops, Window(low, high)):
        if step[0] not in seen:
            seen.add(step[0])
            yield step[0]


def _leads(known: Ratio, ops: str, low: float, high: float) -> list[Lead]:
    """Where b must lie, for `a op b` or `b op a` to fall between `low` and `high`."""
    a = known[0] / known[1]
    low, high = low - abs(low) * SLACK, high + abs(high) * SLACK
    slack = abs(a) * SLACK
    leads: list[Lead] = []
    if "+" in ops:
        leads.append(("+", False, low - a - slack, high - a + slack))
    if "-" in ops:
        leads.append(("-", False, low + a - slack, high + a + slack))
        leads.append(("-", True, a - high - slack, a - low + slack))
    if a == 0:
        if low <= 0 <= high:
            leads += [(op, op != "*", -FAR, FAR) for op in ops if op in "*/^"]
        if low <= 1 <= high and "^" in ops:
            leads.append(("^", False, -FAR, FAR))
        return leads
    if "*" in ops:
        leads.append(("*", False, *_ordered(low / a, high / a)))
    if "/" in ops:
        leads.append(("/", False, *_ordered(low * a, high * a)))
        if low > 0 or high < 0:
            leads.append(("/", True, *_ordered(a / low, a / high)))
        else:
            leads += [("/", True, *_ray(a / end)) for end in (low, high) if end]
    if "^" in ops:
        if high >= 0:
            leads += _power_leads(known, max(low, 0), high, negative=False)
        if low < 0:
            leads += _power_leads(known, max(-high, 0), -low, negative=True)
    return leads


def _power_leads(known: Ratio, least: float, most: float, *, negative: bool) -> Iterator[Lead]:
    """The same for powers whose results have one sign, and a size from `least` to `most`."""
    a = known[0] / known[1]
    low, high = (log(size) if size else _LOG_OF_ZERO for size in (least, most))
    if a < 0 or not negative:
        if scale := log(abs(a)):
            yield "^", True, *_ordered(low / scale, high / scale)
        elif least <= 1 <= most:
            yield "^", True, -FAR, FAR
    small, large = _ordered(exp(min(low / a, log(FAR))), exp(min(high / a, log(FAR))))
    if not negative:
        yield "^", False, small, large
    if known[1] == 1 and known[0] % 2 == negative:
        yield "^", False, -large, -small


def _ordered(one: float, other: float) -> tuple[float, float]:
    return (one, other) if one < other else (other, one)


def _ray(start: float) -> tuple[float, float]:
    """From `start` outwards, away from zero."""
    return (start, FAR) if start > 0 else (-FAR, start)
