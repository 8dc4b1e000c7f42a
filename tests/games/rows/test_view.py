"""All that a screen shows of Three in a Row, move by move; and then the results."""

from dicemath.coach.games.rows import OF_ROWS, review_rows
from dicemath.games.kit.protocol import Action, Onlooker
from dicemath.games.kit.seating import Join, Start
from dicemath.games.rows import ROWS, moves
from dicemath.games.rows.settings import Settings
from tests.games.rows.game import ONE_TO_NINE, RowsGame
from tests.games.rows.test_playing import refusal
from tests.shown import Screen, shown


def test_a_game_on_one_board():
    game = RowsGame((ONE_TO_NINE,), turn_seconds=20, hints=(True, False))
    screen = Screen(lambda: game.view(Onlooker.PUBLIC))
    assert shown(game.view(), but="settings") == {
        "phase": "roll",
        "boards": [
            {
                "numbers": [1, 2, 3, 4, 5, 6, 7, 8, 9],
                "marks": [None, None, None, None, None, None, None, None, None],
            },
        ],
        "sides": [
            {"seat": 0, "score": 0, "markers": 50, "saved": 0},
            {"seat": 1, "score": 0, "markers": 50, "saved": 0},
        ],
        "turn": {
            "number": 1, "side": 0, "nth": 1, "why": "turn", "left": 0, "ops": "+-",
            "deadline": 20000, "earned": 0, "mistakes": 0, "tries_left": 3,
        },
        "ends_at": 900000,
    }  # fmt: skip
    game.roll(1, 1, 2)
    assert screen.news() == {
        "phase": "play",
        "turn": {
            "left": 1, "dice": [1, 1, 2], "bonus": "double", "earned": 1, "hints": [0, 1, 2, 3],
        },
    }  # fmt: skip
    game.cover(3, "1+2")
    assert screen.news() == {"turn": {"mistakes": 1, "tries_left": 2}}
    game.wait(5)
    game.cover(0, "2-1")
    assert screen.news() == {
        "phase": "roll",
        "boards": {0: {"marks": [0, None, None, None, None, None, None, None, None]}},
        "sides": {0: {"markers": 49, "may_take_back": True}},
        "turn": {
            "number": 2, "nth": 2, "why": "double", "left": 0, "deadline": 25000, "dice": None,
            "bonus": None, "earned": 0, "mistakes": 0, "tries_left": 3, "hints": None,
        },
        "plays": {
            0: {
                "number": 1, "side": 0, "dice": [1, 1, 2], "square": 0, "makes": 1,
                "equation": "2 − 1", "rows": 0,
            },
        },
    }  # fmt: skip
    game.roll(1, 2, 4).cover(1, "4-2")
    screen.news()
    game.skip(1, 2, 4)
    assert screen.news() == {
        "sides": {1: {"may_take_back": True}}, "turn": {"number": 4, "side": 0},
        "plays": {
            2: {
                "number": 3, "side": 1, "dice": [1, 2, 4], "passed": "passed", "square": 2,
                "makes": 3, "equation": "1 + 2", "rows": 0,
            },
        },
    }  # fmt: skip
    game.do(moves.Propose(what="end"), 1)
    assert screen.news() == {"proposal": {"seat": 1, "what": "end"}}
    game.roll(1, 2, 4)
    screen.news()
    game.cover(2, "1+2")
    assert screen.news() == {
        "phase": "finished",
        "boards": {
            0: {
                "marks": [0, 0, 0, None, None, None, None, None, None],
                "rows": {0: {"side": 0, "cells": [0, 1, 2]}}, "closed": True,
            },
        },
        "sides": {
            0: {"score": 1, "markers": 47, "may_take_back": False}, 1: {"may_take_back": False},
        },
        "turn": None,
        "plays": {
            3: {
                "number": 4, "side": 0, "dice": [1, 2, 4], "square": 2, "makes": 3,
                "equation": "1 + 2", "rows": 1,
            },
        },
        "proposal": None, "ends_at": None, "ending": {"reason": "closed", "winner": 0},
    }  # fmt: skip

    assert shown(ROWS.standing(game.state)) == {
        "status": "finished", "scores": {"0": 1, "1": 0}, "winners": [0], "reason": "closed",
    }  # fmt: skip
    assert [shown(play, but="boards") for play in review_rows(game.state)[2:]] == [
        {
            "seat": 1, "dice": [1, 2, 4], "remark": "missed_block",
            "better": {"square": 2, "number": 3, "equation": "1 + 2"}, "ops": "+-",
        },
        {
            "seat": 0, "dice": [1, 2, 4], "played": {"square": 2, "number": 3, "equation": "1 + 2"},
            "remark": "row", "ops": "+-",
        },
    ]  # fmt: skip
    winner, loser = OF_ROWS.results(game.state).values()
    assert [(r.outcome, r.score, r.stars, r.cut_short) for r in (winner, loser)] == [
        ("won", 1, 8, False), ("lost", 0, 1, False),
    ]  # fmt: skip
    assert [(t.target, t.dice, t.right, len(t.wrong)) for t in winner.trials] == [
        (1, (1, 1, 2), ("2 − 1",), 0), (2, (1, 2, 4), ("4 − 2",), 0), (3, (1, 2, 4), ("1 + 2",), 0),
    ]  # fmt: skip


def test_cards_saved_turns_and_real_dice():
    game = RowsGame(cards="ordered", card_order="*+/-", saved_turns=True, real_dice=True)
    screen = Screen(game.view)
    assert (game.view().cards, game.view().sides[1].card) == ("*+/-", "*")
    game.do(moves.RollDice(faces=(2, 2, 3)))
    game.do(ROWS.due(game.state).move("seed"))
    assert screen.news() == {
        "phase": "play", "sides": {0: {"saved": 1}},
        "turn": {"dice": [2, 2, 3], "bonus": "double", "earned": 1}, "may_retype": True,
    }  # fmt: skip
    game.cover(5, "2*3")
    assert screen.news(but="boards plays") == {
        "phase": "choice", "sides": {0: {"markers": 49, "card": "+", "may_take_back": True}},
        "may_retype": False,
    }  # fmt: skip
    game.do(moves.Spend())
    assert screen.news() == {
        "phase": "roll", "sides": {0: {"saved": 0}},
        "turn": {
            "number": 2, "nth": 2, "why": "saved", "ops": "+", "dice": None, "bonus": None,
            "earned": 0,
        },
    }  # fmt: skip


def test_the_view_has_every_play_since_one_s_own_last_turn():
    game = RowsGame()
    for _ in range(9):
        game.skip()
    assert [play.number for play in game.view().plays] == [3, 4, 5, 6, 7, 8, 9]


def test_what_cannot_be_asked_or_agreed():
    game = RowsGame()
    game.take(0, 0)
    assert refusal(game.do, moves.Agree(), 1) == refusal(game.do, moves.TimeUp()) == "not_now"
    assert refusal(game.do, moves.Propose(what="take_back"), 1) == "not_now"
    game.do(moves.Propose(what="end"), 0)
    assert refusal(game.do, moves.Propose(what="end"), 1) == "not_now"
    assert refusal(game.do, moves.Agree(), 0) == "not_now"
    assert refusal(game.do, moves.Agree(what="take_back"), 1) == "moved_on"
    game.do(moves.Agree(what="end"), 1)
    assert refusal(game.do, moves.Resign(), 0) == "not_now"
    assert [(r.outcome, r.cut_short) for r in OF_ROWS.results(game.state).values()] == [
        ("drew", True)
    ] * 2


def test_a_chosen_side_starts_whatever_the_lot():
    [go_first] = ROWS.opened_by(1)
    for seed in "abcd":
        state = ROWS.start(Settings(boards=1))
        assert ROWS.opener(state) is None
        for move in (Join(seat=0), Join(seat=1), go_first, Start()):
            state = ROWS.replay(state, ROWS.decide(state, Action(move, 0)))
        assert ROWS.due(state).move(seed).layout.first == 1
