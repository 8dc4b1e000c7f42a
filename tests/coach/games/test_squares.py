import pytest

from dicemath import DiceMathError
from dicemath.coach.games.squares import advice
from tests.games.rows.game import RowsGame


def with_hints():
    return RowsGame(hints=(True, False))


def test_a_winning_square_comes_before_a_block_and_then_how_to_make_it():
    game = with_hints()
    game.take(0, 3, 4)
    game.take(1, 9, 10)
    given = advice(game.roll(1, 2, 4).state, [0])
    assert given.points_at == 5
    assert tuple(map(str, given.hints)) == (
        "Go for 6: it makes three in a row.",
        "You need only the 2 and the 4.",
        "2 + 4 = 6",
    )


def test_a_block_that_takes_three_dice():
    game = with_hints()
    game.take(1, 7, 8)
    given = advice(game.roll(1, 2, 4).state, [0])
    assert tuple(map(str, given.hints)) == (
        "Go for 7: it blocks their row.",
        "Start with 1 + 2 = 3.",
        "1 + 2 + 4 = 7",
    )


def test_a_roll_with_no_play_says_so():
    game = RowsGame(own_board=(tuple(range(8, 17)),), hints=(True, True))
    given = advice(game.roll(1, 2, 4).state, [0])
    assert (given.points_at, len(given.hints)) == (None, 1)


@pytest.mark.parametrize(
    ("turn", "seats", "code"),
    [(0, [1], "not_now"), (0, [], "not_now"), (1, [1], "no_hints"), (1, [0, 1], "no_hints")],
)
def test_only_the_side_in_play_with_hints_on_gets_any(turn, seats, code):
    game = with_hints()
    if turn:
        game.skip()
    with pytest.raises(DiceMathError) as caught:
        advice(game.roll(1, 2, 4).state, seats)
    assert caught.value.code == code
