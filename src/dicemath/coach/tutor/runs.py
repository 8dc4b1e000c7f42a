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
    asked: list[FactQuestion] = []
    for _ in range(length):
        asked.append(to_practise(recall, facts, [each.fact for each in asked], now, luck))
    return luck.shuffled(asked)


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
