import hashlib
from collections import Counter
from itertools import combinations_with_replacement

import pytest

from dicemath.games.forms.models import read
from dicemath.games.rolls import chosen_rolls, fresh_rolls
from dicemath.games.rolls.board_rolls import BoardSettings
from dicemath.games.rolls.chosen_rolls import ChosenRolls, deal, grade, vet
from dicemath.games.rolls.target_rolls import RollSettings, solved, throws
from dicemath.solver import solve
from dicemath.solver.difficulty import band
from dicemath.words.errors import DiceMathError
from tests.maths.examples import refusal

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


ONLY_EASY = {
    "target": "fixed",
    "fixed_target": 9,
    "ops": "+",
    "scoring_dice": [(2, 3), (3,), (4, 5)],
}
ONLY_MEDIUM = {"targets": (100,), "ops": "+-*", "scoring_dice": [(4,), (5,), (5,)]}
ONLY_HARD = {"targets": (1297,), "scoring_dice": [(2,), (2,), (6,)]}


@pytest.mark.parametrize("wanted", ["easy", "medium", "hard"])
@pytest.mark.parametrize(
    ("dice", "has"), [(ONLY_EASY, "easy"), (ONLY_MEDIUM, "medium"), (ONLY_HARD, "hard")]
)
def test_dice_with_rolls_of_one_grade_alone_deal_those_whatever_is_wanted(dice, has, wanted):
    settings = ChosenRolls(**dice, difficulty=wanted)
    roll = deal(settings, "seed", 0)
    assert grade(roll.dice, roll.target, settings.rules) == has
    assert chosen_rolls._nearest_level(settings, (settings.targets or [None])[0]).difficulty == has


def test_a_roll_that_stands_in_for_a_harder_one_is_the_hardest_of_several():
    def total(difficulty):
        settings = ChosenRolls(target="sum", ops="+-", rolls="exact", difficulty=difficulty)
        return sum(deal(settings, "seed", number).target for number in range(8))

    assert total("easy") < total("hard")


def test_the_seed_decides_the_order_of_chosen_targets_and_the_dice_that_show_them():
    settings = ChosenRolls(targets=(25, 49, 64))
    rolls = [deal(settings, seed, 0, 1) for seed in "abcdefghijklmnop"]
    assert {roll.target_dice for roll in rolls} == {(5, 2), (7, 2), (8, 2), (4, 3)}
    assert {len(roll.ways) for roll in rolls} == {1}
    assert chosen_rolls.dealt_question(settings, "a", 0) == (
        rolls[0].target, tuple(sorted(rolls[0].dice)),
    )  # fmt: skip


@pytest.mark.parametrize(
    ("aim", "said"),
    [
        ({"target": "fixed", "fixed_target": 99}, "exact rolls. Change"),
        ({"targets": (99,)}, "exact rolls for the target 99. Change"),
    ],
)
def test_a_deal_that_was_never_vetted_is_refused_too(aim, said):
    settings = ChosenRolls(**aim, ops="+", rolls="exact", difficulty="easy")
    refused = refusal(deal, settings, "seed", 0)
    assert refused.code == "unplayable" and said in refused.message


@pytest.mark.parametrize(
    ("count", "ops", "whole", "can"),
    [
        *[(5, "+-*/^", False, True), (6, "+-*", False, True), (6, "+-*/", True, True)],
        *[(6, "+-*/", False, False), (6, "+^", True, False)],
    ],
)
def test_which_dice_can_have_a_difficulty(count, ops, whole, can):
    settings = ChosenRolls(scoring_dice=[(2, 3)] * count, ops=ops, whole=whole, difficulty="easy")
    assert chosen_rolls.can_be_graded(settings) == can
    if not can:
        refused = refusal(deal, settings, "seed", 0)
        assert (refused.code, refused.field) == ("bad_input", "difficulty")


def test_a_roll_is_asked_again_only_when_no_other_is_left():
    settings, old, new = RollSettings(), ((2, 2), (4, 3, 2)), ((3, 2), (2, 3, 4))
    asked = frozenset({(4, (2, 3, 4))})
    assert [*fresh_rolls.unasked(settings, [old, new, old], asked)] == [new]
    assert [*fresh_rolls.unasked(settings, [old] * 200 + [new], asked)] == [new]
    assert [*fresh_rolls.unasked(settings, [old] * 201 + [new], asked)] == [old] * 200


def test_a_game_remembers_its_last_29_rolls_and_a_code_starts_afresh_every_30():
    roll = solved(RollSettings(), ((2, 2), (4, 3, 2)), 1)
    played = [roll.model_copy(update={"target": n}) for n in range(40)]
    assert fresh_rolls.questions_of(played) == {(n, (2, 3, 4)) for n in range(11, 40)}

    def dealer(settings, seed, number, asked):
        return number, ()

    coded = RollSettings(code="WOLF-4821")
    asked = [fresh_rolls.asked_before(dealer, coded, n, frozenset()) for n in (29, 30, 32)]
    assert asked == [{(n, ()) for n in range(29)}, set(), {(30, ()), (31, ())}]


@pytest.mark.parametrize(
    ("model", "fields", "field"),
    [
        (RollSettings, {"blue_die": [1000], "red_die": [4]}, "red_die"),
        (RollSettings, {"target": "range", "lowest_target": 101}, "highest_target"),
        (BoardSettings, {"numbers": [1, 2, 2]}, "numbers"),
    ],
)
def test_settings_that_cannot_be_point_at_their_field(model, fields, field):
    refused = refusal(read, model, fields)
    assert (refused.code, refused.field) == ("bad_input", field)
