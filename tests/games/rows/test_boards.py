from fractions import Fraction
from itertools import combinations, combinations_with_replacement, product

import pytest

from dicemath.games.forms.models import read
from dicemath.games.rows.boards import cautions, draw_board, draw_cards, numbers_on, vet
from dicemath.games.rows.odds import impossible, odds
from dicemath.games.rows.rolls import throw
from dicemath.games.rows.settings import PRESETS, Settings
from dicemath.maths.rules import Rules
from dicemath.solver import whole_values
from dicemath.words.errors import DiceMathError

EASY, ADVANCED = (Settings(**PRESETS[name].settings) for name in ("easy", "advanced"))


def coded(settings, **changes):
    return settings.model_copy(update={"code": "FOX-4821", **changes})


def test_a_code_fixes_the_boards_for_good():
    """Printed sheets rest on these. If this fails, mend the code, not the test."""
    assert draw_board(coded(EASY), "any seed") == (
        (6, 1, 3, 4, 11, 2, 8, 5, 9),
        (2, 5, 6, 8, 10, 3, 4, 9, 7),
        (2, 1, 6, 8, 10, 7, 5, 3, 9),
        (6, 8, 3, 4, 10, 2, 5, 7, 9),
        (10, 8, 9, 5, 12, 2, 7, 4, 3),
        (1, 7, 4, 3, 11, 10, 2, 8, 5),
        (1, 5, 8, 10, 12, 2, 11, 6, 7),
        (8, 3, 7, 9, 11, 5, 2, 4, 1),
        (2, 3, 6, 1, 11, 8, 10, 7, 5),
    )
    assert draw_board(coded(ADVANCED), "any seed") == (
        (24, 6, 40, 2, 45, 9, 1, 7, 18),
        (15, 20, 13, 1, 72, 22, 19, 6, 4),
        (8, 20, 19, 13, 32, 5, 12, 48, 10),
        (6, 5, 48, 19, 35, 24, 14, 9, 21),
        (33, 72, 7, 18, 45, 60, 19, 9, 36),
        (11, 9, 2, 13, 45, 1, 60, 25, 14),
        (13, 18, 36, 2, 30, 15, 22, 11, 16),
        (14, 15, 80, 3, 90, 9, 12, 16, 21),
        (14, 3, 7, 18, 32, 2, 5, 15, 48),
    )
    assert draw_board(coded(EASY, boards=1), "any seed") == ((1, 10, 5, 8, 11, 6, 3, 7, 2),)
    mixed = coded(EASY, boards=1, dice=(6, 8, 12, 20), cards="shuffled")
    assert draw_board(mixed, "any seed") == ((1, 4, 9, 7, 11, 5, 8, 6, 2),)
    assert draw_cards(mixed, "any seed") == "-/+*"


def test_a_code_fixes_each_sides_dice_for_good():
    rolls = [throw(coded(ADVANCED), "any seed", side, n) for side in (0, 1) for n in (0, 1)]
    assert rolls == [(7, 11, 2), (1, 1, 5), (1, 6, 4), (12, 7, 5)]


def test_without_a_code_the_seed_decides():
    assert draw_board(EASY, "a") == draw_board(EASY, "a") != draw_board(EASY, "b")


@pytest.mark.parametrize(("settings", "always"), [(EASY, {1, 6, 11}), (ADVANCED, {16, 24, 32, 36})])
def test_standard_boards_hold_the_worked_examples_and_no_repeats(settings, always):
    for seed in range(30):
        board = draw_board(settings, str(seed))
        assert always <= numbers_on(board)
        assert [len(set(small)) for small in board] == [9] * 9
        assert min(odds(settings)[number] for number in numbers_on(board)) >= Fraction(1, 8)


def test_squares_and_cubes_stop_at_the_cube_of_six():
    settings = Settings(**PRESETS["powers"].settings)
    drawn = [numbers_on(draw_board(settings, str(seed))) for seed in range(30)]
    assert max(map(max, drawn)) == 216


def test_numbers_repeat_evenly_where_fewer_than_nine_suit():
    for small in draw_board(Settings(dice=(4, 4, 4), ops="-"), "seed"):
        assert set(small) == {1, 2, 3, 4, 5, 6}
        assert max(map(small.count, small)) == 2


def test_odds_are_exact_for_three_dice():
    # By hand: 18 needs 6-6-6; 17 needs 6-6-5 in any order.
    assert (odds(EASY)[18], odds(EASY)[17]) == (Fraction(1, 216), Fraction(3, 216))
    assert 19 not in odds(EASY)
    sums = Settings(dice=(4, 6, 8), ops="+")
    makes_nine = sum(9 in (a + b, a + c, b + c, a + b + c) for a, b, c in product(*sums.faces))
    assert odds(sums)[9] == Fraction(makes_nine, 4 * 6 * 8)


def test_odds_under_cards_are_the_mean_of_the_four():
    each = [odds(Settings(ops=op)).get(12, 0) for op in "+-*/"]
    assert odds(Settings(cards="ordered"))[12] == sum(each) / 4


@pytest.mark.parametrize("ops", ["+-", "*", "+-*/"])
def test_four_dice_against_every_roll(ops):
    settings = Settings(dice=(4, 4, 4, 6), ops=ops)
    made = [whole_values(roll, Rules(ops, "some")) for roll in product(*settings.faces)]
    for number, bound in odds(settings).items():
        assert bound <= Fraction(sum(number in each for each in made), len(made))
    assert impossible(settings, range(1, 500)) == set(range(1, 500)).difference(*made)


def test_no_number_is_called_impossible_without_proof():
    assert not impossible(Settings(dice=(20,) * 5, ops="+-*/"), [9973])


def test_every_choice_of_dice_and_operations_gives_a_board_or_a_reason():
    op_sets = ["".join(ops) for size in (1, 2, 5) for ops in combinations("+-*/^", size)]
    dice_sets = [*combinations_with_replacement((4, 12), 3), (4, 6, 8, 10, 12), (6, 6, 20)]
    for dice, ops in product(dice_sets, op_sets):
        settings = Settings(dice=dice, ops=ops, boards=4)
        vet(settings)
        assert not impossible(settings, numbers_on(draw_board(settings, "seed")))
    with pytest.raises(DiceMathError, match="too few numbers"):
        vet(Settings(dice=(20, 20, 20), ops="^"))


def test_an_own_board_is_played_as_it_is_and_sets_the_size():
    board = (tuple(range(1, 10)),) * 4
    settings = coded(Settings(own_board=board))
    assert (settings.boards, draw_board(settings, "seed")) == (4, board)


def test_an_own_board_that_no_roll_can_play_is_refused():
    with pytest.raises(DiceMathError, match="no number on your board"):
        vet(Settings(own_board=(tuple(range(20, 29)),)))
    vet(Settings(own_board=(tuple(range(18, 27)),)))


def test_cautions_name_numbers_that_are_never_or_hardly_made():
    board = ((1, 2, 3, 4, 5, 17, 18, 19, 40),)
    assert [*map(str, cautions(EASY, board))] == [
        "These dice and operations can never make 19 or 40.",
        "Hardly any roll (under 1 in 20) can make 17 or 18.",
    ]
    assert [*map(str, cautions(Settings(dice=(6,) * 5), board))] == [
        "These dice and operations can never make 40."
    ]
    assert cautions(EASY, draw_board(EASY, "seed")) == []


@pytest.mark.parametrize(
    "fields",
    [
        {"dice": [6, 6]},
        {"dice": [6] * 6},
        {"dice": [6, 6, 7]},
        {"ops": ""},
        {"card_order": "++*/"},
        {"boards": 2},
        {"own_board": []},
        {"own_board": [[1] * 8]},
        {"own_board": [[1] * 9] * 2},
        {"own_board": [[0] * 9]},
    ],
)
def test_bad_settings_are_refused(fields):
    with pytest.raises(DiceMathError):
        read(Settings, fields)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("biggest", [20, 35])
def test_no_number_is_over_the_biggest(preset, biggest):
    settings = Settings(**{**PRESETS[preset].settings, "boards": 9, "biggest": biggest})
    assert max(numbers_on(draw_board(settings, "seed"))) <= biggest


def test_dice_that_make_nothing_so_small_are_refused():
    with pytest.raises(DiceMathError, match="too few numbers"):
        vet(Settings(own_dice=((7,) * 6,) * 3, ops="*", biggest=20))
