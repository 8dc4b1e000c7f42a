"""A teacher strikes a spoiled round from the report."""

import pytest

from dicemath.app.lessons import corrections
from dicemath.app.reports import lesson_exports
from dicemath.storage.schema import results
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    connected,
    lesson_report,
    open_round,
    save_class,
)
from tests.support import act, call, refusal

pytestmark = pytest.mark.anyio


async def test_a_struck_round_counts_nowhere_until_it_is_counted_again(engine):
    room = await class_lesson(engine, await save_class(engine, "Ann", real_dice=True, rounds=2))
    await arrive(engine, room, "Ann", 0)

    def strike(person=TEACHER, **fields):
        return call(engine, person, corrections.strike_round, room_id=room.header.id, **fields)

    async def standing():
        report = await lesson_report(engine, room)
        with engine.database.transaction(writing=False) as connection:
            [recorded] = connection.execute(results.select()).mappings()
        numbers = [[each.number for each in rounds] for rounds in (report.rounds, report.struck)]
        return numbers, report.pupils[0].stars, recorded["score"], report.goal.needed

    async with connected(engine, room, TEACHER):
        for text in ("2+3+4=9", "(3+4)^2=49"):
            await open_round(engine, room)
            await act(engine, room, "Ann", "Answer", text=text)
            assert (await refusal(strike(number=2))).code == "not_now"
            await act(engine, room, TEACHER, "CloseRound")
        await act(engine, room, TEACHER, "NextRound")

    assert (await refusal(strike("Ann", number=1))).code == "not_host"
    for _ in range(2):
        await strike(number=1)
    assert await standing() == ([[2], [1]], 3, 3, 2)
    assert room.game.view(room.state, 0).own.total == (3, 0)
    scores = await call(
        engine, TEACHER, lesson_exports.export_lesson, room_id=room.header.id, file="scores.csv"
    )
    [_, row] = scores.content.decode().splitlines()
    assert row.split(",")[1:4] == ["2", "Ann", "3"]
    await strike(number=1, struck=False)
    assert await standing() == ([[1, 2], []], 4, 4, 4)
