"""Dealing a run of quick questions."""

from collections.abc import Collection, Sequence

from dicemath.coach.tutor.next_fact import PLACEMENT, to_place, to_practise
from dicemath.coach.tutor.recall import Recall
from dicemath.coach.tutor.ways_in import way_in
from dicemath.games.curriculum import year_four
from dicemath.games.curriculum.facts import ADDING, POWERS, TABLES, Fact, FactQuestion, of_tables
from dicemath.games.curriculum.questions import Question
from dicemath.games.curriculum.topics import TopicName
from dicemath.maths.codes import Luck

LENGTH = 20
_TO_PLACE: dict[TopicName, int] = {"sums": 15, "tables": PLACEMENT, "powers": 12}


def facts_of(topic: TopicName, tables: Collection[int] = ()) -> Sequence[Fact]:
    return (
        of_tables(tables or TABLES)
        if topic == "tables"
        else {"sums": ADDING, "powers": POWERS}[topic]
    )


def practice(recall: Recall, facts: Sequence[Fact], now: int, luck: Luck) -> list[Question]:
    return [helped(each, recall, now) for each in chosen(recall, facts, LENGTH, now, luck)]


def chosen(
    recall: Recall, facts: Sequence[Fact], length: int, now: int, luck: Luck
) -> list[FactQuestion]:
    """Shuffled, since the coach picks the shakiest first and a run must not open on them all."""
    asked: list[Fact] = []
    different: list[FactQuestion] = []
    for _ in range(length):
        question = to_practise(recall, facts, asked, now, luck)
        if question.fact not in asked and question.fact.turned not in asked:
            different.append(question)
        asked.append(question.fact)
    return _stretched(luck.shuffled(different), length, recall, now)


def _stretched(
    once: list[FactQuestion], length: int, recall: Recall, now: int
) -> list[FactQuestion]:
    """One table has too few facts for a run, so they come again the other way round. Where only
    some can, they are the least sure, but not the one that was just asked.
    """
    if length <= len(once):
        least_sure = sorted(once[:-1], key=lambda each: recall.chance(each.fact, now))
        wanted = [*least_sure, once[-1]][:length]
        return [each for each in once if each in wanted]
    return once + _stretched([*map(_other_way_round, once)], length - len(once), recall, now)


def _other_way_round(question: FactQuestion) -> FactQuestion:
    left, op, right = question.fact
    return FactQuestion(Fact(right, op, left)) if op in "+*" else question


def placement(recall: Recall, topic: TopicName, now: int) -> list[Question]:
    """For a device that goes offline. Otherwise `next_to_place` soon takes over."""
    facts = facts_of(topic)
    spread = [facts[n * len(facts) // _TO_PLACE[topic]] for n in range(_TO_PLACE[topic])]
    return [helped(FactQuestion(fact), recall, now) for fact in spread]


def next_to_place(
    recall: Recall, topic: TopicName, asked: Sequence[Fact], now: int, luck: Luck
) -> Question:
    return helped(to_place(recall, facts_of(topic), asked, now, luck), recall, now)


def year_four_check(recall: Recall, now: int, luck: Luck) -> list[Question]:
    return [helped(FactQuestion(fact), recall, now) for fact in year_four.paper(luck)]


def helped(asked: FactQuestion, recall: Recall, now: int) -> Question:
    """With a way in from a fact that this learner knows."""
    fact = asked.fact
    plain = Question.of(fact.undone, blank="right") if asked.missing else Question.of(fact)
    if fact.op == "/":
        fact = fact.undone
    if fact.op == "^" and fact.right == 2:
        fact = Fact(fact.left, "*", fact.left)
    if fact.op not in "+*" or 1 in fact.parts:
        return plain
    a, b = way_in(recall, fact, now).parts
    return plain.model_copy(update={"way_in": (a, b) if a == fact.left else (b, a)})
