from fractions import Fraction

import pytest

from dicemath.bots import rows_search as search
from dicemath.bots.protocol import BotContext
from dicemath.bots.rows import BOT
from dicemath.games.kit.protocol import Mistake
from dicemath.games.rows import ROWS, moves
from dicemath.games.rows.odds import odds
from dicemath.games.rows.settings import Settings
from tests.games.rows.game import ADVANCED, ONE_TO_NINE, RowsGame

PIP, DOT, MAX = LEVELS = (1, 2, 3)


def plan(game, level, seat=None, seed="seed"):
    seat = game.turn.side if seat is None else seat
    return BOT.think(game.view(seat), BotContext(seat, level, seed, game.now))


def played_out(game, levels, seed):
    while not game.state.ending:
        due = ROWS.due(game.state)
        if due and callable(due.move):
            game.do(due.move(seed))
        else:
            game.do(plan(game, levels[game.turn.side], seed=seed).move)
    return game


@pytest.mark.parametrize(
    "settings",
    [
        {},
        ADVANCED,
        {"cards": "shuffled", "saved_turns": True, "strict": True},
        {"dice": (4, 6, 8, 10), "ops": "+-*/^", "every_row": True},
    ],
)
def test_bots_play_whole_games_without_a_mistake(settings):
    for levels in ((PIP, MAX), (DOT, DOT)):
        game = played_out(RowsGame(None, boards=4, **settings), levels, "seed")
        assert not any(isinstance(event, Mistake) for event in game.log)
        assert not any(getattr(event, "missed", None) for event in game.log)


def test_the_strongest_beats_the_weakest():
    games = [played_out(RowsGame(None), (PIP, MAX), str(seed)) for seed in range(20)]
    assert sum(game.state.ending.winner == 1 for game in games) >= 15


@pytest.mark.parametrize("threatener", [0, 1])
def test_the_strongest_completes_its_row_or_blocks_the_others(threatener):
    game = RowsGame()
    game.take(threatener, 9, 10)
    if game.turn.side == 1:
        game.skip()
    assert plan(game.roll(1, 2, 4), MAX).move.square == 11


def test_weaker_bots_overlook_a_block_more_often():
    game = RowsGame()
    game.take(0, 9, 10)
    game.roll(1, 2, 4)
    pip, dot = (
        sum(plan(game, level, seed=str(seed)).move.square == 11 for seed in range(60))
        for level in (PIP, DOT)
    )
    assert 0 < pip < 30 < dot < 60


@pytest.mark.parametrize("board", [0, 1])
def test_of_two_threats_the_strongest_blocks_the_likelier(board):
    smalls = [(1, 3, 12, 4, 5, 6, 7, 8, 9), (1, 3, 2, 4, 5, 6, 7, 8, 9)][:: 1 if board else -1]
    game = RowsGame((*smalls, ONE_TO_NINE, ONE_TO_NINE))
    game.take(0, 0, 1, 9, 10)
    # The roll makes both 2 and 12, but the other side is far likelier to roll a 2.
    assert plan(game.roll(3, 4, 5), MAX).move.square == 9 * board + 2


def test_the_look_aheads_odds_are_the_true_ones():
    roll = search.chances(Settings().faces, "+-")
    masks = {n: Fraction(bits.bit_count(), roll.rolls) for n, bits in roll.makes.items()}
    assert masks == odds(Settings())
    # Three rolls make 17, and one other makes 18.
    choices = [search.Option(gain, 0, number, None) for gain, number in ((1, 17), (2, 18))]
    assert search.expected_gain(choices, roll) == pytest.approx((3 * 1 + 1 * 2) / 216)


@pytest.mark.parametrize("level", [DOT, MAX])
def test_a_saved_turn_is_kept_until_it_matters(level):
    game = RowsGame(saved_turns=True)
    game.skip(2, 2, 5)
    assert plan(game, level).move == moves.HandOver()
    assert plan(game, PIP).move == moves.Spend()
    game.do(moves.HandOver())
    for square in (0, 1):
        game.take(0, square)
        if square == 0:
            game.do(moves.HandOver())
    assert plan(game, level).move == moves.Spend()


def test_saved_turns_are_spent_before_the_clock_runs_out():
    game = RowsGame(saved_turns=True)
    game.wait(14 * 60 + 30)
    game.skip(2, 2, 5)
    assert plan(game, MAX).move == moves.Spend()


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_always_agrees_to_a_take_back_but_not_to_stopping_while_behind(level):
    game = RowsGame()
    game.do(moves.Propose(what="end"), 0)
    assert plan(game, level, seat=1).move == moves.Agree()
    game.take(0, 0, 1, 2)
    game.do(moves.Propose(what="end"), 0)
    assert plan(game, level, seat=1).move == moves.Disagree()
    game.do(moves.Disagree(), 1)
    game.do(moves.Propose(what="take_back"), 0)
    assert plan(game, level, seat=1).move == moves.Agree()


def test_a_bot_waits_for_its_turn_and_for_real_dice():
    assert plan(RowsGame(), MAX, seat=1) is None
    assert plan(RowsGame(real_dice=True), MAX) is None


def test_a_bot_keeps_to_the_clock_and_the_strongest_to_a_second():
    game = RowsGame(turn_seconds=3).roll(1, 2, 4)
    game.wait(2)
    assert plan(game, PIP).at < game.turn.deadline
    assert plan(RowsGame().roll(1, 2, 4), MAX).at < 1000
