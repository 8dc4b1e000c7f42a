"""A class's figures and sentences, worked out by hand."""

from dataclasses import replace
from datetime import date

import pytest

from dicemath.coach.record.results import Result, Trial, WrongAnswer
from dicemath.coach.record.tallies import Tallies
from dicemath.coach.reports import checks, misconceptions
from dicemath.coach.reports.class_facts import Recalling, facts_of_class
from dicemath.coach.reports.class_progress import HomeworkDone, PupilWork, Sitting, class_evidence
from dicemath.coach.tutor.recall import Recall
from dicemath.games.curriculum.facts import FACTS, of_tables
from tests.coach.record.test_honours import trial
from tests.coach.reports.test_class_progress import FRIDAY, WEEK, adding
from tests.games.shapes import misfits
from tests.shown import shown

SIX = [(1, 2), (2, 4), (3, 6), (4, 5), (5, 7), (6, 9)]  # a gain of 2, give or take 0.94


def test_a_check_scores_the_rolls_solved_without_a_slip_once_all_nine_are_marked():
    clean = trial(9, "2+3+4", stars=3)
    slipped = clean.model_copy(update={"mark": clean.mark.model_copy(update={"credit": 0.75})})
    unmarked = trial(9, "2+3+4")
    results = (
        Result(kind="practice", finished=True, trials=[clean] * 6 + [slipped] * 2 + [last])
        for last in (clean, unmarked)
    )
    assert [*map(checks.score, results)] == [7, None]


@pytest.mark.parametrize(
    ("pairs", "gain", "headline", "between"),
    [
        (SIX, ("up", 6, 3.5, 5.5, 1.1, 2.9), "The class has improved", "+1.1 and +2.9"),
        (
            [pair[::-1] for pair in SIX], ("down", 6, 5.5, 3.5, -2.9, -1.1),
            "The class did less well this time", "−2.9 and −1.1",
        ),
        (
            [(4, 5), (5, 4)] * 3, ("unclear", 6, 4.5, 4.5, -1.1, 1.1),
            "No clear change yet", "−1.1 and +1.1",
        ),
    ],
)  # fmt: skip
def test_a_gain_and_what_is_said_of_it(pairs, gain, headline, between):
    found = checks.gain(pairs)
    assert (found, str(checks.headline(found))) == (checks.Gain(*gain), headline)
    assert str(checks.explanation(found)) == (
        f"6 pupils sat both checks. On average they solved {gain[2]} of 9 rolls at first, and "
        f"{gain[3]} in the latest. Allowing for luck, the change is between {between} rolls."
    )


def test_too_few_pupils_are_told_how_many_it_takes():
    found = checks.gain(SIX[:5])
    assert shown(found) == {"trend": "too_little", "pupils": 5}
    assert str(checks.headline(found)) == "Too little to tell"
    assert "at least 6 pupils" in str(checks.explanation(found))
    assert checks.what_it_can_show(5) is None
    assert {checks.trend_of_one(None, 9), checks.trend_of_one(0, None)} == {"too_little"}


@pytest.mark.parametrize(("pupils", "gain"), [(6, 4.5), (8, 3.4), (10, 2.8), (30, 1.4)])
def test_the_gain_that_a_class_can_show_follows_from_the_published_t(pupils, gain):
    said = f"In a class of {pupils}, checks show a gain of {gain} rolls"
    assert str(checks.what_it_can_show(pupils)).startswith(said)


@pytest.mark.parametrize(
    ("first", "lately", "trend"),
    [
        *[((50, 50), (68, 32), "up"), ((50, 50), (67, 33), "unclear")],
        *[((10, 10), (78, 22), "up"), ((10, 10), (77, 23), "unclear")],
        *[((10, 10), (22, 78), "down"), ((10, 10), (23, 77), "unclear")],
        *[((0, 8), (20, 0), "up"), ((20, 0), (20, 0), "unclear")],
    ],
)
def test_a_skill_has_changed_only_beyond_2_58_standard_errors(first, lately, trend):
    assert class_evidence("", [adding(first, lately)], None, None).skills[0].trend == trend


def test_all_of_a_class_s_evidence():
    pupils = [
        replace(adding(*weeks), learner=name.lower(), name=name, homework=HomeworkDone(3, done))
        for name, done, weeks in (
            ("Ann", 2, [(10, 10), (18, 2)]), ("Bob", 3, [(5, 15), (20, 0)]), ("Cat", 0, [(3, 1)]),
        )
    ]  # fmt: skip
    first = Sitting(date(2027, 1, 4), "tables", {"ann": 2, "bob": 5, "cat": 6})
    latest = Sitting(date(2027, 3, 1), "tables", {"ann": 8})
    found = class_evidence("5B", pupils, first, latest, "UTC")
    assert not [*misfits(found, type(found))]
    assert shown(found, but="pupils skills explanation rules skill_titles source_titles") == {
        "title": "5B", "zone": "UTC", "rolls": [0, 5, 0, 0, 0], "homework": {"set": 9, "done": 5},
        "weeks": [
            {"monday": "2027-01-11", "percent": 41, "answers": 44},
            {"monday": "2027-01-18", "percent": 95, "answers": 40},
        ],
        "first_check": {"day": "2027-01-04", "topic": "Times tables", "sat": 3, "mean": 4.3},
        "latest_check": {"day": "2027-03-01", "topic": "Times tables", "sat": 1, "mean": 8},
        "check_length": 9, "gain": {"trend": "too_little", "pupils": 1},
        "headline": "Too little to tell",
    }  # fmt: skip
    assert shown(found.skills[:2]) == [
        {"percent": 93, "answers": 44, "at_first": 38, "trend": "up"},
        {"answers": 0, "trend": "too_little"},
    ]
    assert shown(found.pupils[0], but="skills") == {
        "learner": "ann", "name": "Ann", "rolls": [0, 2, 0, 0, 0],
        "homework": {"set": 3, "done": 2}, "first_check": 2, "latest_check": 8, "check_trend": "up",
    }  # fmt: skip
    assert shown(found.pupils[2].skills[0]) == {"answers": 4, "trend": "too_little"}
    assert shown([found.skill_titles[::5], found.source_titles[::4]]) == [
        ["Adding", "Order of operations"], ["Lessons", "Checks"],
    ]  # fmt: skip
    figure, _, fair = map(str, found.rules)
    assert "hold 20 such" in figure and "fewer than 8," in figure and "has 9 new" in fair


def test_the_class_has_an_at_first_once_half_have_one_and_a_week_needs_twenty_answers():
    found = class_evidence(
        "", [adding((10, 9), (20, 0)), adding((0, 0), (0, 0), (20, 0))], None, None
    )
    assert found.skills[0].at_first == 53
    assert [week.percent for week in found.weeks] == [None, 100, 100]


def test_what_checks_can_show_goes_by_those_who_sat_both_or_until_then_by_the_class():
    day, pupils = date(2027, 1, 4), [adding()] * 10
    both = [Sitting(day, "sums", dict(enumerate(scores))) for scores in zip(*SIX, strict=True)]
    assert "class of 6," in str(class_evidence("", pupils, *both).can_show)
    waiting = class_evidence("", pupils, Sitting(day, "sums", {}), None)
    assert "class of 10," in str(waiting.can_show)
    assert (waiting.first_check.mean, waiting.latest_check) == (None, None)
    assert shown(pupils[0].homework) == {"set": 0, "done": 0}


def test_slips_are_gone_over_for_four_weeks_from_the_class_s_latest_work():
    tallies, slip = Tallies(), WrongAnswer(equation="4^{3} + 2 = 14", slip="power_as_product")
    for week, times in ((0, 5), (1, 2), (4, 0)):
        worked = Trial(target=9, dice=(), wrong=[slip] * times)
        tallies.add(FRIDAY + week * WEEK, Result(kind="game", finished=True, trials=[worked]))
    found = class_evidence("", [PupilWork("id", "Ann", tallies, HomeworkDone())], None, None)
    assert shown(found.going_over) == [{
        "kind": "power_as_product", "headline": "It looks like 1 pupil took a power as times",
        "who": [{"name": "Ann", "learner": "id", "times": 2}],
        "example": "4^{3} + 2 = 14", "value": "66",
    }]  # fmt: skip


def test_the_slip_that_most_share_is_first_with_its_commonest_or_else_shortest_example():
    made = [
        ("left_to_right", "Ann", "12 + 3 × 4 = 60"), ("left_to_right", "Ann", "2 + 3 × 4 = 20"),
        ("power_as_product", "Bob", "4^{3} + 2 = 14"),
        ("power_as_product", "Cat", "4^{3} + 20 = 32"),
        ("power_as_product", "Cat", "4^{3} + 20 = 32"),
        ("power_as_product", "Dan", "5^{2} + 1 = 11"),
        ("brackets_ignored", "Bob", "(2 + 3) × 4 = 14"),
        ("brackets_ignored", "Dan", "(2 + 3) × 4 = 14"),
    ]  # fmt: skip
    lines = misconceptions.gather(
        misconceptions.Slipped(kind, name, name, None, equation) for kind, name, equation in made
    )
    assert [([(w.name, w.times) for w in line.who], line.example) for line in lines] == [
        ([("Bob", 1), ("Dan", 1)], "(2 + 3) × 4 = 14"),
        ([("Cat", 2), ("Bob", 1)], "4^{3} + 20 = 32"),
        ([("Ann", 2)], "2 + 3 × 4 = 20"),
    ]


def recalling(name, right=(), wrong=()):
    recall = Recall()
    for facts, rightness in ((right, 1), (wrong, 0)):
        for fact in [*facts] * 3:
            recall.add(fact, rightness, 0)
    return Recalling(name.lower(), name, recall)


def test_a_young_class_s_grid_is_of_adding_until_half_have_begun_the_tables():
    begun, new = recalling("Ann", [FACTS["2*5"]]), recalling("Bob")
    grids = [
        facts_of_class(pupils, usual, 0)
        for pupils, usual in (
            ([begun, new, new], "sums"),
            ([begun, new], "sums"),
            ([new], "tables"),
        )
    ]
    assert [(grid.sign, grid.numbers) for grid in grids] == [
        ("+", tuple(range(1, 11))), *[("*", tuple(range(2, 13)))] * 2,
    ]  # fmt: skip


def test_a_class_s_grid_and_who_needs_which_table():
    easy = [fact for fact in of_tables(range(2, 13)) if not {7, 8} & {*fact.parts}]
    ann = recalling("Ann", easy, of_tables([7, 8]))
    bob = recalling("Bob", [f for f in of_tables(range(2, 13)) if 8 not in f.parts], of_tables([8]))
    found = facts_of_class([ann, bob, recalling("Cat", [FACTS["2*2"]])], "tables", 0)
    assert not [*misfits(found, type(found))]
    assert [(n.table, str(n.title), [each.learner for each in n.who]) for n in found.needs] == [
        (8, "The 8 times table", ["ann", "bob"]), (7, "The 7 times table", ["ann"]),
    ]  # fmt: skip
    assert [(p.name, p.needs, p.known, len(p.shakiest)) for p in found.pupils] == [
        ("Ann", (7, 8), 81, 4), ("Bob", (8,), 100, 4), ("Cat", (), 1, 0),
    ]  # fmt: skip
    assert shown([found.grid[0][0], found.grid[0][6]]) == [
        {"grasp": "known", "met": 3, "known": 3}, {"grasp": "shaky", "met": 2, "known": 0},
    ]  # fmt: skip
    assert shown(facts_of_class([recalling("Dan")], "tables", 0).grid[0][0]) == {
        "grasp": "new", "met": 0, "known": 0,
    }  # fmt: skip
    one = facts_of_class([recalling("Eve", wrong=[FACTS["8*7"]])], "tables", 0).pupils[0]
    assert one.shakiest == ("7 × 8 = 56",)
