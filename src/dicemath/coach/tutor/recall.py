"""How surely a learner knows each fact, how quickly, and when it is due again.

This is Bayesian knowledge tracing (Corbett and Anderson, 1995), with forgetting: between answers
a fact fades by its half-life, as in Settles and Meeder's model (2016). The half-life grows when a
fact is recalled after a rest, and shrinks when it is missed.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import log2
from typing import NamedTuple

from dicemath.coach.tutor.skills import Grasp, grasp_at
from dicemath.games.curriculum.facts import FACTS, HARDNESS, Fact

MINUTE = 60_000
DAY = 24 * 60 * MINUTE
DUE_AT = 0.85  # a fact is due once its chance has faded to this

_SLIP, _GUESS = 0.06, 0.1  # wrong though it is known; right though it is not
_LEARNT = 0.6  # the chance that getting it right teaches it, for now
_TURNED, _INVERSE = 0.8, 0.3  # what 7 × 8 says about 8 × 7, and about 56 ÷ 7
# Half-lives, in days. A fact that is right at first sight was learnt long ago, unless it took so
# long that it was worked out.
_JUST_LEARNT, _WORKED_OUT, _LEARNT_BEFORE, _LONGEST = 20.0, 60.0, 500.0, 2000.0
_BY_HEART = 8  # seconds
# A half-life grows slowly, since a fact that is only just held is still right most times.
_GROWTH, _GROWTH_IF_FADED = 1.04, 0.5
# A miss may be careless, so it takes a long half-life only part of the way down to a short one.
_LAPSED, _PART = 60.0, 0.7
_MISSED, _ECHOES_FOR = 0.1, 5 * MINUTE
_REST = 60 * MINUTE
_LATEST = 0.3  # what the latest answer weighs in a speed, and in the share right


class Memory(NamedTuple):
    """A record holds 500 of these, so each is stored as a row of short numbers."""

    chance: float  # that it was known, at `minute`
    minute: int
    half_life: float
    met: bool = False  # one way round or the other, and not only through its inverse
    tries: float = 0  # at this very fact. The latest count most, so it stays below 1 / _LATEST.
    right: float = 0
    seconds: float | None = None  # for a right answer, where it was asked outright

    @property
    def at(self) -> int:
        return self.minute * MINUTE

    @property
    def due_at(self) -> int:
        return self.at + round(max(0, log2(self.chance / DUE_AT)) * self.half_life * DAY)

    def kept(self, now: int) -> float:
        return float(0.5 ** (max(0, now - self.at) / DAY / self.half_life))

    def weighed(self, rightness: float, weight: float, now: int) -> "Memory":
        before = self.chance * self.kept(now)
        if_right = before * (1 - _SLIP) / (before * (1 - _SLIP) + (1 - before) * _GUESS)
        if_wrong = before * _SLIP / (before * _SLIP + (1 - before) * (1 - _GUESS))
        known = rightness * if_right + (1 - rightness) * if_wrong
        chance = before + weight * (known + (1 - known) * _LEARNT * rightness - before)
        if rightness < 1:
            change = min(1, _LAPSED / self.half_life) ** (_PART * (1 - rightness))
        else:
            growth = _GROWTH + _GROWTH_IF_FADED * (1 - self.kept(now)) ** 2
            change = growth if now - self.at >= _REST else 1
        return self._replace(
            chance=round(min(max(chance, 0.01), 0.99), 2),
            minute=max(self.minute, now // MINUTE),
            half_life=round(min(self.half_life * change**weight, _LONGEST), 1),
        )

    def tried(self, rightness: float, seconds: float | None) -> "Memory":
        speed = self.seconds
        if seconds is not None and rightness == 1:
            speed = round(seconds if speed is None else speed + _LATEST * (seconds - speed), 1)
        return self._replace(
            tries=round((1 - _LATEST) * self.tries + 1, 2),
            right=round((1 - _LATEST) * self.right + rightness, 2),
            seconds=speed,
        )


@dataclass
class Recall:
    """Times are those of the wall clock, in milliseconds."""

    memories: dict[str, Memory] = field(default_factory=dict)  # by the fact's name

    def has_met(self, fact: Fact) -> bool:
        return bool((memory := self.memories.get(fact.name)) and memory.met)

    def chance(self, fact: Fact, now: int) -> float:
        """That it is known. With no evidence, that is a guess from how hard children find it."""
        memory = self.memories.get(fact.name)
        return memory.chance * memory.kept(now) if memory else 0.7 - 0.4 * HARDNESS[fact]

    def grasp(self, fact: Fact, now: int) -> Grasp:
        """Until it has been met one way round or the other, nothing is claimed."""
        return grasp_at(self.chance(fact, now)) if self.has_met(fact) else "new"

    def holds(self, fact: Fact, now: int, half_life: float) -> bool:
        """Whether it is known, with a half-life of at least that many days."""
        return self.grasp(fact, now) == "known" and self.memories[fact.name].half_life >= half_life

    def seconds(self, fact: Fact) -> float | None:
        """What a right answer has lately taken, where it was asked outright."""
        memory = self.memories.get(fact.name)
        return memory.seconds if memory else None

    def due_at(self, fact: Fact) -> int | None:
        return self.memories[fact.name].due_at if self.has_met(fact) else None

    def is_due(self, fact: Fact, now: int) -> bool:
        memory = self.memories.get(fact.name)
        return bool(memory and memory.met and memory.chance * memory.kept(now) <= DUE_AT)

    def known(self, facts: Iterable[Fact], now: int) -> list[Fact]:
        return [fact for fact in facts if self.grasp(fact, now) == "known"]

    def shaky(self, facts: Iterable[Fact], now: int) -> list[Fact]:
        """The shakiest first."""
        found = (fact for fact in facts if self.grasp(fact, now) == "shaky")
        return sorted(found, key=lambda fact: self.chance(fact, now))

    def shaky_names(self, now: int) -> set[str]:
        return {fact.name for fact in self.shaky(FACTS.values(), now)}

    def add(self, fact: Fact, rightness: float, now: int, seconds: float | None = None) -> None:
        """`rightness` is between 0 and 1 for a step that may be the one at fault in an equation."""
        earlier = self.memories.get(fact.name)
        # To repeat an answer that was shown a moment ago says nothing of the table, or of speed.
        is_echo = earlier and earlier.chance < _MISSED and now - earlier.at < _ECHOES_FOR
        turned = [(fact.turned, _TURNED)] if fact.turned else []
        is_slow = seconds is not None and seconds > _BY_HEART
        half_life = _JUST_LEARNT if rightness < 1 else _WORKED_OUT if is_slow else _LEARNT_BEFORE
        for each, weight in [(fact, 1.0), *turned, *((i, _INVERSE) for i in fact.inverses)]:
            if self.has_met(each):
                memory = self.memories[each.name]
            else:
                memory = Memory(self.chance(each, now), now // MINUTE, half_life, weight > _INVERSE)
            self.memories[each.name] = memory.weighed(rightness, weight, now)
        if not (is_echo and rightness == 1):
            self.memories[fact.name] = self.memories[fact.name].tried(rightness, seconds)
