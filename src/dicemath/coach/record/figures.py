"""The figures that more than one screen or paper shows, and how they are rounded."""

from collections.abc import Iterable, Mapping
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from dicemath.coach.record.tallies import Tally

LEAST_ANSWERS = 8  # with fewer, there is too little to tell
ENOUGH_ANSWERS = 20  # whole weeks are taken, from either end, until they hold this many

Count = tuple[int, int]  # right, of so many


def spans(weeks: Mapping[date, Tally], skill: int) -> tuple[Count, Count]:
    """At first, and lately. No week is in both."""
    left = [(week.right[skill], week.answers[skill]) for _, week in sorted(weeks.items())]

    def take(end: int) -> Count:
        taken: Count = (0, 0)
        while left and taken[1] < ENOUGH_ANSWERS:
            taken = total([taken, left.pop(end)])
        return taken

    lately = take(-1)
    return take(0), lately


def total(counts: Iterable[Count]) -> Count:
    listed = list(counts)
    return sum(right for right, _ in listed), sum(answers for _, answers in listed)


def percent(count: Count, least: int = LEAST_ANSWERS) -> int | None:
    right, answers = count
    return (200 * right + answers) // (2 * answers) if answers >= least else None  # halves go up


def to_tenths(number: float) -> float:
    """As a school and a spreadsheet round: 4.25 is 4.3, where `round` gives 4.2."""
    return float(Decimal(str(number)).quantize(Decimal("0.1"), ROUND_HALF_UP)) + 0.0  # never −0
