"""How surely a learner knows each fact, how quickly, and when it is due again.

This is Bayesian knowledge tracing (Corbett and Anderson, 1995), with forgetting: between answers
a fact fades by its half-life, as in Settles and Meeder's model (2016). The half-life grows when a
fact is recalled after a gap, and shrinks when it is missed.
"""

from dataclasses import dataclass, field
from math import log2

from dicemath.coach.tutor.skills import Grasp, grasp_at
from dicemath.games.curriculum.facts import HARDNESS, Fact

DAY = 24 * 3600_000
DUE_AT = 0.85  # a fact is due once its chance has faded to this

_SLIP, _GUESS = 0.06, 0.1  # wrong though it is known; right though it is not
_LEARNT = 0.6  # the chance that seeing the right answer teaches it, for now
_TURNED, _INVERSE = 0.8, 0.3  # what an answer says about 8 × 7, and about 56 ÷ 7
# Half-lives, in days. A fact that is right at first sight was learnt long ago.
_JUST_LEARNT, _LEARNT_BEFORE, _LONGEST = 3.0, 90.0, 1000.0
_GROWTH = 4.0  # by this many times the share that had faded
_LAPSE = 0.1
_LATEST = 0.3  # what the latest answer weighs in a speed, and in the share right


@dataclass
class Memory:
    chance: float  # that it was known, at `at`
    at: int
    half_life: float
    met: bool = False  # one way round or the other, and not only through its inverse
    tries: float = 0  # at this very fact. The latest count most, so it stays below 1 / _LATEST.
    right: float = 0
    seconds: float | None = None  # for a right answer, where it was asked outright

    def chance_at(self, now: int) -> float:
        return self.chance * self._kept(now)

    @property
    def due_at(self) -> int:
        return self.at + round(max(0, log2(self.chance / DUE_AT)) * self.half_life * DAY)

    def weigh(self, rightness: float, weight: float, now: int) -> None:
        before, kept = self.chance_at(now), self._kept(now)
        if_right = before * (1 - _SLIP) / (before * (1 - _SLIP) + (1 - before) * _GUESS)
        if_wrong = before * _SLIP / (before * _SLIP + (1 - before) * (1 - _GUESS))
        known = rightness * if_right + (1 - rightness) * if_wrong
        self.chance = before + weight * (known + (1 - known) * _LEARNT * rightness - before)
        change = rightness * (1 + _GROWTH * (1 - kept)) + (1 - rightness) * _LAPSE
        self.half_life = min(max(self.half_life * change**weight, _JUST_LEARNT), _LONGEST)
        self.at = max(self.at, now)

    def _kept(self, now: int) -> float:
        return float(0.5 ** (max(0, now - self.at) / DAY / self.half_life))


@dataclass
class Recall:
    memories: dict[str, Memory] = field(default_factory=dict)  # by the fact's name

    def chance(self, fact: Fact, now: int) -> float:
        memory = self.memories.get(fact.name)
        return memory.chance_at(now) if memory else _at_first(fact)

    def grasp(self, fact: Fact, now: int) -> Grasp:
        """Until it has been met one way round or the other, nothing is claimed."""
        return grasp_at(self.chance(fact, now)) if self.has_met(fact) else "new"

    def has_met(self, fact: Fact) -> bool:
        return bool((memory := self.memories.get(fact.name)) and memory.met)

    def add(self, fact: Fact, rightness: float, now: int, seconds: float | None = None) -> None:
        """`rightness` is between 0 and 1 for a step that may be the one at fault in an equation."""
        turned = [(fact.turned, _TURNED)] if fact.turned else []
        for each, weight in [(fact, 1.0), *turned, *((i, _INVERSE) for i in fact.inverses)]:
            if weight > _INVERSE and not self.has_met(each):
                half_life = _LEARNT_BEFORE if rightness > 0.5 else _JUST_LEARNT
                self.memories[each.name] = Memory(self.chance(each, now), now, half_life, met=True)
            fresh = Memory(_at_first(each), now, _LEARNT_BEFORE)
            self.memories.setdefault(each.name, fresh).weigh(rightness, weight, now)
        memory = self.memories[fact.name]
        memory.tries = (1 - _LATEST) * memory.tries + 1
        memory.right = (1 - _LATEST) * memory.right + rightness
        if seconds is not None and rightness == 1:
            earlier = seconds if memory.seconds is None else memory.seconds
            memory.seconds = earlier + _LATEST * (seconds - earlier)


def _at_first(fact: Fact) -> float:
    return 0.7 - 0.4 * HARDNESS[fact]
