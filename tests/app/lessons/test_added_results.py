"""A close adds its own round to the stored results, which stay what the whole log gives."""

import asyncio
import json
from contextlib import suppress

import pytest
from sqlalchemy import update

from dicemath.coach.games import classroom
from dicemath.games.classroom.moves import Strike
from dicemath.storage.results import in_room
from dicemath.storage.schema import results, rooms
from dicemath.words import DiceMathError
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    connected,
    open_round,
    really,
    save_class,
)
from tests.app.lessons.test_together import race
from tests.app.reports.test_class_report import check_summaries
from tests.games.classroom.lesson import EXACT, FAR
from tests.support import act

pytestmark = pytest.mark.anyio


@pytest.fixture
async def taught(engine):
    saved = await save_class(engine, "Ann\nBob\nCat", real_dice=True, rounds=9)
    lesson = await class_lesson(engine, saved)
    for seat, name in enumerate(("Ann", "Bob")):
        await arrive(engine, lesson, name, seat)
    async with connected(engine, lesson, TEACHER):
        yield saved, lesson


async def play_round(engine, lesson, **answers):
    await open_round(engine, lesson)
    for name, text in answers.items():
        with suppress(DiceMathError):
            await act(engine, lesson, name, "Answer", text=text)
    await asyncio.sleep(0)  # for the last answer to be read ahead
    await act(engine, lesson, TEACHER, "CloseRound")


async def test_each_round_and_race_is_read_once_and_adds_up_to_the_log(engine, taught, monkeypatch):
    saved, lesson = taught
    read = []
    classroom._read_right.cache_clear()
    for name in ("trial_of", "fact_trial"):
        real = getattr(classroom, name)
        monkeypatch.setattr(classroom, name, lambda *a, f=real, **k: read.append(a) or f(*a, **k))
    await play_round(engine, lesson)
    await race(engine, lesson, Ann=4)
    await play_round(engine, lesson, Ann=EXACT, Bob="4^2+3=11")
    await race(engine, lesson, Ann=2, Bob=3)
    await race(engine, lesson, Bob=5)
    await play_round(engine, lesson, Ann=FAR)
    ahead, rounds, facts = 3, 3 * 2, 4 + 5 + 5
    assert len(read) == ahead + rounds + facts
    await check_summaries(engine, saved)

    await really(engine, lesson, 0, other_seat=2)
    await play_round(engine, lesson, Ann=EXACT)
    await check_summaries(engine, saved)
    for struck in (True, False):
        await lesson.change(lambda d, s=struck: d.play(Strike(number=4, struck=s)))
        await check_summaries(engine, saved)


@pytest.mark.parametrize("is_open", [False, True])
async def test_the_end_finishes_everybody_s_result_and_reads_no_round_again(
    engine, taught, monkeypatch, is_open
):
    saved, lesson = taught
    await play_round(engine, lesson, Ann=EXACT, Bob="4^2+3=11")
    await race(engine, lesson, Ann=4)
    await arrive(engine, lesson, "Cat", 2)
    await race(engine, lesson, Cat=2)
    if is_open:
        await open_round(engine, lesson)
        await act(engine, lesson, "Bob", "Answer", text=FAR)
    with monkeypatch.context() as patch:
        patch.setattr("dicemath.rooms.room.result_rows", None)
        await act(engine, lesson, TEACHER, "Finish")
    rows = await engine.database.read(in_room, lesson.header.id)
    assert [json.loads(row.data)["finished"] for row in rows] == [True] * 3
    await check_summaries(engine, saved)


@pytest.mark.parametrize(
    "spoil", [update(results).values(data="{"), update(rooms).values(results_version=0)]
)
async def test_damaged_or_outdated_results_are_not_added_to(engine, taught, spoil):
    saved, lesson = taught
    await play_round(engine, lesson, Ann=EXACT)
    await engine.database.write(lambda to: to.execute(update(results).values(data="{}")))
    await engine.database.write(lambda to: to.execute(spoil))
    await engine.database.write(lambda to: to.execute(update(rooms).values(revision=99)))
    await play_round(engine, lesson, Bob=FAR)
    await check_summaries(engine, saved)
