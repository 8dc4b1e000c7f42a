"""The record of facts, and what is asked next. benchmarks/facts.py measures them at length."""

import pytest

from dicemath.coach.tutor import runs
from dicemath.coach.tutor.next_fact import for_a_race
from dicemath.coach.tutor.recall import DAY, Recall
from dicemath.coach.tutor.ways_in import way_in
from dicemath.coach.tutor.weak_tables import weak_tables
from dicemath.games.curriculum.facts import ADDING, FACTS, TABLES, of_tables
from dicemath.maths.codes import Luck
from tests.coach.simulated_drills import placed

EVERY, SEVEN_EIGHTS = of_tables(TABLES), FACTS["7*8"]


def knowing(facts, but=()):
    recall = Recall()
    for fact in facts:
        recall.add(fact, {*but}.isdisjoint(fact.parts), 0)
    return recall


def a_run(recall, facts=EVERY, now=DAY):
    return runs.chosen(recall, facts, 20, now, Luck("run"))


def test_a_fact_says_much_about_its_turn_and_something_about_its_division():
    recall, named = knowing([SEVEN_EIGHTS]), [FACTS[name] for name in ("7*8", "8*7", "56/7", "6*8")]
    itself, turned, inverse, other = (recall.chance(f, 0) - Recall().chance(f, 0) for f in named)
    assert itself > turned > inverse > other == 0
    assert [recall.grasp(fact, 0) for fact in named] == ["known", "known", "new", "new"]


def test_a_fact_fades_and_comes_due_later_for_practice_that_was_spaced():
    def due_after(gap):
        recall = knowing([SEVEN_EIGHTS], but=[7])
        for number in range(1, 9):
            recall.add(SEVEN_EIGHTS, 1, number * gap)
        due = recall.due_at(SEVEN_EIGHTS)
        assert recall.is_due(SEVEN_EIGHTS, due + 1) and not recall.is_due(SEVEN_EIGHTS, due - DAY)
        assert recall.grasp(SEVEN_EIGHTS, 365 * DAY) == "shaky"
        return due - 8 * gap

    assert due_after(3 * DAY) > 1.25 * due_after(1000)


def test_what_was_slowly_worked_out_is_due_sooner_than_what_was_known_by_heart():
    quick, slow = Recall(), Recall()
    quick.add(SEVEN_EIGHTS, 1, 0, seconds=2)
    slow.add(SEVEN_EIGHTS, 1, 0, seconds=20)
    assert slow.due_at(SEVEN_EIGHTS) < quick.due_at(SEVEN_EIGHTS)


@pytest.mark.parametrize("weak", [[], [7, 8], [2, 12], [6, 9, 11]])
def test_a_placement_names_the_weak_tables(weak):
    assert weak_tables(placed(lambda fact: {*weak}.isdisjoint(fact.parts), 0)) == weak


def test_one_hard_fact_is_no_weak_table():
    assert weak_tables(knowing([SEVEN_EIGHTS] * 5, but=[7])) == []


def test_repeating_an_answer_that_was_just_shown_does_not_hide_a_weak_table():
    recall = knowing(EVERY, but=[7])
    for fact in of_tables([7]):
        if fact.left == 7:
            recall.add(fact, 1, 0)
    assert recall.memories["7*8"].right == 0
    assert weak_tables(recall) == [7]


def test_after_a_placement_a_run_is_mostly_from_the_weak_tables():
    run = a_run(placed(lambda fact: {7, 8}.isdisjoint(fact.parts), 0))
    assert sum(not {7, 8}.isdisjoint(each.fact.parts) for each in run) >= 15
    assert len({each.fact for each in run}) == 20


def test_a_little_is_new_however_much_is_due():
    recall = knowing(of_tables([2, 3, 4, 5]), but=TABLES)
    assert sum(not recall.has_met(each.fact) for each in a_run(recall)) == 4


@pytest.mark.parametrize(("facts", "inverse"), [(EVERY, "/"), (ADDING, "-")])
def test_inverses_wait_for_a_firm_table_and_begin_as_missing_numbers(facts, inverse):
    assert all(each.fact.op != inverse for each in a_run(Recall(), facts))
    undoing = [each for each in a_run(knowing(facts, but=[7]), facts) if each.fact.op == inverse]
    assert undoing and all(each.missing and 7 not in each.fact.parts for each in undoing)
    assert sum(each.fact.op == inverse for each in a_run(knowing(facts), facts)) > 15


def test_a_race_is_mostly_what_they_can_get():
    dealt = for_a_race(knowing(EVERY, but=[7]), EVERY, 40, DAY, Luck("race"))
    assert sum(7 in fact.parts for fact in dealt) == 10


@pytest.mark.parametrize("known", ["7*7", "7*4", "8*8", "7*10"])
def test_the_way_in_is_from_a_fact_that_they_know(known):
    recall = knowing(EVERY, but=TABLES)
    for day in range(3):
        recall.add(FACTS[known], 1, day * DAY)
    assert way_in(recall, SEVEN_EIGHTS, 2 * DAY).name == known
