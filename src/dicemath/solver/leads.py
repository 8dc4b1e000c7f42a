"""Work one step backwards: given one side of an operation, where must the other side lie?

This is all in floats, and it only chooses which values to try; each is then tried exactly. No
answer is dropped, because the wanted range is first widened by SLACK. Rounding moves a bound by
a few parts in 10¹⁶ of the numbers involved. A power multiplies that by its exponent, or by the
logarithm of its result, and the size limit keeps both under 60 (a base of 0 or ±1 is exact,
whatever the exponent). So the slack is dozens of times the worst error.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import exp, log

from dicemath.maths.arithmetic import LIMIT, Ratio
from dicemath.solver.values import Dice, sorted_values

SLACK = 1e-12
FAR = 2.0 * LIMIT
_LOG_OF_FAR = log(FAR)
_LOG_OF_ZERO = -1e30

Lead = tuple[Ratio, str, bool, float, float]
"""(a, op, whether a is on the left, and the two ends of b's range, in either order)."""


@lru_cache(maxsize=512)
def leads(dice: Dice, ops: str, low: float, high: float, floor: float) -> list[Lead]:
    """Where b must lie, if it and some value a of these dice are to make `low` to `high`.

    With a `floor` of 0 instead of −FAR, leads that need a negative a or b are left out.
    """
    low, high = low - abs(low) * SLACK, high + abs(high) * SLACK
    return [
        (a, op, a_first, one, other) if one < other else (a, op, a_first, other, one)
        for known in sorted_values(dice, ops).values
        if known[0] >= floor
        for a, op, a_first, one, other in _leads(known, ops, low, high)
        if one >= floor or other >= floor
    ]


def _leads(known: Ratio, ops: str, low: float, high: float) -> Iterator[Lead]:
    a = known[0] / known[1]
    slack = abs(a) * SLACK
    if "+" in ops:
        yield known, "+", False, low - a - slack, high - a + slack
    if "-" in ops:
        yield known, "-", False, low + a - slack, high + a + slack
        yield known, "-", True, a - high - slack, a - low + slack
    if a == 0:
        # b × 0, 0 ÷ b and 0^b are 0, and b^0 is 1, whatever b may be.
        if low <= 0 <= high:
            yield from ((known, op, op != "*", -FAR, FAR) for op in ops if op in "*/^")
        if low <= 1 <= high and "^" in ops:
            yield known, "^", False, -FAR, FAR
        return
    if "*" in ops:
        yield known, "*", False, low / a, high / a
    if "/" in ops:
        yield known, "/", False, low * a, high * a
        if low > 0 or high < 0:
            yield known, "/", True, a / low, a / high
        else:
            # The range takes in zero, so b may lie ever further out, on either side.
            for end in filter(None, (low, high)):
                yield known, "/", True, a / end, FAR if a / end > 0 else -FAR
    if "^" in ops:
        if high >= 0:
            yield from _power_leads(known, max(low, 0), high, negative=False)
        if low < 0:
            yield from _power_leads(known, max(-high, 0), -low, negative=True)


def _power_leads(known: Ratio, least: float, most: float, *, negative: bool) -> Iterator[Lead]:
    """The leads to powers that have one sign, and a size from `least` to `most`."""
    a = known[0] / known[1]
    low, high = (log(size) if size else _LOG_OF_ZERO for size in (least, most))
    if a < 0 or not negative:
        if scale := log(abs(a)):
            yield known, "^", True, low / scale, high / scale
        elif least <= 1 <= most:
            yield known, "^", True, -FAR, FAR
    one, other = exp(min(low / a, _LOG_OF_FAR)), exp(min(high / a, _LOG_OF_FAR))
    if not negative:
        yield known, "^", False, one, other
    # A negative base takes only whole exponents, and keeps its sign under the odd ones.
    if known[1] == 1 and known[0] % 2 == negative:
        yield known, "^", False, -one, -other
