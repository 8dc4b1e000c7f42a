"""All that a screen shows of Clear the Board, move by move; and then the review and results."""

import pytest

from dicemath import DiceMathError
from dicemath.coach.games.clear import OF_CLEAR, clear_advice, review_clear
from dicemath.games.clear import CLEAR, moves
from dicemath.games.kit.protocol import Onlooker
from tests.games.clear.test_clear import Table
from tests.shown import Screen, shown


def refusal(action, *arguments):
    with pytest.raises(DiceMathError) as refused:
        action(*arguments)
    return refused.value.code


def test_two_goes_at_one_roll():
    table = Table(2, numbers=range(1, 13), ops="+-", hints=True)  # they make 1, 3, 5 and 9

    def view():
        return CLEAR.view(table.state, Onlooker.PUBLIC)

    screen = Screen(view)
    assert shown(view(), but="settings") == {
        "phase": "playing", "dice": [2, 3, 4], "most": 4,
        "players": [
            {"seat": 0, "phase": "waiting", "count": 0, "may_be_skipped": True},
            {"seat": 1, "phase": "waiting", "count": 0, "may_be_skipped": True},
        ],
        "may_type_dice": True,
    }  # fmt: skip
    assert table.cross("2+3+4=9") == refusal(clear_advice, table.state, [0]) == "not_now"
    table.wait(2)
    table.play(moves.Begin())
    assert screen.news() == {
        "players": {
            0: {"phase": "playing", "began_at": 2000, "deadline": 62000, "may_be_skipped": False},
        },
        "may_type_dice": False,
    }  # fmt: skip
    for move in (moves.Begin(), moves.Skip(seat=0), moves.TypeDice(faces=(2, 3, 5))):
        assert refusal(table.play, move) == "not_now"
    assert [table.cross(text) for text in ("2+3+4=9", "2+3-4=3", "2+3+4=40")] == [
        None, "wrong_result", "not_on_board",
    ]  # fmt: skip
    assert screen.news() == {"players": {0: {"crossed": [9], "count": 1}}}
    for _ in range(4):
        table.play(moves.AskForHint())
    assert screen.news() == {"players": {0: {"hint": [3, 3]}}}
    assert shown(clear_advice(table.state, [0])) == {
        "hints": ["Try for 3.", "Start with 2 + 4 = 6.", "2 + 4 − 3 = 3"], "points_at": 3,
    }  # fmt: skip
    table.cross(str(clear_advice(table.state, [0]).hints[-1]))
    assert screen.news() == {"players": {0: {"crossed": [9, 3], "hint": None}}}
    table.wait(60)
    assert screen.news() == {"players": {0: {"phase": "done", "deadline": None}}}
    assert table.cross("2+4-3=3") == "not_now"
    table.play(moves.Skip(seat=1))
    assert screen.news() == {
        "phase": "finished", "players": {1: {"phase": "done", "may_be_skipped": False}},
        "winners": [0],
        "easiest": {"1": "2 + 3 − 4", "3": "2 + 4 − 3", "5": "3 + 4 − 2", "9": "2 + 3 + 4"},
    }  # fmt: skip
    assert table.cross("2+4-3=3") == "not_now"

    assert shown(CLEAR.standing(table.state)) == {
        "status": "finished", "scores": {"0": 1, "1": 0}, "winners": [0],
    }  # fmt: skip
    assert shown(review_clear(table.state)[0]) == {
        "seat": 0, "numbers": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], "dice": [2, 3, 4],
        "crossed": {"9": "2 + 3 + 4"},
        "easiest": {"1": "2 + 3 − 4", "3": "2 + 4 − 3", "5": "3 + 4 − 2", "9": "2 + 3 + 4"},
        "wrong": [
            {
                "tried": {"typeset": "2 + 3 − 4", "makes": "1"}, "stated": "3",
                "working": ["2 + 3 = 5", "5 − 4 = 1"],
            },
        ],
    }  # fmt: skip
    first, second = OF_CLEAR.results(table.state).values()
    assert [(r.outcome, r.score, r.stars, r.cut_short) for r in (first, second)] == [
        ("won", 1, 6, False), ("lost", 0, 0, True),
    ]  # fmt: skip
    assert [(t.target, t.dice, t.right, len(t.wrong)) for t in first.trials] == [
        (None, (2, 3, 4), (), 1), (9, (2, 3, 4), ("2 + 3 + 4",), 0),
    ]  # fmt: skip


def test_a_game_without_hints_gives_none_and_real_dice_with_two_ones_are_rolled_again():
    table = Table()
    assert refusal(table.play, moves.TypeDice(faces=(1, 1, 6))) == "bad_dice"
    table.play(moves.TypeDice(faces=(1, 5, 6)))
    table.wait(0)
    table.play(moves.Begin())
    assert refusal(table.play, moves.AskForHint()) == "no_hints"
    assert CLEAR.view(table.state, 0).dice == (1, 5, 6)
