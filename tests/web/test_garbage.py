import asyncio
import gc
import weakref
from contextlib import suppress
from types import SimpleNamespace

import pytest

from dicemath.coach.tutor.slips import find_slip
from dicemath.games.kit.answers import judge_answer
from dicemath.web import garbage
from dicemath.words import DiceMathError

pytestmark = pytest.mark.anyio


class Loop:
    def __init__(self):
        self.itself = self


async def turns(count):
    for _ in range(count):
        await asyncio.sleep(0)


@pytest.fixture
async def server(monkeypatch):
    """Its memory, and the CPU seconds that each look at the clock finds used."""
    server = SimpleNamespace(blocks=1000, busy=0, cpu=0)

    def process_time():
        server.cpu += server.busy
        return server.cpu

    monkeypatch.setattr(garbage, "EVERY", 1e-9)
    monkeypatch.setattr(garbage, "time", SimpleNamespace(process_time=process_time))
    monkeypatch.setattr(garbage.sys, "getallocatedblocks", lambda: server.blocks)
    collecting = asyncio.create_task(garbage.collect_for_ever())
    await turns(2)
    yield server
    collecting.cancel()
    await asyncio.wait([collecting])
    gc.unfreeze()
    assert gc.isenabled()


async def test_when_calm_new_garbage_goes_at_once_and_old_garbage_once_memory_has_grown(server):
    kept, new = Loop(), weakref.ref(Loop())
    old = weakref.ref(kept)
    await turns(10)
    del kept
    await turns(10)
    assert (new() is None, old() is None) == (True, False)
    server.blocks = 2000
    await turns(10)
    assert old() is None


async def test_a_busy_server_is_stopped_only_once_memory_has_trebled(server):
    server.busy = 1
    await turns(10)
    server.blocks, new = 3000, weakref.ref(Loop())
    await turns(10)
    assert new() is not None
    server.blocks = 3001
    await turns(10)
    assert new() is None


@pytest.mark.parametrize("text", ["(2+3)*17=85", "(2+3)*17=53", "2+3^17=4", "17/(2-3)=1"])
def test_an_answer_leaves_no_cycles_for_it_to_find(text):
    gc.collect()
    gc.disable()
    try:
        with suppress(DiceMathError):
            judge_answer(text, (2, 3, 17), "+-*/^")
        find_slip(text, (2, 3, 17))
        assert gc.collect(0) == 0
    finally:
        gc.enable()
