"""Choosing the fact to ask next."""

from collections.abc import Sequence

from dicemath.coach.tutor.recall import DAY, Recall
from dicemath.coach.tutor.weak_tables import diagnose
from dicemath.games.curriculum.facts import Fact
from dicemath.maths.codes import Luck

PLACEMENT = 40  # questions
_REST, _LOOK_AHEAD = DAY // 2, 7 * DAY
_APART = 4  # a fact comes back only after this many others


def to_place(recall: Recall, facts: Sequence[Fact], asked: Sequence[Fact], luck: Luck) -> Fact:
    """Of times facts, the one that says most about which tables are weak."""
    fresh = _without(facts, asked[-_APART:])
    return diagnose(recall).most_telling(sorted(luck.shuffled(fresh), key=asked.count))


def to_practise(recall: Recall, facts: Sequence[Fact], asked: Sequence[Fact], now: int) -> Fact:
    """What is shaky or due; else the easiest that is new; else what will fade soonest.

    A fact that has just been got right waits for another day, since spacing is what makes it last.
    """
    rested = _without(facts, asked[-_APART:])
    met = [(fact, recall.memories[fact.name]) for fact in rested if recall.has_met(fact)]
    due = [(fact, memory) for fact, memory in met if memory.due_at <= now]
    if not due and (new := next((fact for fact in rested if not recall.has_met(fact)), None)):
        return new
    waiting = due or [(fact, memory) for fact, memory in met if now - memory.at > _REST] or met
    return min(waiting, key=lambda each: each[1].chance_at(now + _LOOK_AHEAD))[0]


def _without(facts: Sequence[Fact], lately: Sequence[Fact]) -> Sequence[Fact]:
    gone = {*lately, *(fact.turned for fact in lately)}
    return [fact for fact in facts if fact not in gone] or facts
