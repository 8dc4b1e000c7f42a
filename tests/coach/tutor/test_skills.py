"""Simulated learners of known strengths. benchmarks/coach.py does the same with many more."""

from statistics import fmean

import pytest

from dicemath import solve
from dicemath.coach.tutor.puzzles import Coach
from dicemath.coach.tutor.skills import TOP_RATING, Skills
from dicemath.games.practice import moves
from dicemath.games.practice.events import Effort
from dicemath.games.practice.settings import Settings
from dicemath.solver.difficulty import difficulty
from tests.coach.simulated import Go, Learner, skills_after


def weakest(skills, names):
    return sorted(names, key=lambda name: skills.estimates[name].chance)


@pytest.mark.parametrize("ability", [2.5, 4.0, 5.5])
def test_the_rating_finds_a_learners_ability_and_rolls_follow_it(ability):
    learner = Learner(1, ability).practise(7)
    later = [mark for mark in learner.marks[15:] if not mark.again]
    assert learner.skills.rating == pytest.approx(ability, abs=0.7)
    assert ability - 1.5 < fmean(mark.difficulty for mark in later) < ability


@pytest.mark.parametrize("weak", ["*", "/"])
def test_the_estimates_find_a_weak_operation(weak):
    learner = Learner(1, 4.5, {weak: 0.4}).practise(12)
    assert weakest(learner.skills, "+-*/^")[0] == weak


def test_rolls_bring_a_weak_operation_up():
    def dealt_needing(op, weak):
        skills = Skills(rating=4)
        for name, estimate in skills.estimates.items():
            for _ in range(10):
                estimate.add(name != weak)
        rolls = (Coach(skills, Settings(), f"seed {n}").next_puzzle().roll for n in range(10))
        easiest = (min(solve(r.dice, r.target).ways, key=difficulty) for r in rolls)
        return sum(op in str(way) for way in easiest)

    assert dealt_needing("-", weak="-") >= 8 > dealt_needing("-", weak="+")


def test_rolls_bring_a_shaky_fact_up():
    squares = {"5^2", "6^2", "7^2"}

    def dealt_with_it(shaky):
        coaches = (Coach(Skills(rating=4), Settings(), str(n), shaky=shaky) for n in range(10))
        rolls = (coach.next_puzzle().roll for coach in coaches)
        easiest = (min(solve(r.dice, r.target).ways, key=difficulty) for r in rolls)
        return sum(not squares.isdisjoint(Effort.of(way).steps) for way in easiest)

    assert dealt_with_it(squares) >= dealt_with_it(()) + 3


def marked(text, target=49, dice=(2, 3, 4)):
    go = Go().deal(target, dice)
    go.answer(text)
    if go.state.phase == "solving":
        go.play(moves.GiveUp())
    return go.state.turn.mark


def test_the_level_rises_with_the_rating_even_for_a_learner_who_struggles():
    assert Skills().level == 1
    levels = [Skills(rating, earned=3).level for rating in (0, 0.75, 1.5, 3, 3.25, TOP_RATING)]
    assert levels == [1, 1.25, 1.5, 2, 2.5, 12]


def test_a_slip_blames_only_its_own_step():
    skills = skills_after([marked("4^3 - 2 = 10")])
    chances = {name: e.chance for name, e in skills.estimates.items() if e.tries}
    assert chances == {"^": 0.25, "-": 0.75}


def test_a_slip_of_order_blames_no_step():
    skills = skills_after([marked("2 + 3 * 4 = 20")])
    assert not any(estimate.tries for estimate in skills.estimates.values())


def test_a_missed_roll_comes_back_after_two_others_until_it_is_solved():
    missed, other = marked("2+3+4 = 9"), marked("2+3+4 = 9", 9)

    def comes_back(*marks):
        puzzle = Coach(skills_after(marks), Settings(), "seed").next_puzzle()
        return puzzle.again and (puzzle.roll.target, puzzle.roll.dice) == (49, (2, 3, 4))

    assert not comes_back(missed, other)
    assert comes_back(missed, other, other)
    assert not comes_back(missed, other, other, marked("(3+4)^2 = 49"), other, other)


@pytest.mark.parametrize("target", [4, 1331])
def test_a_chosen_target_gets_five_different_rolls_that_hit_it(target):
    learner = Learner(1, ability=99, usual_chance=1).practise(1, target=target)
    assert {mark.target for mark in learner.marks} == {target}
    assert len({mark.dice for mark in learner.marks}) == 5


def test_find_every_way_deals_rolls_with_several_ways():
    [events] = Learner(1).practise(1, mode="ways").events
    rolls = [event.puzzle.roll for event in events if hasattr(event, "puzzle")]
    assert [roll.best == 0 and 2 <= len(roll.ways) <= 6 for roll in rolls] == [True] * 3
