"""Choosing the fact to ask next.

`asked` is what this sitting has had so far. The record need not have its answers yet, so a whole
run can be dealt at once; but one that has them chooses better.
"""

from collections import Counter
from collections.abc import Sequence

from dicemath.coach.tutor.recall import DAY, Recall
from dicemath.coach.tutor.weak_tables import most_telling, weak_tables
from dicemath.games.curriculum.facts import ADDING, HARDNESS, TABLES, Fact, FactQuestion, of_tables
from dicemath.maths.codes import Luck

PLACEMENT = 40  # questions that name the weak tables
_LOOK_AHEAD = 30 * DAY
_APART = 4  # a fact comes back only after this many others
_NEW_EVERY = 5  # questions, however much is due
_INVERSE_EVERY = 10  # and more often once the rest will last
_FIRM, _LASTING = 25, 200  # half-lives, in days
_NEEDED_EVERY = 4  # in a race
_UNDOABLE = {"+": ADDING, "*": of_tables(TABLES)}
_MOST = 8  # of the 10 or 11 facts in a table


def to_place(
    recall: Recall, facts: Sequence[Fact], asked: Sequence[Fact], now: int, luck: Luck
) -> FactQuestion:
    """Of times facts, the one that says most about which tables are weak. Of any others, one
    that is about as hard as the learner has shown that they can manage.
    """
    fresh = sorted(luck.shuffled(_without(facts, asked[-_APART:])), key=asked.count)
    if all(fact.op == "*" and min(fact.parts) in TABLES for fact in facts):
        return FactQuestion(most_telling(recall, fresh))
    met = [fact for fact in facts if recall.has_met(fact)]
    reach = (len(recall.known(met, now)) + 1) / (len(met) + 4)
    unmet = [fact for fact in fresh if not recall.has_met(fact)] or fresh
    return FactQuestion(min(_without(unmet, asked), key=lambda fact: abs(HARDNESS[fact] - reach)))


def to_practise(
    recall: Recall, facts: Sequence[Fact], asked: Sequence[Fact], now: int, luck: Luck
) -> FactQuestion:
    """What is shaky or due, and a little that is new. The inverses of a table that is firm join
    in: as missing numbers until they are known, and then mostly as they are.
    """
    wants_new = len(asked) % _NEW_EVERY == 0
    fact = most_useful(recall, facts, asked, now, wants_new=wants_new)
    is_spare = recall.holds(fact, now, _LASTING) and not recall.is_due(fact, now)
    if is_spare or (len(asked) + 1) % _INVERSE_EVERY == 0:
        inverses = [each for each in _ready_to_undo(recall, facts, now) if each not in asked]
        offered = [*inverses, fact] if is_spare or not inverses else inverses
        fact = most_useful(recall, offered, asked, now, wants_new=False)
    is_missing = fact.op in "-/" and (recall.grasp(fact, now) != "known" or not luck.below(4))
    return FactQuestion(fact, missing=is_missing)


def for_a_race(
    recall: Recall, facts: Sequence[Fact], count: int, now: int, luck: Luck
) -> list[Fact]:
    """Mostly those that they can get, to keep them moving; every fourth is one that they need."""
    surest_first = sorted(luck.shuffled(facts), key=lambda fact: -recall.chance(fact, now))
    sure = surest_first[: max(len(recall.known(facts, now)), len(facts) // 2, 1)]
    dealt: list[Fact] = []
    for number in range(1, count + 1):
        if number % _NEEDED_EVERY == 0:
            dealt.append(most_useful(recall, facts, dealt, now, wants_new=False))
        else:
            dealt.append(luck.pick(_without(_without(sure, dealt[-_APART:]), dealt)))
    return dealt


def most_useful(
    recall: Recall, facts: Sequence[Fact], asked: Sequence[Fact], now: int, *, wants_new: bool
) -> Fact:
    """In turn: the shaky, the rest of a weak table, the due, the new, and what fades soonest."""
    fresh = _without(_without(facts, asked[-_APART:]), asked)
    new = [fact for fact in fresh if not recall.has_met(fact)]
    due = [fact for fact in fresh if recall.is_due(fact, now)]
    if new and (wants_new or not recall.shaky(due, now)):
        weak = set(weak_tables(recall) if new[0].op == "*" else ())
        suspects = [fact for fact in new if not weak.isdisjoint(fact.parts)]
        if suspects or wants_new or not due:
            return min(suspects or new, key=HARDNESS.__getitem__)
    return min(due or fresh, key=lambda fact: recall.chance(fact, now + _LOOK_AHEAD))


def _ready_to_undo(recall: Recall, facts: Sequence[Fact], now: int) -> list[Fact]:
    """56 ÷ 7, once 7 × 8 is firm and so is most of the 7 times table; and likewise 15 − 7."""
    sign = facts[0].op
    firm = {fact for fact in _UNDOABLE.get(sign, ()) if recall.holds(fact, now, _FIRM)}
    in_table = Counter(fact.left for fact in firm)
    return [fact.undone for fact in facts if fact in firm and in_table[fact.left] >= _MOST]


def _without(facts: Sequence[Fact], lately: Sequence[Fact]) -> Sequence[Fact]:
    gone = {*lately, *(fact.turned for fact in lately)}
    return [fact for fact in facts if fact not in gone] or facts
