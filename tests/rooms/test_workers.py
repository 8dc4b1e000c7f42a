"""Slow work, in real processes. A job that waits for a file lasts as long as a test likes."""

import asyncio
import os
import time
from threading import Event

import psutil
import pytest

import dicemath
from dicemath.rooms.processes import Processes
from tests.support import refusal

pytestmark = pytest.mark.anyio


def wait_for(path):
    while not path.exists():
        time.sleep(0.01)
    return os.getpid()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


@pytest.fixture
def one():
    """One process, and room for one job to wait."""
    workers = Processes(1, seconds=60, queue=1, niceness=10)
    yield workers
    workers.close()


async def test_answers_and_refusals_come_from_another_process_of_lower_priority(one):
    assert (await one.run(dicemath.solve, [2, 3, 4], 49)).distance == 0
    assert (await refusal(one.run(dicemath.evaluate, "2+"))).span == (2, 2)
    worker = psutil.Process(await one.run(os.getpid))
    assert worker.pid != os.getpid()
    if hasattr(os, "nice"):
        assert worker.nice() == min(os.nice(0) + 10, 19)
    one.close()
    await until(lambda: not worker.is_running())


async def test_a_full_queue_refuses_even_if_those_who_asked_have_gone(one, tmp_path):
    gone, waiting = (asyncio.create_task(one.run(wait_for, tmp_path / "go")) for _ in range(2))
    await asyncio.sleep(0)
    gone.cancel()
    await asyncio.wait([gone])
    assert (await refusal(one.run(os.getpid))).code == "busy"
    (tmp_path / "go").touch()
    assert await waiting == await one.run(os.getpid)


async def test_a_job_that_overruns_is_ended_and_the_next_gets_a_new_process(one, tmp_path):
    first = psutil.Process(await one.run(os.getpid))
    one.seconds = 0.05
    assert (await refusal(one.run(wait_for, tmp_path / "never"))).code == "too_slow"
    await until(lambda: not first.is_running())
    one.seconds = 60
    assert await one.run(os.getpid) != first.pid


async def test_a_second_process_ends_once_it_is_idle_and_the_last_stays(tmp_path):
    workers = Processes(2, seconds=60, queue=0, linger=0)
    try:
        busy = asyncio.create_task(workers.run(wait_for, tmp_path / "go"))
        await asyncio.sleep(0)
        spare = await workers.run(os.getpid)
        (tmp_path / "go").touch()
        both = {spare, await busy}
        await until(lambda: not all(map(psutil.pid_exists, both)))
        assert [await workers.run(os.getpid)] == [*filter(psutil.pid_exists, both)]
    finally:
        workers.close()


SLOW_TO_IMPORT = """
import multiprocessing, os, pathlib, time

if multiprocessing.parent_process():
    pathlib.Path(__file__).with_name(f"imported by {os.getpid()}").touch()
    time.sleep(1.2)

def wait(seconds):
    time.sleep(seconds)
    return os.getpid()
"""


async def test_a_start_is_no_part_of_a_job_and_a_retry_is_made_ready(one, tmp_path, monkeypatch):
    (tmp_path / "slow_to_import.py").write_text(SLOW_TO_IMPORT)
    monkeypatch.syspath_prepend(tmp_path)
    wait, one.seconds = __import__("slow_to_import").wait, 1
    one._niceness = 0  # or other tests could starve it for that second
    first = await one.run(wait, 0)
    assert (await refusal(one.run(wait, 60))).code == "too_slow"
    await until(lambda: len(list(tmp_path.glob("imported by *"))) == 2)  # with nobody asking
    one.seconds = 60
    assert await one.run(wait, 0) != first


async def test_quick_jobs_share_one_process_however_many_wait(monkeypatch):
    monkeypatch.setattr("dicemath.rooms.processes.HOLD_UP", 60)
    workers = Processes(2, seconds=60, queue=20)
    try:
        assert len({*await asyncio.gather(*(workers.run(os.getpid) for _ in range(20)))}) == 1
    finally:
        workers.close()


async def test_a_spare_that_is_slow_to_start_keeps_no_job_from_the_first(tmp_path, monkeypatch):
    monkeypatch.setattr("dicemath.rooms.processes.HOLD_UP", 0)
    workers, starting, may_start = Processes(2, seconds=60, queue=1), Event(), Event()

    def start():
        starting.set()
        may_start.wait()
        raise OSError

    try:
        first = await workers.run(os.getpid)
        monkeypatch.setattr(workers, "_start", start)
        busy = asyncio.create_task(workers.run(wait_for, tmp_path / "go"))
        spare = asyncio.create_task(workers.run(os.getpid))
        await asyncio.to_thread(starting.wait)
        (tmp_path / "go").touch()
        assert await busy == await asyncio.wait_for(workers.run(os.getpid), 20) == first
    finally:
        may_start.set()
        workers.close()
    with pytest.raises(OSError):
        await spare
