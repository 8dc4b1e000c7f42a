"""Rolls that are typed in, and typed in again."""

import pytest

from dicemath.games.powers import moves as powers
from dicemath.games.rows import ROWS
from dicemath.games.rows import moves as rows
from tests.games.powers.game import PowersGame, refusal
from tests.games.rows.game import RowsGame


def test_an_ordinary_die_s_1_is_a_scoring_die_in_powers():
    game = PowersGame().roll((2, 3), (1, 3, 4))
    game.call(0, "8")
    game.prove(0, "1+3+4")
    assert game.state.scores == {0: 1, 1: 0}


def test_a_face_that_cannot_be_is_refused_by_its_die_s_name_with_a_way_on():
    said = refusal(PowersGame().roll, (7, 5)).message
    assert said == "Red die has no 5. Its faces are 2, 3. Check it, or roll it again."
    assert refusal(PowersGame().roll, (7, 2), (2, 33, 4)).message.startswith("Die 2 has no 33.")


@pytest.mark.parametrize("call", [None, "48", "49"])
def test_a_retyped_point_of_powers_starts_again(call):
    game = PowersGame()
    fresh = game.view()
    game.roll()
    if call:
        game.call(0, call)
    assert game.view().may_retype
    game.do(1, powers.Retype())
    assert game.view() == fresh
    assert refusal(game.do, 1, powers.Retype()).code == "not_now"
    assert game.roll((6, 2), (2, 3, 6)).view().target == 36


def test_the_target_dice_alone_can_be_retyped():
    game = PowersGame()
    game.do(0, powers.RollDice(faces=(7, 3)))
    game.do(0, powers.Retype())
    assert game.view().phase == "target"


def test_neither_a_finished_point_nor_the_app_s_own_dice_can_be_retyped():
    game = PowersGame().roll()
    game.passes(0, 1)
    assert refusal(game.do, 0, powers.Retype()).code == "not_now"
    dealt = PowersGame(real_dice=False)
    dealt.do(0, powers.RollDice())
    assert refusal(dealt.do, 0, powers.Retype()).code == "not_now"
    assert refusal(RowsGame().roll(1, 2, 4).do, rows.Retype()).code == "not_now"


def type_in(game, *faces):
    game.do(rows.RollDice(faces=faces))
    game.do(ROWS.due(game.state).move("seed"))


@pytest.mark.parametrize("saved_turns", [False, True])
def test_a_retyped_roll_in_rows_gives_back_its_extra_turns_and_its_card(saved_turns):
    game = RowsGame(real_dice=True, saved_turns=saved_turns, cards="ordered")
    before = game.state
    type_in(game, 2, 2, 2)
    game.do(rows.Retype(), seat=1)
    assert game.state == before
    assert refusal(game.do, rows.Retype()).code == "not_now"


def test_a_roll_that_was_played_can_be_taken_back_and_then_retyped():
    game = RowsGame(real_dice=True)
    type_in(game, 1, 2, 4)
    game.cover(2, "1+2")
    game.do(rows.Propose(what="take_back"), seat=0)
    game.do(rows.Agree(), seat=1)
    game.do(rows.Retype())
    type_in(game, 1, 3, 6)
    assert game.view().turn.dice == (1, 3, 6)
