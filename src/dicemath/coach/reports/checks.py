"""Whether a class did better in a later check than in its first, beyond what luck would give."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import Literal

from dicemath.coach.record.figures import to_tenths
from dicemath.coach.record.results import Result
from dicemath.games.practice.purposes import CHECK
from dicemath.words import Message, msg, msg_n

Trend = Literal["up", "down", "unclear", "too_little"]

LEAST_PUPILS = 6
CLEAR_FOR_ONE = 5  # rolls; luck alone moves fewer than one pupil in twenty so far
# How pupils' changes between two checks vary, as fitted to benchmarks/checks.py: by luck, in rolls,
# and by a share of the gain, since some learn more than others.
_LUCK, _UNEVEN = 2.2, 0.35


@dataclass(frozen=True)
class Gain:
    """Of the pupils who sat both checks, in rolls solved."""

    trend: Trend
    pupils: int
    first: float | None = None
    latest: float | None = None
    least: float | None = None  # the gain is from this
    most: float | None = None  # to this, with 95% confidence


def score(result: Result) -> int | None:
    """How many rolls they solved with no wrong result on the way; None until all are done."""
    marks = [trial.mark for trial in result.trials if trial.mark]
    return sum(mark.credit == 1 for mark in marks) if len(marks) == len(CHECK) else None


def average(scores: Iterable[int]) -> float:
    return to_tenths(fmean(scores))


def gain(pairs: Sequence[tuple[int, int]]) -> Gain:
    """A paired t-interval, over each pupil's first and latest score."""
    if len(pairs) < LEAST_PUPILS:
        return Gain("too_little", len(pairs))
    changes = [latest - first for first, latest in pairs]
    mean, margin = fmean(changes), _t(len(pairs) - 1) * stdev(changes) / sqrt(len(pairs))
    trend: Trend = "up" if mean > margin else "down" if mean < -margin else "unclear"
    first, latest = (average(scores) for scores in zip(*pairs, strict=True))
    return Gain(
        trend, len(pairs), first, latest, to_tenths(mean - margin), to_tenths(mean + margin)
    )


def trend_of_one(first: int | None, latest: int | None) -> Trend:
    if first is None or latest is None:
        return "too_little"
    if abs(latest - first) < CLEAR_FOR_ONE:
        return "unclear"
    return "up" if latest > first else "down"


def headline(found: Gain) -> Message:
    return {
        "up": msg("The class has improved"),
        "down": msg("The class did less well this time"),
        "unclear": msg("No clear change yet"),
        "too_little": msg("Too little to tell"),
    }[found.trend]


def explanation(found: Gain) -> Message:
    if found.trend == "too_little":
        return msg(
            "It takes two checks in the same maths, with at least {least} pupils who finish both.",
            least=LEAST_PUPILS,
        )
    return msg_n(
        "{count} pupil sat both checks, and solved {first} of {rolls} rolls at first and {latest} "
        "in the latest. Allowing for luck, the change is between {least} and {most} rolls.",
        "{count} pupils sat both checks. On average they solved {first} of {rolls} rolls at first, "
        "and {latest} in the latest. Allowing for luck, the change is between {least} and {most} "
        "rolls.",
        found.pupils,
        rolls=len(CHECK),
        first=f"{found.first:.1f}",
        latest=f"{found.latest:.1f}",
        least=f"{found.least:+.1f}".replace("-", "−"),
        most=f"{found.most:+.1f}".replace("-", "−"),
    )


def least_gain_shown(pupils: int) -> float:
    """The gain in rolls that is found nine times in ten."""
    t_for_90 = 1.282 + 0.85 / (pupils - 1)
    spreads = (_t(pupils - 1) + t_for_90) / sqrt(pupils)
    return ceil(10 * spreads * _LUCK / sqrt(1 - (spreads * _UNEVEN) ** 2)) / 10


def what_it_can_show(pupils: int) -> Message | None:
    if pupils < LEAST_PUPILS:
        return None
    return msg(
        "In a class of {pupils}, checks show a gain of {gain} rolls nine times in ten. They can "
        "miss a smaller one, and never show its cause.",
        pupils=pupils,
        gain=f"{least_gain_shown(pupils):.1f}",
    )


def _t(freedom: int) -> float:
    """Student's t for 95%, by its series in 1 / freedom: within 0.01 from 5 degrees up."""
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
