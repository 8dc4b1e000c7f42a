"""What a learner can do, estimated from their work, oldest first.

The level is a rating, as in chess: each roll is an opponent as strong as it is difficult. The
estimate for an operation is the share of its steps that were right, recent ones counting most.
Facts are in `recall.py`.
"""

from collections import Counter
from dataclasses import dataclass, field
from math import exp, prod, sqrt
from typing import Annotated, Literal

from pydantic import BeforeValidator, PlainSerializer

from dicemath.games.curriculum.ideas import Idea
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.practice.events import Effort, Marked
from dicemath.games.practice.modes import Mode
from dicemath.maths.expression import OPERATIONS

Grasp = Literal["new", "shaky", "growing", "known"]
PuzzleKey = tuple[Mode, int, tuple[int, ...]]

FIRST_RATING, TOP_RATING = 2.5, 8.0
_SECOND_LEVEL, _LEVELS_PER_POINT = 3.0, 2
_SLOPE = 1.5  # how sharply the chance of success falls as rolls get harder
_FIRST_STRIDE, _LEAST_STRIDE = 1.2, 0.25
_MEMORY = 0.9  # what a skill's earlier steps still weigh after each new one
_GROWING_FROM, _KNOWN_FROM = 0.55, 0.8
_MISSED_BELOW = 0.5
_FIRST_WAIT = 2
_MISSES_KEPT = 60


def grasp_at(chance: float) -> Grasp:
    return "known" if chance >= _KNOWN_FROM else "growing" if chance >= _GROWING_FROM else "shaky"


@dataclass
class Estimate:
    right: float = 0
    weight: float = 0
    tries: int = 0

    @property
    def chance(self) -> float:
        """Of getting such a step right. It starts at a half, with the weight of one step."""
        return (self.right + 0.5) / (self.weight + 1)

    @property
    def grasp(self) -> Grasp:
        return grasp_at(self.chance) if self.tries else "new"

    def add(self, rightness: float) -> None:
        self.right = _MEMORY * self.right + rightness
        self.weight = _MEMORY * self.weight + 1
        self.tries += 1


@dataclass(frozen=True)
class Miss:
    wait: int  # in puzzles of its own mode
    due: int
    topic: TopicName = "powers"
    stage: Idea | None = None


# As pairs, since a key in JSON is text.
Missed = Annotated[
    dict[PuzzleKey, Miss],
    BeforeValidator(lambda pairs: {(m, t, tuple(d)): miss for (m, t, d), miss in pairs}),
    PlainSerializer(lambda missed: list(missed.items()), list[tuple[PuzzleKey, Miss]]),
]


@dataclass
class Skills:
    rating: float = FIRST_RATING
    rated: int = 0
    earned: float = 0  # the credit from rated rolls
    estimates: dict[str, Estimate] = field(
        default_factory=lambda: {sign: Estimate() for sign in OPERATIONS}
    )
    missed: Missed = field(default_factory=dict)
    played: Counter[Mode] = field(default_factory=Counter)
    recent: list[Marked] = field(default_factory=list)

    @property
    def level(self) -> float:
        """From 1 to 12. The whole part is the level; the rest is the way to the next."""
        if self.rating >= _SECOND_LEVEL:
            return 2 + (self.rating - _SECOND_LEVEL) * _LEVELS_PER_POINT
        # Level 1 takes in all the ratings below, so that a learner who struggles still sees gains.
        # The first rating is a guess and no gain, so no more is shown than has been earned.
        return 1 + min(self.rating, self.earned) / _SECOND_LEVEL

    def chance_of_solving(self, difficulty: float) -> float:
        return 1 / (1 + exp(_SLOPE * (difficulty - self.rating)))

    def estimate_for(self, step: str) -> Estimate:
        return self.estimates["^" if "^" in step else step]

    def add(self, mark: Marked) -> None:
        self.played[mark.mode] += 1
        self.recent = [*self.recent[-29:], mark]
        for effort in mark.efforts:
            self.weigh(effort)
        self._note_miss(mark)
        # A roll whose answer has been seen says little about the learner's level.
        if mark.mode != "drill" and not mark.again:
            self.rated += 1
            self.earned += mark.credit
            stride = max(_FIRST_STRIDE / sqrt(self.rated), _LEAST_STRIDE)
            surprise = mark.credit - self.chance_of_solving(mark.difficulty)
            self.rating = min(max(self.rating + stride * surprise, 0), TOP_RATING)

    def weigh(self, effort: Effort) -> None:
        if effort.slip and not effort.suspects:  # the order was wrong, so no step was tried
            return
        chances = [self.estimate_for(step).chance for step in effort.steps]
        all_right = prod(chances[place] for place in effort.suspects)
        for place, step in enumerate(effort.steps):
            # Given that some suspect was wrong, the shakiest is the likeliest: Bayes's rule.
            blame = (1 - chances[place]) / (1 - all_right) if place in effort.suspects else 0
            self.estimate_for(step).add(1 - blame)

    def _note_miss(self, mark: Marked) -> None:
        key = (mark.mode, mark.target, mark.dice)
        earlier = self.missed.pop(key, None)
        if mark.credit < _MISSED_BELOW:
            wait = 3 * earlier.wait if earlier else _FIRST_WAIT
            self.missed[key] = Miss(wait, self.played[mark.mode] + wait, mark.topic, mark.stage)
            if len(self.missed) > _MISSES_KEPT:
                del self.missed[next(iter(self.missed))]
