"""How much a child, a pair or a class needs each fact; and dice that bring those facts up."""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from itertools import product
from math import prod, sqrt
from statistics import fmean

from dicemath.coach.tutor.recall import Recall
from dicemath.coach.tutor.weak_tables import weak_tables
from dicemath.games.curriculum.facts import HARDNESS, Fact
from dicemath.maths.codes import Luck

Needs = Mapping[Fact, float]
Die = tuple[int, ...]

IN_PLAY = 9  # facts that one game is about
_FACES = 6
_SUSPECTED = 0.7  # the need of a fact that has not been met, in a table that is weak
_LEAST = 0.15  # since even a fact that is known gives a play
_NEVER, _OFTEN_ENOUGH = 1e-9, 0.45  # shares of rolls


def needs_of(recalls: Sequence[Recall], facts: Sequence[Fact], now: int) -> Needs:
    """From 0 to 1, on average. Of facts that are new, the easiest are needed first."""

    def needs(recall: Recall) -> list[float]:
        weak = set(weak_tables(recall))

        def need(fact: Fact) -> float:
            if recall.has_met(fact):
                return 1 - recall.chance(fact, now)
            is_suspect = fact.op == "*" and not weak.isdisjoint(fact.parts)
            return _SUSPECTED if is_suspect else 0.3 - 0.2 * HARDNESS[fact]

        return [*map(need, facts)]

    each = [needs(recall) for recall in recalls or [Recall()]]
    found: dict[Fact, float] = {}
    for fact, need in zip(facts, map(fmean, zip(*each, strict=True)), strict=True):
        one_way = fact.turned if fact.turned in found else fact  # dice have no order
        found[one_way] = max(need, found.get(one_way, 0))
    return found


def dice_for(needs: Needs, numbers: Sequence[Sequence[int]], luck: Luck) -> tuple[Die, ...]:
    """A die for each of `numbers`, with six faces from among them. From a random start, one face
    is changed at a time for as long as that brings up more of what is needed.
    """
    dice = [[luck.pick(choices) for _ in range(_FACES)] for choices in numbers]
    best, improved = 0.0, True
    while improved:
        improved = False
        for face, (die, choices) in product(range(_FACES), zip(dice, numbers, strict=True)):
            for number in choices:
                was, die[face] = die[face], number
                if (total := sum(in_play(needs, dice).values())) > best:
                    best, improved = total, True
                else:
                    die[face] = was
    return tuple(tuple(sorted(die)) for die in dice)


def in_play(needs: Needs, dice: Sequence[Sequence[int]]) -> dict[Fact, float]:
    """The facts that these dice do most for, with how much. The root favours several facts that
    come fairly often over one that always does.
    """
    shares = {n: [die.count(n) / len(die) for die in dice] for n in {n for d in dice for n in d}}
    never = {n: prod(1 - share for share in shares[n]) for n in shares}
    worth = []
    for fact, need in needs.items():
        a, _, b = fact
        if a in shares and b in shares:
            if a == b:  # on two dice at least
                chance = _on_two(shares[a])
            else:
                neither = prod(1 - x - y for x, y in zip(shares[a], shares[b], strict=True))
                chance = 1 - never[a] - never[b] + neither
            if chance > _NEVER:
                worth.append(((need + _LEAST) * sqrt(min(chance, _OFTEN_ENOUGH)), fact))
    return {fact: value for value, fact in nlargest(IN_PLAY, worth)}


def _on_two(shares: Sequence[float]) -> float:
    none, one = 1.0, 0.0
    for share in shares:
        none, one = none * (1 - share), one * (1 - share) + none * share
    return 1 - none - one
