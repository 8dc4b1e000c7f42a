"""How a bot races in a match of the journey: at the child's own pace, so that either may win."""

from typing import Literal

from dicemath.maths.codes import Luck

Try = Literal["best", "near", "none"]

_TRIES: dict[Try, int] = {"best": 55, "near": 35, "none": 10}
_FOR_EACH_POINT = 1.25


def bots_try(pace: int, lead: int, luck: Luck) -> tuple[Try, float]:
    """What it calls, and after how many seconds. It dawdles when it leads, and hurries when behind.

    A near call comes early, and leaves the child a whole clock in which to beat it.
    """
    kind = luck.weighted(list(_TRIES), _TRIES.values())
    seconds = pace * (60 + luck.below(81)) / 100 * _FOR_EACH_POINT**lead
    return kind, seconds / 2 if kind == "near" else seconds
