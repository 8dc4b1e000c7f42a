"""A way to a fact from one that the learner knows: 7 × 8 is 7 × 7 and 7 more."""

from collections.abc import Iterator

from dicemath.coach.tutor.recall import Recall
from dicemath.games.curriculum.facts import FACTS, HARDNESS, Fact

# Of two facts that are as surely known, these make the nearer and the easier win.
_A_STEP_FURTHER, _THE_HARDEST = 0.12, 0.15


def way_in(recall: Recall, fact: Fact, now: int) -> Fact:
    """The fact to start from. For a product or a sum it shares a side with `fact`, so that one
    picture holds both: it is a step or two away, or half of it, or the sum that makes ten.
    """
    if fact.op in "-/":
        return fact.undone
    if fact.op == "^":
        return Fact(fact.left, "*", fact.left)

    def promise(way: tuple[Fact, int]) -> float:
        start, steps = way
        chance = 0.8 if 1 in start.parts else recall.chance(start, now)
        return chance - _A_STEP_FURTHER * steps - _THE_HARDEST * HARDNESS[start]

    return max(_ways_to(fact), key=promise)[0]


def _ways_to(fact: Fact) -> Iterator[tuple[Fact, int]]:
    """Each with the steps that it takes."""
    a, op, b = fact
    for n in range(1, 13):
        for start in (Fact(a, op, n), Fact(n, op, b)):
            if start == fact or start.name not in FACTS:
                continue
            steps = abs(sum(start.parts) - a - b)
            if op == "+" and start.answer == 10 < fact.answer:
                yield start, 0  # the ten-frame shows it at a glance
            elif op == "*" and 2 * start.answer == fact.answer:
                yield start, 1
            elif steps <= 2:
                yield start, steps
