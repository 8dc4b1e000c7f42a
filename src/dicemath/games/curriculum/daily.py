"""The daily roll: one for each date and level, the same on every server and in every release.

It rests on the SHA-256 counter, and on facts of arithmetic: how close the dice can get, and in how
many ways. Nothing here may change, so it has its own dice and shares none with the topics.
"""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from dicemath.games.curriculum.topics import TopicName
from dicemath.games.rolls.target_rolls import TargetKind, target_value
from dicemath.maths.codes import Luck
from dicemath.solver import closest, solve

_DICE = 4  # three seldom reach a target in more than one way
_THROWS = 60  # for each target, or those that many dice can reach would come up far more often


@dataclass(frozen=True)
class Level:
    kind: TargetKind
    ops: str
    blue: range
    red: range
    faces: range
    targets: range
    ways: range  # how many get closest
    misses: tuple[int, ...] = (0,)  # how far off the best may be: one is drawn for each day
    needs: str = ""  # an operation that every best way uses
    can_avoid: str = ""  # one that some best way does without


LEVELS: dict[TopicName, Level] = {
    "sums": Level("sum", "+-", range(1, 11), range(1, 11), range(1, 13), range(2, 21), range(2, 5)),
    "tables": Level(
        "product",
        "+-*/",
        range(3, 11),
        range(3, 11),
        range(2, 11),
        range(12, 101),
        range(3, 6),
        needs="*",
        can_avoid="/",
    ),
    "powers": Level(
        "power",
        "+-*/^",
        range(3, 13),
        range(2, 4),
        range(2, 13),
        range(49, 1729),
        range(2, 6),
        misses=(0, 0, 0, 1),
        needs="^",
        can_avoid="/",
    ),
}


@dataclass(frozen=True)
class DailyRoll:
    kind: TargetKind
    target_dice: tuple[int, ...]
    target: int
    dice: tuple[int, ...]
    ways: int


@lru_cache(maxsize=64)
def daily_roll(day: date, topic: TopicName) -> DailyRoll:
    level, luck = LEVELS[topic], Luck("daily", day.isoformat(), topic)
    miss = luck.pick(level.misses)
    while True:
        shown = luck.roll((level.blue, level.red))
        target = target_value(level.kind, shown)
        for _ in range(_THROWS if target in level.targets else 0):
            dice = tuple(sorted(luck.roll([level.faces] * _DICE)))
            if ways := _ways(level, dice, target, miss):
                return DailyRoll(level.kind, shown, target, dice, ways)


def _ways(level: Level, dice: tuple[int, ...], target: int, miss: int) -> int:
    """How many get closest; or 0, if the roll does not suit the level."""

    def reaches_without(op: str) -> bool:
        return closest(dice, target, level.ops.replace(op, ""))[0] == miss

    # Two dice alike only cancel each other, in dull ways such as + 5 − 5.
    if len(set(dice)) < _DICE or not reaches_without(level.can_avoid):
        return 0
    if level.needs and reaches_without(level.needs):
        return 0
    found = solve(dice, target, level.ops, limit=None)
    return len(found.ways) if found.distance == miss and len(found.ways) in level.ways else 0
