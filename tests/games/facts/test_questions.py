import pytest

from dicemath.coach.tutor.recall import Recall
from dicemath.coach.tutor.runs import helped
from dicemath.games.curriculum import year_four
from dicemath.games.curriculum.facts import FACTS, FactQuestion
from dicemath.games.curriculum.questions import Question
from dicemath.maths.codes import Luck


@pytest.mark.parametrize(
    ("sum", "blank", "answer", "fact"),
    [
        ((7, "*", 8), "result", 56, "7*8"),
        ((7, "*", 8), "left", 7, "56/8"),
        ((7, "*", 8), "right", 8, "56/7"),
        ((56, "/", 7), "left", 56, "7*8"),
        ((15, "-", 7), "right", 7, "15-8"),
        ((30, "+", 40), "result", 70, None),
        ((7, "^", 2), "left", 7, None),
        ((4, "count", 0), "result", 4, None),
    ],
)
def test_a_question_is_evidence_of_the_fact_that_answers_it(sum, blank, answer, fact):
    question = Question(left=sum[0], op=sum[1], right=sum[2], blank=blank)
    assert (question.answer, question.fact) == (answer, FACTS.get(fact))


def test_every_fact_can_be_asked_and_its_way_in_keeps_one_of_its_parts():
    for fact in FACTS.values():
        for missing in {False, fact.op in "-/"}:
            question = helped(FactQuestion(fact, missing), Recall(), 0)
            assert (question.fact, question.answer) == (fact, fact.answer)
            assert not question.way_in or question.way_in[0] in fact.parts


def test_the_year_4_paper_keeps_to_its_shares():
    for seed in range(200):
        paper = year_four.paper(Luck(str(seed)))
        assert len({frozenset(fact.parts) for fact in paper}) == len(paper) == 25
        assert {number for fact in paper for number in fact.parts} <= set(range(2, 13))
        for tables in ([{fact.left} for fact in paper], [set(fact.parts) for fact in paper]):
            assert 3 <= sum(bool(each & {2, 5, 10}) for each in tables) <= 7
            assert sum(bool(each & {6, 7, 8, 9, 12}) for each in tables) >= 13
