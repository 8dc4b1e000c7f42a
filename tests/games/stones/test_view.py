"""All that a screen shows of Stepping Stones, move by move; and then the review and results."""

import pytest

from dicemath.coach.games.stones import OF_STONES, review_stones
from dicemath.games.stones import STONES
from dicemath.games.stones import events as ev
from dicemath.games.stones.settings import Settings
from dicemath.words import DiceMathError
from tests.games.stones.test_stones import Table
from tests.shown import Screen, shown


def refusal(table, move, seat):
    with pytest.raises(DiceMathError) as refused:
        table.do(move, seat)
    return refused.value.code


def test_a_short_game():
    table = Table(steps=5, code="WOLF-4821")
    screen, moments = Screen(table.view), {STONES.moment(table.state)}
    assert shown(table.view(), but="settings") == {
        "phase": "rolling", "players": [{"seat": 0, "steps": 0}, {"seat": 1, "steps": 0}],
        "number": 0, "turn": 0,
    }  # fmt: skip
    assert refusal(table, ev.RollDice(), 1) == "not_your_turn"
    table.roll(5, 5, 4, 2, 3, 2)
    assert screen.news() == {"phase": "playing", "number": 1, "target": 5, "left": [5, 4, 2, 3, 2]}
    moments.add(STONES.moment(table.state))
    for move in (ev.Answer(text="5"), ev.AskForHint(), ev.Pass()):
        assert refusal(table, move, 1) == "not_your_turn"
    table.answer(0, "4 + 2")
    assert screen.news() == {}
    table.answer(0, "4 + 3 - 2")
    assert screen.news() == {
        "players": {0: {"steps": 3}}, "left": [5, 2],
        "hits": {0: {"seat": 0, "typeset": "4 + 3 − 2", "dice": [4, 3, 2]}}, "turn": 1,
    }  # fmt: skip
    assert len({*moments, STONES.moment(table.state)}) == 3
    table.do(ev.AskForHint(), 1)
    assert (screen.news(), table.view(1).hint, table.view(0).hint) == ({"hint": [5]}, (5,), ())
    assert refusal(table, ev.AskForHint(), 1) == "not_now"
    table.answer(1, "5")
    table.roll(6, 1, 1, 1, 3, 3)
    table.do(ev.Pass(), 1)
    screen.news()
    table.answer(0, "3 + 3")
    assert screen.news() == {
        "phase": "finished", "settings": {"code": "WOLF-4821"}, "players": {0: {"steps": 5}},
        "left": [1, 1, 1], "hits": {0: {"seat": 0, "typeset": "3 + 3", "dice": [3, 3]}},
        "turn": None, "winner": 0,
    }  # fmt: skip
    assert refusal(table, ev.RollDice(), 0) == "not_now"

    assert shown(STONES.standing(table.state)) == {
        "status": "finished", "scores": {"0": 5, "1": 1}, "winners": [0],
    }  # fmt: skip
    assert [{**shown(each), "hits": len(each.hits)} for each in review_stones(table.state)] == [
        {
            "target": 5, "dice": [5, 4, 2, 3, 2], "hits": 2,
            "longest": {"typeset": "2 + 2 + 4 − 3", "makes": "5"}, "missed": True,
        },
        {
            "target": 6, "dice": [1, 1, 1, 3, 3], "hits": 1,
            "longest": {"typeset": "1 + 1 + 1 + 3", "makes": "6"}, "missed": True,
        },
    ]  # fmt: skip
    results = OF_STONES.results(table.state).values()
    trials = [trial for result in results for trial in result.trials]
    assert [(t.target, t.dice, t.right, len(t.wrong), len(t.efforts)) for t in trials] == [
        (5, (5, 4, 2, 3, 2), ("4 + 3 − 2",), 1, 2), (6, (1, 1, 1, 3, 3), ("3 + 3",), 0, 1),
        (5, (5, 2), ("5",), 0, 0),
    ]  # fmt: skip
    assert STONES.opener(table.state) == 0


def test_its_dice_are_a_twelve_sided_target_three_ordinary_dice_and_two_of_1_to_3():
    rolls = Settings().rolls
    assert [max(die) for die in (*rolls.target_dice, *rolls.scoring_dice)] == [12, 6, 6, 6, 3, 3]
    assert (rolls.ops, Settings(taking_away=False).rolls.ops) == ("+-", "+")


def test_it_stays_the_roller_s_turn_while_the_dice_are_in_the_air():
    table = Table()
    screen = Screen(table.view)
    table.do(ev.RollDice(), 0)
    assert screen.news() == {"phase": "dealing"}
