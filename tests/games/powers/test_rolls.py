from itertools import product

import pytest

from dicemath import solve
from dicemath.games.forms.models import read
from dicemath.games.powers import POWERS, PRESETS, moves
from dicemath.games.rolls.target_rolls import throws
from tests.games.powers.game import PowersGame, refusal


def dealt(count, **fields):
    settings = read(POWERS.settings, fields)
    return [next(throws(settings, "seed", number)) for number in range(count)]


def test_the_rolling_passes_on_and_nobody_sees_dice_before_they_are_rolled():
    game, rollers = PowersGame(3, real_dice=False), []
    for _ in range(3):
        for phase in ("target", "dice"):
            seen = game.view()
            assert (seen.phase, seen.dice, seen.target is None) == (phase, None, phase == "target")
            assert refusal(game.do, (seen.roller + 1) % 3, moves.RollDice()).code == "not_your_turn"
            game.do(seen.roller, moves.RollDice())
            rollers.append(seen.roller)
        game.passes(0, 1, 2)
        game.do(0, moves.NextPoint())
    assert rollers == [0, 1, 1, 2, 2, 0]


@pytest.mark.parametrize(
    ("preset", "first_rolls"),
    [
        ("powers", [((4, 3), (4, 3, 6)), ((6, 2), (4, 5, 5)), ((4, 3), (3, 3, 4))]),
        ("quick", [((4, 3), (4, 3, 6)), ((6, 2), (4, 5, 5)), ((4, 3), (3, 3, 4))]),
        ("classic", [((4, 10), (1, 5, 3)), ((6, 1), (3, 4, 2)), ((4, 10), (1, 2, 5))]),
        ("junior", [((5, 3), (5, 5, 2)), ((3, 5), (6, 2, 4)), ((4, 4), (1, 2, 5))]),
    ],
)
def test_a_round_code_gives_these_dice_for_good(preset, first_rolls):
    assert dealt(3, code="fox 4821", **PRESETS[preset].settings) == first_rolls


def test_a_round_code_is_shown_only_afterwards():
    game = PowersGame(code="FOX-4821", points_to_win=2)
    for _ in range(2):
        assert game.view(1).settings.code is None
        game.roll().call(0, "49")
        assert game.view(0).settings.code is None
        game.prove(0, "(3+4)^2")
    assert game.view(1).settings.code == "FOX-4821"


@pytest.mark.parametrize(("rolls", "furthest"), [("close", 10), ("exact", 0)])
def test_close_and_exact_rolls(rolls, furthest):
    distances = [solve(dice, b**r).distance for (b, r), dice in dealt(150, rolls=rolls)]
    assert max(distances) == furthest


def test_every_face_comes_up():
    rolls = dealt(300)
    assert {target for target, _ in rolls} == set(product(range(1, 13), (2, 3)))
    assert {face for _, dice in rolls for face in dice} == {2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("settings", "target"),
    [({}, 125), (PRESETS["classic"].settings, 15), (PRESETS["junior"].settings, 8)],
)
def test_kinds_of_target(settings, target):
    assert PowersGame(**settings).roll((5, 3)).view().target == target


def test_a_fixed_target_needs_only_the_scoring_dice():
    game = PowersGame(target="fixed", fixed_target=24, real_dice=False)
    assert (game.state.phase, game.view().target) == ("dice", 24)


def test_only_the_operations_allowed():
    game = PowersGame(**PRESETS["junior"].settings).roll((5, 5))
    assert refusal(game.call, 0, "2×3+4=10").code == "operation_not_allowed"


def test_in_junior_copying_the_target_is_no_call():
    game = PowersGame(**PRESETS["junior"].settings).roll((5, 4))
    assert refusal(game.call, 0, "9").code == "no_result"
    game.call(0, "2+3+4=9")
    assert game.state.scores[0] == 1


def test_lively_rolls_have_something_within_10_and_no_target_of_1():
    rolls = dealt(150, **PRESETS["lively"].settings)
    assert max(solve(dice, b**r).distance for (b, r), dice in rolls) <= 10
    assert min(b**r for (b, r), _ in rolls) == 4
    assert PowersGame(**PRESETS["lively"].settings).roll((1, 2)).view().target == 1
    assert read(POWERS.settings, PRESETS["powers"].settings) == POWERS.settings()


def test_a_game_with_no_code_deals_every_roll_before_any_comes_again():
    game = PowersGame(real_dice=False, target="fixed", scoring_dice=((2, 3),) * 3)
    for _ in range(5):
        game.do(game.state.roller, moves.RollDice())
        game.passes(0, 1)
        game.do(0, moves.NextPoint())
    dice = [tuple(sorted(point.dice)) for point in game.state.past]
    assert len(set(dice[:4])) == 4
    assert dice[4] in dice[:4]


@pytest.mark.parametrize(
    ("faces", "said"), [((13, 2), "Blue die has no 13"), ((7,), "each of the 2")]
)
def test_real_dice_must_be_able_to_show_what_is_typed(faces, said):
    assert said in refusal(PowersGame().do, 0, moves.RollDice(faces=faces)).message


def test_real_dice_that_allow_no_equation_are_rolled_again():
    assert PowersGame(ops="^").roll((7, 2), (6, 6, 6)).view().review.reason == "no_equation"


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"rolls": "exact", "ops": "-", "blue_die": [12]}, "hardly ever hit the target"),
        ({"blue_die": [0], "red_die": [0]}, "0⁰"),
        ({"red_die": [50]}, "over a billion"),
        ({"scoring_dice": [[1]] * 7}, "Scoring dice"),
        ({"points_to_win": 0}, "Points to win"),
        ({"ops": ""}, "at least one operation"),
        ({"code": "4821"}, "like FOX-4821"),
    ],
)
def test_settings_that_cannot_be_played_are_refused_with_the_reason(fields, said):
    assert said in refusal(lambda: POWERS.vet(read(POWERS.settings, fields))).message


def test_a_deal_that_runs_out_of_tries_is_rolled_again(monkeypatch):
    monkeypatch.setattr("dicemath.games.rolls.fresh_rolls.throws", lambda *_: iter(()))
    assert PowersGame(real_dice=False).view().review.reason == "no_equation"


def test_every_roll_of_the_24_game_makes_24_without_powers():
    for target_dice, dice in dealt(20, **PRESETS["24"].settings):
        assert (target_dice, len(dice), solve(dice, 24, "+-*/").distance) == ((), 4, 0)
