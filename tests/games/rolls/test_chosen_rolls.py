import hashlib
from collections import Counter
from itertools import combinations_with_replacement

import pytest

from dicemath.games.rolls.chosen_rolls import ChosenRolls, deal, grade, vet
from dicemath.games.rolls.target_rolls import RollSettings, solved, throws
from dicemath.solver import solve
from dicemath.solver.difficulty import band
from dicemath.words.errors import DiceMathError

OPS = "+-*/^"


@pytest.mark.parametrize("rolls", ["any", "close", "exact"])
def test_with_nothing_chosen_it_is_the_roll_of_powers(rolls):
    plain = RollSettings(rolls=rolls, code="FOX-4821")
    chosen = ChosenRolls(rolls=rolls, code="FOX-4821")
    for number in range(10):
        assert deal(chosen, "one", number) == solved(plain, next(throws(plain, "other", number)))


# Sheets printed with this code are out there: these rolls can never change.
@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({"difficulty": "easy"}, [((3, 3), 27, (6, 6, 4)), ((2, 2), 4, (3, 5, 3))]),
        ({"difficulty": "medium"}, [((4, 3), 64, (4, 3, 6)), ((6, 2), 36, (4, 5, 5))]),
        ({"difficulty": "hard"}, [((11, 2), 121, (4, 4, 2)), ((6, 3), 216, (3, 2, 3))]),
        ({"targets": (64, 49, 50)}, [((), 50, (6, 6, 4)), ((8, 2), 64, (4, 4, 4))]),
        ({"targets": (50, 49, 64, 49)}, [((), 50, (6, 6, 4)), ((8, 2), 64, (4, 4, 4))]),
    ],
)
def test_a_round_code_fixes_the_rolls_for_good(chosen, expected):
    settings = ChosenRolls(code="FOX-4821", rolls="close", **chosen)
    dealt = [deal(settings, "ignored", number) for number in range(2)]
    assert [(roll.target_dice, roll.target, roll.dice) for roll in dealt] == expected


def test_the_grade_of_every_standard_roll_is_fixed_for_good():
    grades = "".join(
        grade(dice, base**exponent, OPS)[0]
        for dice in combinations_with_replacement(range(2, 7), 3)
        for base in range(1, 13)
        for exponent in (2, 3)
    )
    assert Counter(grades) == {"e": 245, "m": 231, "h": 364}
    assert hashlib.sha256(grades.encode()).hexdigest().startswith("9e6565da05cbe594")


@pytest.mark.parametrize(("difficulty", "opposite"), [("easy", "hard"), ("hard", "easy")])
def test_a_grade_seldom_contradicts_the_solver_s_finer_estimate(difficulty, opposite):
    settings = ChosenRolls(rolls="close", difficulty=difficulty)
    rolls = [deal(settings, "seed", number) for number in range(60)]
    bands = Counter(band(solve(roll.dice, roll.target).difficulty) for roll in rolls)
    assert bands[difficulty] > 30
    assert bands[opposite] <= 2


def test_every_chosen_target_comes_up_before_any_comes_again():
    settings = ChosenRolls(rolls="exact", targets=(25, 1331, 30))
    rolls = [deal(settings, "seed", number) for number in range(6)]
    assert {r.target for r in rolls[:3]} == {r.target for r in rolls[3:]} == {25, 30, 1331}
    assert {r.target: r.target_dice for r in rolls} == {25: (5, 2), 30: (), 1331: (11, 3)}
    assert all(roll.best == 0 for roll in rolls)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"targets": (25, 9973), "rolls": "exact"}, "exact rolls for the target 9973"),
        ({"targets": (9973,), "rolls": "close", "ops": "+", "difficulty": "hard"}, "close rolls"),
    ],
)
def test_settings_that_cannot_be_dealt_are_refused_by_name(fields, words):
    with pytest.raises(DiceMathError, match=words):
        vet(ChosenRolls(**fields))


def test_dice_that_need_a_power_to_make_anything_can_be_graded():
    assert grade((0, 0, 2), 1, "/^") in ("easy", "medium", "hard")
    assert grade((2, 3, 4), 9, "+-") == "easy"


def test_a_level_has_no_power_of_1_unless_that_target_is_chosen():
    easy = ChosenRolls(rolls="close", difficulty="easy")
    assert 1 not in {deal(easy, "seed", number, 1).target for number in range(30)}
    assert deal(easy.model_copy(update={"targets": (1,)}), "seed", 0).target == 1
