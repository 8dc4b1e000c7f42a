from urllib.parse import parse_qsl

import pytest

from dicemath.games.classroom import CLASSROOM
from dicemath.games.kit.links import link_to, settings_in
from dicemath.games.powers import POWERS
from dicemath.games.rows import ROWS
from dicemath.words import DiceMathError

UNUSUAL = [
    *(
        (game, preset.settings)
        for game in (POWERS, ROWS, CLASSROOM)
        for preset in game.presets.values()
    ),
    (POWERS, {"call_seconds": None, "show_target": False, "head_starts": (0, 5)}),
    (ROWS, {"own_board": ((9, 1, 2, 3, 4, 4, 7, 8, 6),), "hints": (True, False)}),
]


@pytest.mark.parametrize(("game", "rules"), UNUSUAL)
def test_a_link_gives_back_the_rules_that_it_was_made_from(game, rules):
    settings = game.settings(**rules, code="FOX-4821")
    query = link_to([game], dict(settings)).partition("?")[2]
    assert settings_in(dict(parse_qsl(query, keep_blank_values=True)), game.settings) == settings


def test_a_printed_link_is_spelt_so_for_good():
    rules = {"ops": "+-", "red_die": (1, 2, 3, 5), "scoring_dice": ((1, 2),) * 3, "rolls": "any"}
    assert link_to([POWERS, CLASSROOM], rules) == (
        "play/powers,classroom?ops=%2B-&red_die=1-3.5&scoring_dice=1.2_1.2_1.2&rolls=any"
    )


@pytest.mark.parametrize("faces", ["x", "6-1", "1-" + "9" * 30, "1..2"])
def test_a_damaged_link_says_so(faces):
    with pytest.raises(DiceMathError, match="link is damaged"):
        settings_in({"blue_die": faces}, POWERS.settings)


def test_a_link_for_two_games_leaves_out_what_is_usual_in_the_one_that_has_it():
    assert link_to([POWERS, ROWS], {"points_to_win": 4, "boards": 4}) == "play/powers,rows?boards=4"
