"""When a page is sent a view that it did not ask for."""

import asyncio
from types import SimpleNamespace

import pytest

from dicemath.app.core.app import App
from dicemath.app.play import pacer
from dicemath.rooms import right_of_way
from dicemath.rooms.right_of_way import Rank
from dicemath.rooms.watching import Watcher
from tests.app.classroom import TEACHER, arrive, class_lesson, save_class
from tests.rooms.test_right_of_way import is_waiting

pytestmark = pytest.mark.anyio


@pytest.fixture
async def paced(engine, monkeypatch):
    """A watcher that has had its first view, and its pacer."""
    room = await class_lesson(engine, await save_class(engine, "Ann"))
    await arrive(engine, room, "Ann", 0)
    for module in (pacer, right_of_way):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: 0))

    async def paced(person, private=False):
        its = pacer.Pacer(App(engine), watcher := Watcher(room, person, private))
        await its.turn()
        return watcher, its, asyncio.create_task(its.turn())

    return paced


async def test_a_reply_takes_a_pupil_s_own_change_with_it_but_news_does_not_wait(paced):
    watcher, its, turn = await paced("Ann")
    its.is_replying = True
    watcher.nudge(for_all=False)
    assert await is_waiting(turn)
    watcher.nudge(for_all=True)
    assert not await is_waiting(turn)


async def test_the_private_view_gathers_answers_until_there_is_news(paced, monkeypatch):
    monkeypatch.setattr(pacer, "GATHER_ANSWERS", 3600)
    watcher, _, turn = await paced(TEACHER, private=True)
    watcher.nudge(for_all=False)
    assert await is_waiting(turn)
    watcher.nudge(for_all=True)
    assert not await is_waiting(turn)


async def test_a_pupil_whose_look_back_is_queued_sees_the_next_round_first(paced, engine):
    watcher, _, turn = await paced("Ann")
    others = [engine.right_of_way.turn(Rank.DETAIL) for _ in range(10)]
    watcher.nudge(for_all=False)
    watcher.nudge(for_all=True)
    await turn
    assert not others[-1].done()
    await asyncio.wait(others)


@pytest.mark.parametrize("was_shown", [False, True])
async def test_only_a_view_that_was_sent_holds_back_the_next(paced, monkeypatch, was_shown):
    monkeypatch.setattr(pacer, "CROWD_PACE", 3600)
    watcher, its, turn = await paced("Ann")
    if was_shown:
        its.shown()
    watcher.nudge(for_all=False)
    assert await is_waiting(turn) is was_shown
    turn.cancel()
