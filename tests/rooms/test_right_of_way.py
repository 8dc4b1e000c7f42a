import asyncio
from types import SimpleNamespace

import pytest

from dicemath.rooms import right_of_way
from dicemath.rooms.right_of_way import NEWS_AT_ONCE, Rank, RightOfWay

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(right_of_way, "time", clock)
    return clock


async def is_waiting(turn):
    for _ in range(20):
        await asyncio.sleep(0)
    return not turn.done()


async def called_together(turns):
    """How many are called before the event loop next goes round."""
    while not any(turn.done() for turn in turns):
        await asyncio.sleep(0)
    return sum(turn.done() for turn in turns)


@pytest.mark.parametrize("rank", Rank)
async def test_other_work_waits_for_every_reply_that_is_owed(monkeypatch, rank):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT", 60)
    way = RightOfWay()
    with way.replying():
        with way.replying():
            turn = way.turn(rank)
            assert await is_waiting(turn)
        assert await is_waiting(turn)
    assert not await is_waiting(turn)


async def test_a_reply_that_waits_for_a_worker_holds_up_nobody(monkeypatch, clock):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT", 60)
    way = RightOfWay()
    with way.replying():
        clock.now += 61
        with way.replying():
            turn = way.turn(Rank.DETAIL)
            assert await is_waiting(turn)
        assert not await is_waiting(turn)
        assert not await is_waiting(way.turn(Rank.DETAIL))


async def test_a_detail_that_becomes_news_goes_ahead_of_the_other_details():
    way = RightOfWay()
    *others, last = [way.turn(Rank.DETAIL) for _ in range(3)]
    way.queue(last, Rank.NEWS)
    await last
    assert not any(turn.done() for turn in others)
    await asyncio.wait([*others, way.turn(Rank.DETAIL)])


async def test_commands_take_turns_with_a_class_s_news_and_details_come_last():
    way, order = RightOfWay(), []
    details, news, commands = (
        [(rank, number) for number in range(count)]
        for rank, count in zip(reversed(Rank), (2, 40, 3), strict=True)
    )
    asked = details + news + commands
    turns = [way.turn(rank) for rank, _ in asked]
    for turn, name in zip(turns, asked, strict=True):
        turn.add_done_callback(lambda _, name=name: order.append(name))
    await asyncio.wait(turns)
    assert order == [commands[0], *news[:32], commands[1], *news[32:], commands[2], *details]


@pytest.mark.parametrize("rank", Rank)
async def test_only_news_goes_several_at_a_time(rank):
    way = RightOfWay()
    turns = [way.turn(rank) for _ in range(30)]
    assert await called_together(turns) == (NEWS_AT_ONCE if rank is Rank.NEWS else 1)
    await asyncio.wait(turns)


async def test_a_swamped_loop_still_closes_rounds_and_makes_up_for_its_lateness(monkeypatch, clock):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT", 0)
    way = RightOfWay()
    with way.replying():
        turns = [way.turn(Rank.COMMAND) for _ in range(30)]
        await asyncio.sleep(0)
        clock.now += 4.5 * right_of_way.CATCH_UP
        assert await called_together(turns) == 5
        await asyncio.wait(turns)


async def test_a_night_asleep_is_not_made_up_for(monkeypatch, clock):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT", 0)
    way, calls = RightOfWay(), []
    call_next = way._call_next
    monkeypatch.setattr(way, "_call_next", lambda: calls.append(call_next()))
    with way.replying():
        turns = [way.turn(Rank.DETAIL) for _ in range(3)]
        await asyncio.sleep(0)
        clock.now += 12 * 3600
        await asyncio.wait(turns)
    assert len(calls) == 3


async def test_one_who_has_gone_holds_up_nobody():
    way = RightOfWay()
    gone, waiting = way.turn(Rank.DETAIL), way.turn(Rank.DETAIL)
    gone.cancel()
    assert not await is_waiting(waiting)
    assert not await is_waiting(way.turn(Rank.DETAIL))
