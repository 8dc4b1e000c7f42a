from datetime import date, timedelta
from itertools import product

import pytest

from dicemath.games.curriculum import daily
from dicemath.games.curriculum.daily import LEVELS, daily_roll
from dicemath.games.curriculum.topics import TOPICS
from dicemath.solver import Solution, solve
from tests.games.rolls.test_round_codes import digest

# People compare these across servers and releases, so none may ever change.
FROZEN = [
    ("2026-01-01", "sums", (8, 2), 10, (1, 7, 8, 10), 2),
    ("2026-01-01", "tables", (3, 4), 12, (2, 3, 9, 10), 3),
    ("2026-01-01", "powers", (7, 2), 49, (4, 5, 7, 11), 3),
    ("2026-12-25", "sums", (2, 10), 12, (2, 3, 5, 12), 2),
    ("2026-12-25", "tables", (9, 9), 81, (2, 7, 9, 10), 3),
    ("2026-12-25", "powers", (7, 3), 343, (2, 6, 7, 8), 4),
    ("2028-02-29", "sums", (1, 2), 3, (3, 5, 6, 11), 2),
    ("2028-02-29", "tables", (7, 5), 35, (2, 5, 8, 9), 4),
    ("2028-02-29", "powers", (7, 3), 343, (3, 6, 9, 10), 2),
    ("2040-07-04", "sums", (5, 1), 6, (1, 2, 3, 6), 2),
    ("2040-07-04", "tables", (6, 5), 30, (2, 3, 4, 8), 5),
    ("2040-07-04", "powers", (10, 3), 1000, (2, 9, 10, 11), 4),
]
MONTH = [date(2027, 3, 1) + timedelta(days) for days in range(31)]


def dealt(day, level):
    roll = daily_roll.__wrapped__(date.fromisoformat(day), level)
    return day, level, roll.target_dice, roll.target, roll.dice, roll.ways


def test_these_days_deal_these_rolls_for_good():
    assert [dealt(day, level) for day, level, *_ in FROZEN] == FROZEN


def test_the_solver_s_order_and_difficulty_play_no_part(monkeypatch):
    def backwards(*args, **options):
        found = solve(*args, **options)
        return Solution(found.distance, found.ways[::-1], found.complete)

    monkeypatch.setattr(daily, "solve", backwards)
    monkeypatch.delattr(Solution, "difficulty")
    assert [dealt(day, level) for day, level, *_ in FROZEN] == FROZEN


@pytest.mark.parametrize("level", LEVELS)
def test_practice_judges_a_level_by_the_operations_that_it_was_dealt_for(level):
    rolls = TOPICS[level].rolls
    assert (LEVELS[level].ops, LEVELS[level].kind) == (rolls.ops, rolls.target)


def test_an_easy_roll_has_a_way_for_each_choice_of_signs_that_hits():
    for day in MONTH:
        roll = daily_roll(day, "sums")
        totals = [sum(signed) for signed in product(*((face, -face) for face in roll.dice))]
        assert totals.count(roll.target) == roll.ways >= 2


@pytest.mark.parametrize(("level", "sign"), [("tables", "*"), ("powers", "^")])
def test_a_harder_level_needs_its_own_operation_and_has_other_ways(level, sign):
    for day in MONTH:
        roll = daily_roll(day, level)
        found = solve(roll.dice, roll.target, LEVELS[level].ops)
        assert found.distance <= 1 and 2 <= len(found.ways) == roll.ways <= 5
        assert all(sign in str(way) for way in found.ways)


@pytest.mark.parametrize(
    ("level", "released"),
    [("sums", "0c10d22373aa5cfc"), ("tables", "9fd857325c58008a"), ("powers", "a24e65421f45d84a")],
)
def test_a_month_has_the_rolls_that_the_last_release_dealt(level, released):
    rolls = [daily_roll(day, level) for day in MONTH]
    assert digest([(roll.target_dice, roll.dice, roll.ways) for roll in rolls]) == released
