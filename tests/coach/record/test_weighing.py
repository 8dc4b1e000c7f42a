"""Exactly what a trial tells a learner's recall, and what a record shows of it."""

import json

import pytest

from dicemath.coach.games.trials import fact_trial, trial_of
from dicemath.coach.record.evidence import weigh
from dicemath.coach.record.export import export, exported_goes, exported_results
from dicemath.coach.record.honours import Best, badge_milestones
from dicemath.coach.record.progress import progress
from dicemath.coach.record.record import Played, Record
from dicemath.coach.record.results import Result, Trial, WrongAnswer
from dicemath.coach.record.tallies import Tallies, verdicts
from dicemath.games.curriculum.facts import FACTS
from dicemath.games.practice.events import Effort
from tests.coach.record.test_honours import after, trial
from tests.coach.record.test_progress import given_up, log_of
from tests.games.classroom.lesson import FIVE_WAYS
from tests.games.shapes import misfits


class Told(list):
    """A recall that is nine tenths sure of sums, and one fifth sure of the rest."""

    def chance(self, fact, now):
        assert now == 5
        return 0.9 if fact.op == "+" else 0.2

    def add(self, fact, rightness, now, seconds=None):
        assert now == 5
        self.append((fact.name, round(rightness, 3), seconds))


def wrong(*equations):
    return Trial(target=None, dice=(), wrong=[WrongAnswer(equation=each) for each in equations])


@pytest.mark.parametrize(
    ("worked", "told"),
    [
        (fact_trial(FACTS["7*8"], 56, 2.5), [("7*8", 1, 2.5)]),
        (fact_trial(FACTS["7*8"], 15, 2.5), [("7*8", 0, 2.5)]),
        (Trial(target=49, dice=(), worked_out="7^2"), [("7^2", 1, None)]),
        # Its steps are right 0.865 and 0.27 of the time: 1 − 0.73 / (1 − 0.865 × 0.27).
        (wrong("(1 + 6) × 8 = 99"), [("7*8", 0.048, None)]),
        (wrong("7 × 8 + 23 = 999"), [("7*8", 0.1, None)]),
        (wrong("2 × 3 × 7 = 999"), [("2*3", 0.213, None), ("6*7", 0.213, None)]),
        (wrong("7 × 8 = 1", "7 × 8 = 2", "6 × 9 = 1"), [("6*9", 0, None), ("7*8", 0, None)]),
        (trial_of(14, (), ["3 × 4 + 2", "2 + 3 × 4"], []), [("3*4", 1, None)]),
    ],
)
def test_what_a_trial_says_of_each_fact(worked, told):
    weigh(recall := Told(), worked, 5)
    assert sorted(recall) == told


def test_a_right_answer_counts_for_each_skill_once_and_for_order_if_it_has_two():
    assert [*verdicts(Effort(steps=("/", "/")))] == [("divide", True)]
    assert {*verdicts(Effort(steps=("-", "2^3")))} == {
        ("subtract", True), ("powers", True), ("order", True),
    }  # fmt: skip


def test_homework_and_checks_are_tallied_apart_from_practice():
    tallies = Tallies()
    for purpose in ("homework", "check", "check", "daily"):
        tallies.add(0, Result(kind="practice", finished=True, purpose=purpose, trials=[wrong()]))
    assert tallies.rolls == {"homework": 1, "check": 2, "practice": 1}


def test_bests_of_ways_and_runs_and_the_badges_that_outlive_a_room():
    two, three = trial(64, *FIVE_WAYS[:2], stars=3), trial(64, *FIVE_WAYS[:3], stars=3)
    assert after([two], [three], [two]).bests == [
        Best("biggest", 64, "room 0", 0), Best("ways", 3, "room 1", 1, 2),
        Best("run", 3, "room 2", 2),
    ]  # fmt: skip
    assert after([trial(10, "2+3+4", "2*4+3")]).bests == [Best("ways", 2, "room 0", 0)]
    assert after([trial(64, *FIVE_WAYS)]).badges[-1].shown == "(2 + 2)^{3} = 64"
    result = Result(kind="game", finished=True, trials=[trial(999, "(4+5)*111")])
    assert badge_milestones(result) == {"badge:bullseye", "badge:brackets"}


def test_a_record_keeps_its_last_two_goes_and_each_lesson_s_group():
    go = Result(kind="practice", finished=True, trials=[trial(49, "(3+4)^2", stars=3)] * 3)
    rounds = [Trial(target=9, dice=(), group="support", stars=2), Trial(target=9, dice=())]
    results = [go, go, go, Result(kind="lesson", finished=True, trials=rounds)]
    record = Record().add_all(Played("room", "game", at, each) for at, each in enumerate(results))
    found = progress(record, 3)
    assert not [*misfits(found, type(found))]
    assert [(each.at, each.facts_known) for each in found.goes] == [(1, 1), (2, 1)]
    assert found.level == found.goes[-1].level == round(record.skills.level, 2)
    assert {each.name for each in found.powers if each.grasp != "new"} == {"7^2"}
    assert (found.puzzles, record.lesson_rolls) == (9, [("support", 2), ("core", 0)])


def test_the_export_has_facts_in_order_and_a_go_s_result_only_once_its_log_is_gone():
    names = ["2*3", "2*10", "3*2", "10*2", "9+9"]
    run = Result(kind="practice", finished=True, trials=[fact_trial(FACTS[n], 0) for n in names])
    record = Record().add_all([Played("room", "facts", 0, run)])
    facts = json.loads(export("Sam", record, [], [], 0))["facts"]
    assert [each["fact"] for each in facts] == names
    for each in facts:
        assert each["percent"] == round(100 * record.recall.chance(FACTS[each["fact"]], 0))

    log, game = log_of(given_up()), Result(kind="game", finished=True)
    played = [
        Played("a", "go", 0, run),
        Played("b", "purged", 1, run),
        Played("c", "rows", 0, game),
    ]
    assert [json.loads(each)["game"] for each in exported_results(played, log)] == [
        "purged",
        "rows",
    ]
    [go] = map(json.loads, exported_goes([(61_999, *each[1:]) for each in log]))
    assert go["began"] == "1970-01-01T00:01:01+00:00"
    assert go["events"][0] == {"event": "Joined", "seat": 0}
