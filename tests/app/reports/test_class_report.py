"""A class's report reads summaries, and its exports read logs. The two must agree."""

import csv
import io
from base64 import b64decode
from contextlib import suppress
from random import Random

import pytest
from openpyxl import load_workbook
from sqlalchemy import update

from dicemath import DiceMathError, evaluate
from dicemath.app.core import jobs
from dicemath.app.core.app import App
from dicemath.app.learners import record
from dicemath.app.lessons import corrections
from dicemath.app.reports import lesson_exports, lesson_reports
from dicemath.app.reports import lesson_totals as class_reports
from dicemath.rooms.limits import LESSON_LASTS
from dicemath.storage import class_results, log, results, schema
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    class_report,
    connected,
    open_round,
    really,
    save_class,
)
from tests.games.classroom.lesson import EXACT
from tests.support import act, call, file_from, refusal

pytestmark = pytest.mark.anyio
SUMS = ["(3+4)^2", "4^3-2", "2*3*4", "3^4/2", "2+3+4", "4^2*3", "2^4*3", "(4+3)^2", "2*2"]


async def export(engine, saved, file):
    return await file_from(
        engine, TEACHER, lesson_exports.make_class_export, class_id=saved.id, file=file
    )


async def rows_of(engine, saved, table):
    text = (await export(engine, saved, f"{table}.csv")).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text)))[1:]


async def check_summaries(engine, saved):
    read = engine.database.read
    for room in await read(class_results.every_lesson, saved.id, "classroom"):
        stored, rebuilt = await read(results.in_rooms, [room]), await read(log.load, room)
        assert set(stored) == set(record.rebuilt(*rebuilt))
    summed = [
        [*map(str, (p.name, p.rounds, p.stars, p.marks, p.right, p.wrong))]
        for p in (await class_report(engine, saved)).pupils
    ]
    replayed = [[name, *figures] for name, _, *figures in await rows_of(engine, saved, "pupils")]
    assert sorted(summed) == sorted(replayed)
    return summed


async def teach(engine, saved, *answers):
    """Ann sends them all, in one round."""
    engine.wall.now += LESSON_LASTS
    room = await class_lesson(engine, saved)
    await arrive(engine, room, "ann", 0)
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        for text in answers:
            with suppress(DiceMathError):
                await act(engine, room, "ann", "Answer", text=text)
        await act(engine, room, TEACHER, "Finish")
    return room.header.id


@pytest.fixture
async def saved(engine):
    return await save_class(engine, "Ann\nBob\nCat\nDan", real_dice=True)


@pytest.mark.parametrize("seed", range(3))
async def test_summaries_equal_the_log_after_random_play_and_corrections(engine, saved, seed):
    luck, people = Random(seed), ["ann", "bob", "cat", "guest"]
    room = await class_lesson(engine, saved)
    for seat, person in zip((0, 1, 2, None), people, strict=True):
        await arrive(engine, room, person, seat)

    async def correct():
        seat, where = luck.randrange(5), {"room_id": room.header.id}
        if (chance := luck.random()) < 0.3:
            strike = {"number": luck.randint(1, 4), "struck": luck.random() < 0.6}
            await call(engine, TEACHER, corrections.strike_round, **where, **strike)
        elif chance < 0.35:
            await call(engine, TEACHER, corrections.forget_seat, **where, seat=seat)
        else:
            moved = {"other_seat": luck.randrange(5), "since": luck.randrange(3)}
            await really(engine, room, seat, **moved)

    async with connected(engine, room, TEACHER):
        for _ in range(4):
            await open_round(engine, room)
            for _ in range(10):
                text = luck.choice(SUMS)
                text += f"={float(evaluate(text) + (luck.random() < 0.3)):g}"
                with suppress(DiceMathError):
                    await act(engine, room, luck.choice(people), "Answer", text=text)
                if luck.random() < 0.2:
                    with suppress(DiceMathError):
                        await correct()
                    await check_summaries(engine, saved)
            await act(engine, room, TEACHER, "CloseRound")
    assert await check_summaries(engine, saved)


async def test_it_shows_a_few_lessons_with_the_totals_of_all_and_replays_none(
    engine, saved, monkeypatch
):
    monkeypatch.setattr(class_reports, "LESSONS_SHOWN", 2)
    taught = [await teach(engine, saved, "4^3-2=10", EXACT) for _ in range(3)]
    await class_lesson(engine, saved)  # which has not begun
    monkeypatch.delattr(log, "read_entries")

    async def page(skip):
        asked = {"class_id": saved.id, "skip": skip}
        return (await call(engine, TEACHER, lesson_reports.class_report_screen, **asked)).data

    latest, older, beyond = [await page(skip) for skip in (0, 2, 99)]
    for data, ids, turns in ((latest, taught[1:], (2, None)), (older, taught[:1], (None, 0))):
        report = data.report
        assert [lesson.id for lesson in report.lessons] == ids
        assert (report.taught, report.older, report.newer) == (3, *turns)
        assert [(p.name, p.stars, p.right, p.wrong) for p in report.pupils] == [("Ann", 9, 3, 3)]
    [line] = latest.going_over
    assert (str(line.headline), line.who[0].times) == ("It looks like 1 pupil took 4³ as 12", 2)
    assert (line.example, line.value) == ("4^{3} − 2 = 10", "62")
    assert not older.going_over  # once may be a coincidence
    assert (beyond.report.lessons, beyond.report.newer) == ((), 1)


async def test_a_lesson_s_equations_come_only_when_asked_for(engine, saved):
    where = {"room_id": await teach(engine, saved, "3+4=8, 8^2=49", "4^3=12, 12-2=62", EXACT)}
    shown = (await call(engine, TEACHER, lesson_reports.lesson_report_screen, **where)).data
    [outline] = shown.report.pupils
    assert (outline.right, outline.wrong, outline.rounds[0].tries) == (1, 2, ())
    [whole] = (await call(engine, TEACHER, lesson_reports.lesson_details, **where)).pupils
    notes = [str(each.note) for each in whole.rounds[0].tries]
    assert notes == ["3 + 4 makes 7", "4³ makes 64: it looks like they took 4³ as 12", ""]
    assert (
        await refusal(call(engine, "ann", lesson_reports.lesson_details, **where))
    ).code == "not_host"


@pytest.mark.parametrize("from_an_older_release", [False, True])
async def test_one_damaged_lesson_spoils_no_other(engine, saved, from_an_older_release):
    spoilt, _ = [await teach(engine, saved, EXACT) for _ in range(2)]

    def spoil(connection):
        connection.execute(
            update(schema.events).where(schema.events.c.room == spoilt), {"data": "{"}
        )
        if from_an_older_release:
            connection.execute(update(schema.rooms).values(results_version=0))

    await engine.database.write(spoil)
    [ann] = (await class_report(engine, saved)).pupils
    assert ann.stars == (3 if from_an_older_release else 6)
    left_out, whole = await rows_of(engine, saved, "scores")
    assert (left_out[1], whole[2]) == ("A lesson is damaged, and has been left out.", "Ann")


async def test_an_export_tells_its_progress_and_has_every_lesson(engine, saved):
    for _ in range(3):
        await teach(engine, saved, "4^3-2=10", EXACT)
    order = {"class_id": saved.id, "file": "report.xlsx"}
    updates = await call(engine, TEACHER, lesson_exports.make_class_export, **order)
    *steps, last = [update async for update in updates]
    assert [(s["progress"].done, s["progress"].total) for s in steps] == [(n, 3) for n in range(4)]
    book = load_workbook(io.BytesIO(b64decode(last["made"].files[0])))
    assert [sheet.max_row for sheet in book] == [2, 4, 4, 7, 2]
    assert book["Equations"].auto_filter.ref == "A1:J7"
    assert [cell.value for cell in book["Pupils"][2]] == ["Ann", 3, 3, 9, 0, 3, 3]
    assert [cell.value for cell in book["Equations"]["H"][1:]] == ["wrong", "right"] * 3


async def test_too_much_for_a_workbook_still_goes_as_csv(engine, saved, monkeypatch):
    monkeypatch.setattr("dicemath.sheets.reports.lesson_exports.WORKBOOK_ROWS", 1)
    await teach(engine, saved, "4^3-2=10", EXACT)

    async def outcome(file):
        order = {"class_id": saved.id, "file": file}
        updates = await call(engine, TEACHER, lesson_exports.make_class_export, **order)
        return [update async for update in updates][-1]

    assert "as CSV" in str((await outcome("report.xlsx"))["refusal"].message)
    assert len(b64decode((await outcome("equations.csv"))["made"].files[0]).splitlines()) == 3


async def test_a_step_waits_for_busy_workers(engine, monkeypatch):
    monkeypatch.setattr(jobs, "ASK_AGAIN_AFTER", 0)
    codes = ["too_slow", "busy", "busy"]

    def job():
        raise DiceMathError(codes.pop(), "No.")

    assert (await refusal(jobs.step(App(engine), job))).code == "too_slow"
