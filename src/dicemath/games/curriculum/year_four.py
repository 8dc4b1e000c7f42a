"""The questions of a practice run of England's Year 4 multiplication tables check."""

from collections.abc import Collection

from dicemath.games.curriculum.facts import TABLES, Fact
from dicemath.maths.codes import Luck

LENGTH = 25
_EARLY, _HARD, _OTHER = (2, 5, 10), (6, 7, 8, 9, 12), (3, 4, 11)
_OF_EACH_HARD = 3


def paper(luck: Luck) -> list[Fact]:
    """None is repeated or reversed. Its shares hold whether a question's table is its first
    number or either, since only the questions of the early tables have 2, 5 or 10 in them.
    """
    chosen: dict[frozenset[int], Fact] = {}

    def choose(count: int, tables: Collection[int], times: Collection[int]) -> None:
        wanted = len(chosen) + count
        for a, b in luck.shuffled((a, b) for a in tables for b in times):
            if len(chosen) < wanted:
                chosen.setdefault(frozenset((a, b)), Fact(a, "*", b))

    for table in luck.shuffled(_HARD):
        choose(_OF_EACH_HARD, [table], _HARD + _OTHER)
    choose(4 + luck.below(3), _EARLY, TABLES)
    choose(LENGTH - len(chosen), _OTHER, _HARD + _OTHER)
    return luck.shuffled(chosen.values())
