import pytest

from dicemath import DiceMathError
from dicemath.coach.games.rows import OF_ROWS
from dicemath.coach.games.squares import advice
from dicemath.games.rows import moves
from tests.games.rows.game import RowsGame


def with_hints():
    return RowsGame(hints=(True, False))


def hinted(game, count=3):
    for nth in range(1, count + 1):
        game.do(moves.AskForHint(nth=nth))
    return advice(game.state, [0])


@pytest.mark.parametrize(
    ("hints", "cover", "made", "efforts"),
    [(0, 5, 1, 1), (1, 5, 1, 1), (2, 5, 1, 0), (3, 5, 0, 0), (3, 2, 1, 1)],
)
@pytest.mark.parametrize("takes_back", [False, True])
def test_what_a_hint_gave_away_is_not_their_own(hints, cover, made, efforts, takes_back):
    game, text = with_hints(), {5: "2+4", 2: "1+2"}[cover]
    game.take(0, 3, 4)
    game.skip()
    assert len(hinted(game.roll(1, 2, 4), hints).hints) == hints
    if takes_back:
        game.do(moves.Pass())
        game.do(moves.Propose(what="take_back"), 0)
        game.do(moves.Agree(), 1)
    game.cover(cover, text)
    game.do(moves.Resign(), 1)
    last = OF_ROWS.results(game.state)[0].trials[2:]
    assert (len(last), sum(len(trial.efforts) for trial in last)) == (made, efforts)


def test_a_winning_square_comes_before_a_block_and_then_how_to_make_it():
    game = with_hints()
    game.take(0, 3, 4)
    game.take(1, 9, 10)
    given = hinted(game.roll(1, 2, 4))
    assert given.points_at == 5
    assert tuple(map(str, given.hints)) == (
        "Go for 6: it makes three in a row.",
        "You need only the 2 and the 4.",
        "2 + 4 = 6",
    )


def test_a_block_that_takes_three_dice():
    game = with_hints()
    game.take(1, 7, 8)
    given = hinted(game.roll(1, 2, 4))
    assert tuple(map(str, given.hints)) == (
        "Go for 7: it blocks their row.",
        "Start with 1 + 2 = 3.",
        "1 + 2 + 4 = 7",
    )


def test_a_roll_with_no_play_says_so():
    game = RowsGame(own_board=(tuple(range(8, 17)),), hints=(True, True))
    given = hinted(game.roll(1, 2, 4))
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
