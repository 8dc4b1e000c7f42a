"""Real dice go to somebody else as throws, which their game deals in place of its own."""

from dataclasses import replace

import pytest

from dicemath import DiceMathError
from dicemath.games.clear import again as clear
from dicemath.games.kit.challenge import stacked, unstacked
from dicemath.games.powers import again as powers
from dicemath.games.powers.settings import Settings
from dicemath.games.rows import ROWS, moves
from dicemath.games.rows import again as rows
from tests.games.clear.test_clear import Table
from tests.games.powers.game import PowersGame
from tests.games.rows.game import RowsGame


def rows_on_real_dice():
    game = RowsGame(real_dice=True)
    game.do(moves.RollDice(faces=(1, 2, 4)))
    game.do(ROWS.due(game.state).move("seed"))
    return game


@pytest.mark.parametrize(
    ("game", "real", "ours", "throws"),
    [
        (
            powers,
            lambda: PowersGame().roll(),
            lambda: PowersGame(real_dice=False),
            {"target 0": (7, 2), "dice 0": (2, 3, 4)},
        ),
        (rows, rows_on_real_dice, lambda: RowsGame().roll(1, 2, 4), {"0 0": (1, 2, 4)}),
        (clear, Table, lambda: Table(dice=None), {"dice": (2, 3, 4)}),
    ],
    ids=["powers", "rows", "clear"],
)
def test_only_real_dice_are_sent_and_only_faces_that_they_have_are_taken(game, real, ours, throws):
    assert game.REDEAL.as_dealt(ours().state) == (ours().state.settings, {})
    settings, sent = game.REDEAL.as_dealt(real().state)
    assert (settings, sent) == (ours().state.settings, throws)
    assert unstacked(stacked("seed", sent)) == ("seed", throws)
    game.REDEAL.vet(settings, sent)
    for name, faces in throws.items():
        with pytest.raises(DiceMathError):
            game.REDEAL.vet(settings, sent | {name: (99, *faces[1:])})


def test_powers_takes_target_dice_just_where_its_rules_have_them():
    dice = {"dice 0": (2, 3, 4)}
    powers.REDEAL.vet(Settings(target="fixed"), dice)
    with pytest.raises(DiceMathError):
        powers.REDEAL.vet(Settings(), dice)


def test_a_match_s_throws_go_with_rules_that_anybody_may_choose():
    own = Settings(stage="bases", bot_pace=9, choose_large=True, points_to_win=2)
    state = replace(PowersGame().roll().state, settings=own)
    assert powers.REDEAL.as_dealt(state) == (
        Settings(points_to_win=2), {"target 0": (7, 2), "dice 0": (2, 3, 4)},
    )  # fmt: skip
    assert stacked("seed", {}) == "seed"
