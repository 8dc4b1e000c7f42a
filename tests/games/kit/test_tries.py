"""The same wrong answer, sent again, is refused again and costs no try."""

import pytest

from dicemath import DiceMathError
from dicemath.games.powers import moves
from tests.coach.simulated import Go
from tests.games.powers.game import PowersGame, refusal
from tests.games.rows.game import RowsGame

AGAIN = ["2+3+4=10", "2 + 3 + 4 = 10", "２+３+４=１０"] * 2


def test_in_equal_or_better():
    game = PowersGame(mode="equal_or_better").roll()
    assert {refusal(game.call, 0, text).code for text in AGAIN} == {"wrong_result"}
    assert game.view(0).tries_left == 2
    refusal(game.call, 1, AGAIN[0])  # somebody else's wrong answer is new to this player
    refusal(game.call, 0, "2+3+4=11")
    assert [game.view(seat).tries_left for seat in (0, 1)] == [1, 2]


def test_in_three_in_a_row_where_another_number_is_another_answer():
    game = RowsGame().roll(2, 4, 5)
    game.cover(0, "2+4+5")
    for square in (0, 0, 9):  # each shows 1
        assert refusal(game.cover, square, "2+4+5").code == "wrong_result"
    assert game.view().turn.tries_left == 2
    game.cover(1, "2+4+5")
    assert game.view().turn.tries_left == 1


def test_in_practice():
    go = Go().deal(49, (2, 3, 4))
    go.answer(AGAIN[0])
    for text in AGAIN:
        with pytest.raises(DiceMathError, match="doesn't make 10"):
            go.answer(text)
    assert (go.view.phase, len(go.state.turn.corrections)) == ("solving", 1)


def test_a_shared_screen_sees_the_tries_of_whoever_buzzed_and_the_result_who_went_out():
    game = PowersGame(mode="equal_or_better", buzzers=True).roll()
    game.do(0, moves.Buzz())
    for guess, left in ((10, 2), (11, 1), (12, None)):
        refusal(game.call, 0, f"2+3+4={guess}")
        assert game.view().tries_left == left
    game.passes(1)
    assert game.view().review.went_out == (0,)
