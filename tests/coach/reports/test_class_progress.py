from datetime import date, datetime, timedelta
from random import Random
from statistics import fmean
from zoneinfo import ZoneInfo

import pytest

from dicemath.coach.record.figures import to_tenths
from dicemath.coach.record.progress import progress
from dicemath.coach.record.record import Record
from dicemath.coach.record.results import Result, Trial
from dicemath.coach.record.tallies import WEEKS_KEPT, Tallies, verdicts
from dicemath.coach.reports import checks
from dicemath.coach.reports.class_progress import HomeworkDone, PupilWork, class_evidence
from dicemath.coach.tutor.puzzles import correct
from dicemath.games.practice.events import Effort
from tests.coach.simulated_class import two_checks

FRIDAY, WEEK = 1_800_000_000_000, 7 * 24 * 3600_000


def adding(*weeks):
    """A pupil who, in each week, got so many sums right and so many wrong."""
    tallies = Tallies()
    for number, (right, wrong) in enumerate(weeks):
        efforts = (Effort(steps=("+",)),) * right + (Effort(steps=("+",), suspects=(0,)),) * wrong
        trial = Trial(target=5, dice=(2, 3), efforts=efforts)
        tallies.add(FRIDAY + number * WEEK, Result(kind="game", finished=True, trials=(trial,)))
    return PupilWork("id", "Ann", tallies, HomeworkDone())


def test_simulated_classes_that_learn_are_told_from_those_that_do_not():
    """Each class is drawn from one stock of simulated pupils, since simulating is the slow part."""
    random, learnt, did_not = Random(0), two_checks(0, 600, 1), two_checks(0, 300, 0)

    def share(trend, pupils):
        return fmean(checks.gain(random.choices(pupils, k=28)).trend == trend for _ in range(500))

    assert checks.least_gain_shown(28) == 1.5
    assert share("up", learnt) >= 0.9
    assert share("unclear", did_not) >= 0.9
    assert fmean(checks.trend_of_one(*pair) != "unclear" for pair in did_not) < 0.05


@pytest.mark.parametrize(("pupils", "t"), [(6, 2.571), (10, 2.262), (30, 2.045)])
def test_the_interval_is_that_of_the_published_t(pupils, t):
    found = checks.gain([(0, 200 * (n % 2)) for n in range(pupils)])
    assert found.most - 100 == pytest.approx(t * 100 / (pupils - 1) ** 0.5, abs=0.3)


def test_few_pupils_are_too_little_and_no_change_is_none():
    assert checks.gain([(0, 9)] * 5).trend == "too_little"
    assert checks.gain([(4, 4)] * 6).trend == "unclear"
    assert checks.gain([(5, 3), (6, 3)] * 3).trend == "down"


@pytest.mark.parametrize(
    ("weeks", "figure"),
    [
        ([(7, 0)], (None, None, "too_little")),
        ([(3, 1), (4, 0)], (88, None, "too_little")),
        ([(3, 4), (20, 0)], (100, None, "too_little")),
        ([(14, 6), (17, 3)], (85, 70, "unclear")),
        ([(6, 14), (1, 30), (9, 1), (10, 0)], (95, 30, "up")),
        ([(19, 1), (8, 12)], (40, 95, "down")),
    ],
)
def test_a_skill_s_figure_follows_the_stated_rule(weeks, figure):
    add, subtract, *_ = class_evidence("5B", [adding(*weeks)], None, None).pupils[0].skills
    assert (add.percent, add.at_first, add.trend) == figure
    assert subtract.percent is None


def test_one_busy_pupil_is_not_the_class():
    pupils = [adding((2, 18), (20, 0)), adding((5, 5)), adding((5, 5))]
    add = class_evidence("5B", pupils, None, None).skills[0]
    assert (add.percent, add.at_first, add.trend) == (75, None, "too_little")


@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("4^3+2=14", "powers"),
        ("4^3+2=67", "powers"),
        ("2+3*4=20", "order"),
        ("2*4+3=12", "multiply"),
    ],
)
def test_a_wrong_answer_counts_against_one_skill(text, skill):
    assert [*verdicts(correct(text).effort)] == [(skill, False)]


def test_a_year_of_weeks_is_kept():
    weeks = adding(*[(1, 0)] * 60).tallies.weeks("UTC")
    assert (len(weeks), max(weeks)) == (WEEKS_KEPT, date(2027, 1, 11) + timedelta(weeks=59))


@pytest.mark.parametrize(
    "zone", ["Pacific/Kiritimati", "Australia/Sydney", "Asia/Kathmandu", "UTC", "Etc/GMT+12"]
)
def test_a_week_begins_at_midnight_on_the_class_s_own_monday(zone):
    midnight = int(datetime(2027, 1, 18, tzinfo=ZoneInfo(zone)).timestamp()) * 1000
    trial = Trial(target=5, dice=(2, 3), efforts=(Effort(steps=("+",)),))
    tallies = Tallies()
    for at in (midnight - WEEK, midnight - 1, midnight, midnight + WEEK // 2, midnight + WEEK - 1):
        tallies.add(at, Result(kind="game", finished=True, trials=(trial,)))
    answers = {monday: sum(week.answers) for monday, week in tallies.weeks(zone).items()}
    assert answers == {date(2027, 1, 11): 2, date(2027, 1, 18): 3}


def test_halves_are_rounded_up_and_nothing_is_minus_zero():
    assert [checks.average(each) for each in ([4, 4, 4, 5], [4] * 13 + [5] * 7)] == [4.3, 4.4]
    assert str(to_tenths(-0.04)) == "0.0"


def test_a_child_s_own_page_has_the_figure_of_the_class_s_table():
    pupil = adding((3, 9), (12, 8))
    [add, *others] = progress(Record(tallies=pupil.tallies), 0).operations
    assert (
        add.percent == class_evidence("5B", [pupil], None, None).pupils[0].skills[0].percent == 60
    )
    assert {each.percent for each in others} == {None}


def test_one_pupil_has_done_better_or_worse_only_by_five_rolls_or_more():
    trends = [
        checks.trend_of_one(first, first + gain)
        for first, gain in ((5, -5), (5, -4), (4, 4), (4, 5))
    ]
    assert trends == ["down", "unclear", "unclear", "up"]
