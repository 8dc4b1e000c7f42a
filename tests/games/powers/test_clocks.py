"""Buzzers and head starts."""

import pytest

from dicemath.games.powers import moves
from tests.games.powers.table import Table, refusal


def test_a_buzz_stops_the_clock_and_keeps_the_others_waiting():
    table = Table(3, buzzers=True).roll()
    table.call(0, "62")
    table.wait(12)
    table.do(1, moves.Buzz())
    table.wait(9)
    assert refusal(table.call, 2, "49").code == "buzzed"
    assert refusal(table.do, 2, moves.Buzz()).code == "buzzed"
    table.do(1, moves.Unbuzz())
    assert table.point.deadline - table.now == 3000


@pytest.mark.parametrize(("settings", "seconds"), [({}, 10), ({"mode": "equal_or_better"}, 30)])
def test_after_an_empty_buzz_its_player_waits_ten_seconds(settings, seconds):
    table = Table(buzzers=True, **settings).roll()
    table.do(0, moves.Buzz())
    table.wait(seconds - 0.001)
    assert table.point.buzz
    table.wait(10)
    assert refusal(table.do, 0, moves.Buzz()).code == "wait"
    table.wait(0.001)
    table.do(0, moves.Buzz())
    assert table.point.buzz.seat == 0


@pytest.mark.parametrize("move", [moves.Pass(), moves.Call(text="62")])
def test_or_until_somebody_else_acts(move):
    table = Table(3, buzzers=True).roll()
    table.do(0, moves.Buzz())
    table.do(0, moves.Unbuzz())
    table.passes(0)
    assert refusal(table.do, 0, moves.Buzz()).code == "wait"
    table.do(1, move)
    table.do(0, moves.Buzz())
    assert table.point.buzz.seat == 0


def test_one_with_a_device_of_their_own_cannot_stop_the_clock():
    assert refusal(Table().roll().do, 0, moves.Buzz()).code == "not_now"


def test_a_head_start_is_its_player_s_alone_and_costs_the_others_none_of_their_time():
    table = Table(head_starts=[0, 20]).roll()
    table.call(1, "62")
    table.wait(19.999)
    assert refusal(table.call, 0, "48").code == "head_start"
    assert table.point.deadline == 35_000
    table.wait(0.001)
    table.call(0, "48")
    assert table.view().leader == 0


def test_a_buzz_stops_a_head_start_too():
    table = Table(buzzers=True, head_starts=[0, 20]).roll()
    table.do(1, moves.Buzz())
    table.wait(8)
    table.do(1, moves.Unbuzz())
    assert table.view().players[0].may_call_from == 28_000


def test_a_buzz_takes_back_a_pass():
    table = Table(3, buzzers=True).roll()
    table.passes(0)
    table.do(0, moves.Buzz())
    assert not table.view().players[0].passed
