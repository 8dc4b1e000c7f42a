"""Which times tables a learner is weak in, and which question would best tell.

A fact is in two tables, so a miss does not say which is at fault. Bayes's rule is therefore applied
to every set of tables at once: a fact is mostly missed if either of its tables is weak.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from math import comb, exp, log

from dicemath.coach.tutor.recall import Recall
from dicemath.games.curriculum.facts import TABLES, Fact

_RIGHT_IF_WEAK, _RIGHT_IF_FIRM = 0.3, 0.9
_FOR_FIRM = log(_RIGHT_IF_FIRM / _RIGHT_IF_WEAK)
_AGAINST_FIRM = log((1 - _RIGHT_IF_FIRM) / (1 - _RIGHT_IF_WEAK))
# Before any answer, each number of weak tables is this much less likely than one fewer.
_EACH_MORE = 0.75
_PRIOR = [weak * log(_EACH_MORE) - log(comb(len(TABLES), weak)) for weak in range(len(TABLES) + 1)]
_NAMED_FROM = 0.5
_FEWEST_MISSED = 2  # one hard fact does not make a weak table


def _bits(*tables: int) -> int:
    return sum({1 << (table - TABLES.start) for table in tables})


@dataclass(frozen=True)
class Diagnosis:
    chances: list[float]  # by a set of tables, as bits: that exactly those are firm
    missed: Counter[int]  # for each table, how many of its facts have lately been missed

    @property
    def weak(self) -> list[int]:
        suspects = (table for table in TABLES if self.missed[table] >= _FEWEST_MISSED)
        return [table for table in suspects if self._chance_weak(table) > _NAMED_FROM]

    def chance_firm(self, *tables: int) -> float:
        return self._all_firm[_bits(*tables)]

    def most_telling(self, facts: Collection[Fact]) -> Fact:
        """The one whose answer is the most in doubt, which halves what is still uncertain."""
        return min(facts, key=lambda fact: abs(self.chance_firm(*fact.parts) - 0.5))

    def _chance_weak(self, table: int) -> float:
        bit = _bits(table)
        return sum(chance for firm, chance in enumerate(self.chances) if not firm & bit)

    @cached_property
    def _all_firm(self) -> list[float]:
        """For each set, the sum over the sets that hold it."""
        sums = list(self.chances)
        for table in TABLES:
            bit = _bits(table)
            sums = [each if s & bit else each + sums[s | bit] for s, each in enumerate(sums)]
        return sums


def weak_tables(recall: Recall) -> list[int]:
    """Those that the learner needs, by their latest answers."""
    return diagnose(recall).weak


def diagnose(recall: Recall) -> Diagnosis:
    def evidence(a: int, b: int) -> float:
        """That both tables are firm, as a log of odds."""
        found = (recall.memories.get(name) for name in {f"{a}*{b}", f"{b}*{a}"})
        return sum(m.right * _FOR_FIRM + (m.tries - m.right) * _AGAINST_FIRM for m in found if m)

    scores, missed = [0.0], Counter[int]()
    for table in TABLES:  # each doubles the sets: those without it, and then those with it
        gains = [evidence(table, table)]
        for earlier in range(TABLES.start, table):
            if (shared := evidence(table, earlier)) < 0:
                missed.update((table, earlier))
            gains += [gain + shared for gain in gains]
        missed[table] += gains[0] < 0
        scores += [score + gain for score, gain in zip(scores, gains, strict=True)]
    scores = [score + _PRIOR[len(TABLES) - s.bit_count()] for s, score in enumerate(scores)]
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    total = sum(odds)
    return Diagnosis([each / total for each in odds], missed)
