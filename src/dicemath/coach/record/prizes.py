"""What stars get. Stars are never spent: at each mark that their count passes, a child chooses a
prize. So there is only one count, and if it falls after a correction nothing is owed or taken back.
"""

from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NamedTuple

Place = Literal["head", "eyes", "neck", "island"]
"""An animal wears one thing in each place. The one from the island comes along beside it."""


class Prize(NamedTuple):
    place: Place
    stars: int = 0  # from which it may be chosen


PRIZES = {
    "party_hat": Prize("head"),
    "bow": Prize("head"),
    "cap": Prize("head"),
    "flowers": Prize("head"),
    "glasses": Prize("eyes"),
    "shades": Prize("eyes"),
    "bow_tie": Prize("neck"),
    "scarf": Prize("neck"),
    "kite": Prize("island"),
    "tent": Prize("island"),
    "boat": Prize("island"),
    "windmill": Prize("island"),
    "whale": Prize("island"),
    "snowman": Prize("island"),
    "pirate_hat": Prize("head", 250),
    "chef_hat": Prize("head", 250),
    "headphones": Prize("head", 250),
    "mask": Prize("eyes", 250),
    "balloon": Prize("island", 250),
    "chest": Prize("island", 250),
    "rainbow": Prize("island", 250),
    "dragon": Prize("island", 250),
    "wizard_hat": Prize("head", 1000),
    "helmet": Prize("head", 1000),
    "star_glasses": Prize("eyes", 1000),
    "rocket": Prize("island", 1000),
    "lighthouse": Prize("island", 1000),
    "robot": Prize("island", 1000),
    "crown": Prize("head", 2500),
    "medal": Prize("neck", 2500),
    "dinosaur": Prize("island", 2500),
    "saucer": Prize("island", 2500),
    "castle": Prize("island", 2500),
}
"""The page draws them, in `ui/characters/`."""

_FIRST_GAPS = (5, 15, 20, 25, 30, 35, 50, 70)
MARKS = tuple(accumulate([*_FIRST_GAPS, *range(80, 1000, 10)]))[: len(PRIZES)]
"""The counts of stars that bring a choice: on the first day, and then ever more slowly."""

_CHOSEN = "prize:"
_SURPRISE = "wonder:"  # formats 1 and 2 gave these unasked, so they use up no choice


def prize_milestone(name: str) -> str:
    return _CHOSEN + name


@dataclass(frozen=True)
class Purse:
    stars: int
    owned: tuple[str, ...]
    choices: int  # prizes that they may choose now
    since: int  # the mark before the next
    next_at: int | None  # None once nothing is left to win

    def may_choose(self, name: str) -> bool:
        return self.choices > 0 and name not in self.owned and PRIZES[name].stars <= self.stars


def purse_of(stars: int, milestones: Collection[str]) -> Purse:
    chosen = [name for name in PRIZES if _CHOSEN + name in milestones]
    owned = tuple(name for name in PRIZES if name in chosen or _SURPRISE + name in milestones)
    left = [prize.stars for name, prize in PRIZES.items() if name not in owned]

    def choices_at(count: int) -> int:
        within_reach = sum(least <= count for least in left)
        return max(0, min(bisect_right(MARKS, count) - len(chosen), within_reach))

    choices = choices_at(stars)
    next_at = next((mark for mark in MARKS if choices_at(mark) > choices), None)
    since = max((mark for mark in MARKS if mark <= stars), default=0)
    return Purse(stars, owned, choices, since, next_at)
