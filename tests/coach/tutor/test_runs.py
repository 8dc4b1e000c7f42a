from collections import Counter
from itertools import pairwise

import pytest

from dicemath.coach.tutor import runs
from dicemath.coach.tutor.recall import Recall
from dicemath.games.curriculum.facts import TABLES, Fact, of_tables
from dicemath.maths.codes import Luck


def asked_of(table, length, recall):
    return [each.fact for each in runs.chosen(recall, of_tables([table]), length, 0, Luck("run"))]


@pytest.mark.parametrize("length", [12, 20, 40])
def test_one_table_is_asked_evenly_and_no_fact_twice_running(length):
    for table in TABLES:
        pairs = [frozenset(fact.parts) for fact in asked_of(table, length, Recall())]
        times = Counter(pairs)
        assert len(pairs) == length and len(times) == 11
        assert max(times.values()) - min(times.values()) == 1
        assert all(one != other for one, other in pairwise(pairs))


def test_what_is_least_sure_comes_again_the_other_way_round():
    recall = Recall()
    for other in (3, 4):
        recall.add(Fact(7, "*", other), 0, 0)
    asked = asked_of(7, 13, recall)
    assert sorted(fact.answer for fact in asked[11:]) == [21, 28]
    assert all(fact.turned in asked[:11] for fact in asked[11:])
