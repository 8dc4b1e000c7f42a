"""A page's line to a room."""

import asyncio
import json

import pytest

from dicemath.app.core.app import App
from dicemath.app.play import feed
from tests.app.classroom import TEACHER, class_lesson, save_class
from tests.support import caller

pytestmark = pytest.mark.anyio


@pytest.fixture
async def follow(engine, monkeypatch):
    monkeypatch.setattr(feed, "STALLED_AFTER", 0)
    room = await class_lesson(engine, await save_class(engine, "Ann"))
    teacher = await caller(engine, TEACHER)

    async def follow(incoming, send):
        try:
            await feed.follow(App(engine), teacher, room.header.id, False, incoming, send)
        finally:
            assert not room.listeners

    return follow


async def test_a_page_that_has_stopped_reading_is_let_go(follow):
    async def silence():
        yield await asyncio.Future()

    with pytest.raises(TimeoutError):
        await follow(silence(), lambda _: asyncio.Future())


async def test_a_page_that_is_only_quiet_is_kept(follow):
    async def late_ping():
        for _ in range(100):
            await asyncio.sleep(0)
        yield feed.PING

    async def hear(text):
        heard.append(json.loads(text))

    heard = []
    await follow(late_ping(), hear)
    assert ["game" in each for each in heard] == [True, False]
