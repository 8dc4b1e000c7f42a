"""Choosing the fact to ask next.

`asked` is what this sitting has had so far. The record need not have its answers yet, so a whole
run can be dealt at once; but one that has them chooses better.
"""

from collections.abc import Sequence

from dicemath.coach.tutor.recall import DAY, Recall
from dicemath.coach.tutor.weak_tables import diagnose
from dicemath.games.curriculum.facts import FACTS, HARDNESS, TABLES, Fact, FactQuestion
from dicemath.maths.codes import Luck

PLACEMENT = 40  # questions that name the weak tables
_REST, _LOOK_AHEAD = DAY // 2, 7 * DAY
_APART = 4  # a fact comes back only after this many others
_NEW_EVERY = 5  # questions, however much is due
_INVERSE_EVERY = 10
_FIRM = 0.75  # of a table's facts, known


def to_place(
    recall: Recall, facts: Sequence[Fact], asked: Sequence[Fact], now: int, luck: Luck
) -> FactQuestion:
    """Of times facts, the one that says most about which tables are weak. Of any others, one
    that is about as hard as the learner has shown that they can manage.
    """
    fresh = sorted(luck.shuffled(_without(facts, asked[-_APART:])), key=asked.count)
    if all(fact.op == "*" and min(fact.parts) in TABLES for fact in facts):
        return FactQuestion(diagnose(recall).most_telling(fresh))
    met = [fact for fact in facts if recall.has_met(fact)]
    reach = (len(recall.known(met, now)) + 1) / (len(met) + 4)
    unmet = [fact for fact in fresh if not recall.has_met(fact)] or fresh
    return FactQuestion(min(_without(unmet, asked), key=lambda fact: abs(HARDNESS[fact] - reach)))


def to_practise(
    recall: Recall, facts: Sequence[Fact], asked: Sequence[Fact], now: int, luck: Luck
) -> FactQuestion:
    """What is shaky or due; a little that is new; and the inverses of a table that is firm.

    A fact that has just been got right waits for another day, since spacing is what makes it last.
    """
    number = len(asked) + 1
    if number % _INVERSE_EVERY == 0 and (inverses := _ready_to_undo(recall, facts, now)):
        fact = _most_useful(recall, inverses, asked, now, wants_new=False)
        is_missing = recall.grasp(fact, now) != "known" or luck.below(4) == 0
        return FactQuestion(fact, missing=is_missing)
    wants_new = number % _NEW_EVERY == 1
    return FactQuestion(_most_useful(recall, facts, asked, now, wants_new=wants_new))


def _most_useful(
    recall: Recall, facts: Sequence[Fact], asked: Sequence[Fact], now: int, *, wants_new: bool
) -> Fact:
    rested = _without(facts, asked[-_APART:])
    fresh = _without(rested, asked)
    new = [fact for fact in fresh if not recall.has_met(fact)]
    due = [fact for fact in fresh if (at := recall.due_at(fact)) is not None and at <= now]
    if new and (wants_new or not due):
        return min(new, key=HARDNESS.__getitem__)
    return min(due or fresh, key=lambda fact: recall.chance(fact, now + _LOOK_AHEAD))


def _ready_to_undo(recall: Recall, facts: Sequence[Fact], now: int) -> list[Fact]:
    """56 ÷ 7, once 7 × 8 is known and so is most of the 7 times table; and likewise 15 − 7."""
    known = [fact for fact in recall.known(facts, now) if fact.op in "+*"]

    def is_firm(left: int, op: str) -> bool:
        table = [fact for n in TABLES if (fact := FACTS.get(f"{left}{op}{n}"))]
        return len(recall.known(table, now)) >= _FIRM * len(table)

    firm = {table for table in {(fact.left, fact.op) for fact in known} if is_firm(*table)}
    return [fact.undone for fact in known if (fact.left, fact.op) in firm]


def _without(facts: Sequence[Fact], lately: Sequence[Fact]) -> Sequence[Fact]:
    gone = {*lately, *(fact.turned for fact in lately)}
    return [fact for fact in facts if fact not in gone] or facts
