import asyncio

import pytest
from dicemath.app.core.right_of_way import RightOfWay

from dicemath.app.core import right_of_way

pytestmark = pytest.mark.anyio


async def is_waiting(task):
    for _ in range(20):
        await asyncio.sleep(0)
    return not task.done()


@pytest.mark.parametrize("turn", [RightOfWay.before_view, RightOfWay.before_command])
async def test_other_work_waits_for_every_reply_that_is_owed(monkeypatch, turn):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT", 60)
    way = RightOfWay()
    with way.replying():
        with way.replying():
            work = asyncio.create_task(turn(way))
            assert await is_waiting(work)
        assert await is_waiting(work)
    assert not await is_waiting(work)


async def test_replies_without_a_gap_hold_up_a_crowd_s_views_once_and_not_once_each(monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT", 0)
    monkeypatch.setattr(right_of_way, "SHARE", 60)
    way = RightOfWay()
    with way.replying():
        await way.before_view()
        monkeypatch.setattr(right_of_way, "LONGEST_WAIT", 60)
        assert not await is_waiting(asyncio.create_task(way.before_view()))


async def test_a_teacher_s_command_goes_ahead_of_the_views_that_are_queued():
    async def after(turn, name):
        await turn()
        order.append(name)

    way, order = RightOfWay(), []
    views = [after(way.before_view, "view") for _ in range(30)]
    await asyncio.gather(*views, after(way.before_command, "command"))
    assert order.index("command") == 1
