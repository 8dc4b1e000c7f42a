"""Which times tables a learner is weak in, and which question would best tell.

A fact is in two tables, so a miss does not say which is at fault. Bayes's rule is therefore applied
to every set of tables at once: a fact is mostly missed if either of its tables is weak.
"""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, exp, log

from dicemath.coach.tutor.recall import Recall
from dicemath.games.curriculum.facts import TABLES, Fact

_RIGHT_IF_WEAK, _RIGHT_IF_FIRM = 0.3, 0.9
_FOR_FIRM = log(_RIGHT_IF_FIRM / _RIGHT_IF_WEAK)
_AGAINST_FIRM = log((1 - _RIGHT_IF_FIRM) / (1 - _RIGHT_IF_WEAK))
# Before any answer, each number of weak tables is this much less likely than one fewer.
_EACH_MORE = 0.75
_BY_NUMBER = [n * log(_EACH_MORE) - log(comb(len(TABLES), n)) for n in range(len(TABLES) + 1)]
_SETS = range(2 ** len(TABLES))  # of firm tables, as bits
_PRIOR = [_BY_NUMBER[len(TABLES) - firm.bit_count()] for firm in _SETS]
_FEWEST_MISSED = 2  # one hard fact does not make a weak table
_PAIRS = {(a, b): {f"{a}*{b}", f"{b}*{a}"} for a, b in combinations_with_replacement(TABLES, 2)}

Evidence = tuple[float, ...]  # for each of `_PAIRS`, that both are firm, as a log of odds


def weak_tables(recall: Recall) -> list[int]:
    """Those that the learner needs, by their latest answers."""
    return [*_weak(_evidence(recall))]


def most_telling(recall: Recall, facts: Collection[Fact]) -> Fact:
    """The one whose answer is the most in doubt, which halves what is still uncertain."""
    all_firm = _chances(_evidence(recall))
    for bit in map(_bits, TABLES):  # for each set, sum over the sets that hold it
        all_firm = [p if s & bit else p + all_firm[s | bit] for s, p in enumerate(all_firm)]
    return min(facts, key=lambda fact: abs(all_firm[_bits(*fact.parts)] - 0.5))


@lru_cache(maxsize=1024)  # a school's pages ask for every pupil's
def _weak(evidence: Evidence) -> tuple[int, ...]:
    pairs = zip(_PAIRS, evidence, strict=True)
    missed = Counter(table for pair, odds in pairs if odds < 0 for table in {*pair})
    suspects = [table for table in TABLES if missed[table] >= _FEWEST_MISSED]
    chances = _chances(evidence) if suspects else []

    def chance_firm(bit: int) -> float:
        return sum(sum(chances[start : start + bit]) for start in _SETS[bit :: 2 * bit])

    return tuple(table for table in suspects if chance_firm(_bits(table)) < 0.5)


def _evidence(recall: Recall) -> Evidence:
    def odds(names: set[str]) -> float:
        found = filter(None, map(recall.memories.get, names))
        return sum(m.right * _FOR_FIRM + (m.tries - m.right) * _AGAINST_FIRM for m in found)

    return tuple(map(odds, _PAIRS.values()))


def _chances(evidence: Evidence) -> list[float]:
    """For each set, that exactly those tables are firm."""
    odds, scores = dict(zip(_PAIRS, evidence, strict=True)), [0.0]
    for table in TABLES:  # each doubles the sets: those without it, and then those with it
        gains = [odds[table, table]]
        for earlier in range(TABLES.start, table):
            shared = odds[earlier, table]
            gains += [gain + shared for gain in gains]
        scores += [score + gain for score, gain in zip(scores, gains, strict=True)]
    top = max(scores)
    weights = [exp(score - top + prior) for score, prior in zip(scores, _PRIOR, strict=True)]
    total = sum(weights)
    return [weight / total for weight in weights]


def _bits(*tables: int) -> int:
    return sum({1 << (table - TABLES.start) for table in tables})
