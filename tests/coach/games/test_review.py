import pytest

from dicemath.coach.games.powers import review_powers
from dicemath.coach.games.rows import review_rows
from dicemath.games.kit.protocol import Action
from dicemath.games.kit.seating import Join, Start
from dicemath.games.powers import POWERS, moves
from dicemath.games.powers.settings import Settings
from dicemath.games.rolls.target_rolls import solved
from tests.games.rows.game import RowsGame


def point_of(throw, *plays, **rules):
    settings = Settings(points_to_win=1, **rules)
    state = POWERS.start(settings)
    opening = [(0, Join(seat=seat)) for seat in range(3)] + [(0, Start())]
    rolling = [(0, moves.Deal(roll=solved(settings, throw)))]
    rolling += [(0, moves.RollDice()), (1, moves.RollDice())]
    for seat, move in (*opening, *rolling, *plays):
        state = POWERS.replay(state, POWERS.decide(state, Action(move, 0, seat)))
    [point] = review_powers(state)
    return point


def test_each_call_stands_beside_the_best_possible():
    point = point_of(
        ((7, 2), (2, 4, 6)),
        (0, moves.Call(text="38")),
        (1, moves.Call(text="48")),
        (2, moves.Call(text="49")),
        (2, moves.GiveUp()),
        (1, moves.Prove(text="2*4*6")),
    )
    assert (point.best_away, point.best[0].makes, point.scores) == ("1", "48", {0: 0, 1: 1, 2: 0})
    assert [(c.away, c.beside_best, c.failed, c.equation) for c in point.calls] == [
        ("11", "short", False, None),
        ("1", "best", False, "2 × 4 × 6"),
        ("0", "impossible", True, None),
    ]


def test_a_failed_proof_is_explained_against_its_call():
    point = point_of(
        ((3, 2), (2, 3, 4)),
        (0, moves.Call(text="14")),
        (1, moves.Call(text="10")),
        (0, moves.Pass()),
        (2, moves.Pass()),
        (1, moves.Prove(text="4^3-2")),
        (0, moves.Prove(text="2+3*4")),
    )
    [wrong] = point.wrong
    assert (wrong.seat, wrong.stated, wrong.tried.makes) == (1, "10", "62")
    assert str(wrong.advice).startswith("A power isn't times")


@pytest.mark.parametrize(
    ("owner", "cover", "remark", "better"),
    [
        (0, (2, "1+2"), "row", None),
        (0, (4, "1+4"), "missed_win", 2),
        (0, None, "missed_win", 2),
        (1, (2, "1+2"), "block", None),
        (1, (4, "1+4"), "missed_block", 2),
        (1, None, "missed_block", 2),
        (None, (0, "2-1"), "cover", None),
        (None, None, "missed_play", 4),
    ],
)
def test_what_a_turn_of_three_in_a_row_missed(owner, cover, remark, better):
    game = RowsGame()
    if owner is not None:
        game.take(owner, 0, 1)
    if game.turn.side:
        game.skip()
    if cover:
        game.roll(1, 2, 4).cover(*cover)
    else:
        game.skip()
    last = review_rows(game.state)[-1]
    assert (last.remark, last.better and last.better.square) == (remark, better)


def test_a_turn_names_its_process_card():
    game = RowsGame(cards="ordered", card_order="*+/-")
    game.skip()
    [play] = review_rows(game.state)
    assert (play.ops, play.card) == ("*", True)


@pytest.mark.parametrize(
    ("owner", "then", "remarks"),
    [
        (1, (2, "1+2"), ["cover", "block"]),
        (0, (2, "1+2"), ["cover", "row"]),
        (1, (13, "1+4"), ["missed_block", "missed_block"]),
    ],
)
def test_what_is_done_on_the_extra_turn_was_not_missed(owner, then, remarks):
    game = RowsGame()
    game.take(owner, 0, 1)
    if game.turn.side:
        game.skip()
    game.roll(1, 1, 2).cover(9, "2-1")
    assert (game.turn.side, game.turn.nth) == (0, 2)
    game.roll(1, 2, 4).cover(*then)
    assert [play.remark for play in review_rows(game.state)[-2:]] == remarks


def test_a_block_made_after_the_other_side_s_turn_was_missed():
    game = RowsGame()
    game.take(1, 0, 1)
    game.take(0, 9, 2)
    assert review_rows(game.state)[-3].remark == "missed_block"


def test_a_pass_with_no_play_is_no_fault():
    game = RowsGame(own_board=(tuple(range(8, 17)),))
    game.skip()
    assert [play.remark for play in review_rows(game.state)] == ["no_play"]


def test_a_call_as_close_as_the_best_may_still_be_one_that_the_dice_cannot_make():
    passes = [(1, moves.Pass()), (2, moves.Pass())]
    point = point_of(
        ((7, 2), (2, 4, 6)),
        *[(0, moves.Call(text="50")), *passes, (0, moves.GiveUp()), *passes],
    )
    assert [call.beside_best for call in point.calls] == ["impossible"]
