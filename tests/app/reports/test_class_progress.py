import csv
import io
from dataclasses import replace
from datetime import UTC, date, datetime
from types import SimpleNamespace

import pytest
from openpyxl import load_workbook

from dicemath.app.classes import classes
from dicemath.app.core.addresses import ADDRESSES
from dicemath.app.core.app import App
from dicemath.app.homework import setting
from dicemath.app.play import joining
from dicemath.app.practice import next_puzzle
from dicemath.app.reports import class_progress, lesson_reports, progress_papers
from dicemath.app.reports.lesson_exports import export_lesson
from dicemath.app.reports.lesson_papers import report_pdf
from dicemath.coach.reports.class_progress import Sitting, class_evidence
from dicemath.coach.tutor.homework import Work, same_for_all
from dicemath.games.practice.purposes import CHECK
from dicemath.games.rolls.chosen_rolls import grade
from dicemath.sheets.reports import progress_exports
from dicemath.solver import solve
from dicemath.storage.classes import with_id
from tests.app.classroom import TEACHER, class_lesson, connected, open_round
from tests.app.homework.goes import (
    DAY,
    answer,
    begin,
    class_with_cards,
    due_in,
    rolls_of,
    waiting,
    work_through,
)
from tests.sheets.reading import pages_of, says
from tests.support import act, call, caller, new_person, refusal

pytestmark = pytest.mark.anyio


async def ask(engine, saved, use_case, **fields):
    return await call(engine, TEACHER, use_case, class_id=saved.id, **fields)


async def sit(engine, saved, ids, scores, topic="sums"):
    check = await ask(engine, saved, setting.set_check, due=due_in(engine, 0), topic=topic)
    rooms = {name: await begin(engine, name, ids[name], check.id) for name in scores}
    for name, room in rooms.items():
        await work_through(engine, room, right=scores[name])
    return rooms


async def test_a_check_gives_no_hints_and_new_rolls_of_the_same_grades(engine, monkeypatch):
    # The worst of luck: every roll is dealt from one seed.
    monkeypatch.setattr(next_puzzle, "secrets", SimpleNamespace(token_hex=lambda _: "the same"))
    saved, ids = await class_with_cards(engine, "Ann")
    sittings = [(await sit(engine, saved, ids, {"Ann": 0}, "powers"))["Ann"] for _ in range(2)]
    assert len({roll for room in sittings for roll in rolls_of(room)}) == 2 * len(CHECK)
    for room in sittings:
        assert tuple(grade(dice, target, "+-*/^") for target, dice in rolls_of(room)) == CHECK
    check = await ask(engine, saved, setting.set_check, due=due_in(engine, 0))
    room = await begin(engine, "Ann", ids["Ann"], check.id)
    assert "no hints" in str(await refusal(act(engine, room, room.header.host, "AskHint")))
    tick = {"homework_id": check.id, "learner": ids["Ann"], "on_paper": True}
    assert "on a device" in str(await refusal(ask(engine, saved, setting.tick_on_paper, **tick)))


async def test_checks_are_compared_only_in_the_same_maths_and_when_finished(engine):
    saved, ids = await class_with_cards(engine, "Ann", "=Bob")
    await sit(engine, saved, ids, {"Ann": 2, "=Bob": 5})
    await sit(engine, saved, ids, {"Ann": 9}, "tables")
    progress = await ask(engine, saved, class_progress.class_progress)
    assert progress.latest_check is None
    await sit(engine, saved, ids, {"Ann": 7})
    latest = (await waiting(engine, "=Bob"))[-1]
    await work_through(engine, await begin(engine, "=Bob", ids["=Bob"], latest.id), 8, most=8)

    progress = await ask(engine, saved, class_progress.class_progress)
    scores = {p.name: (p.first_check, p.latest_check, p.check_trend) for p in progress.pupils}
    assert scores == {"Ann": (2, 7, "up"), "=Bob": (5, None, "too_little")}
    assert (progress.gain.trend, str(progress.headline)) == ("too_little", "Too little to tell")

    file = await ask(engine, saved, progress_papers.export_progress, file="pupils.csv")
    _, bob, ann, _ = csv.reader(io.StringIO(file.content.decode("utf-8-sig")))
    assert (bob[:4], ann[:4]) == (
        ["'=Bob", "5", "", "Too little to tell"],
        ["Ann", "2", "7", "Better"],
    )
    file = await ask(engine, saved, progress_papers.export_progress, file="progress.xlsx")
    _, _, ann, _ = load_workbook(io.BytesIO(file.content))["Pupils"].values
    assert ann[:10] == ("Ann", 2, 7, "Better", *(s.percent for s in progress.pupils[1].skills))
    bobs, anns = pages_of((await ask(engine, saved, progress_papers.parents_pdf)).content)
    assert says(anns, "A clear step forward") and not says(anns, "%") and not says(anns, "Bob")
    assert not says(bobs, "check") and not says(bobs, "Ann")


async def test_a_check_s_two_averages_are_each_named_in_the_spreadsheet(engine):
    saved, _ = await class_with_cards(engine, "Ann")
    stored = await engine.database.read(with_id, saved.id)
    records = await class_progress.records_in(app := App(engine), stored)
    work = await class_progress.work_of(app, stored, records, None)
    day, both = date(2027, 1, 15), dict.fromkeys("abcdef", 6)
    first, latest = Sitting(day, "sums", both | {"g": 0, "h": 6}), Sitting(day, "sums", both)
    evidence = class_evidence("5B", work, first, latest)
    pupils, sat = ([*progress_exports.TABLES[name][1](evidence)] for name in ("pupils", "checks"))
    assert [(str(row[0]), *row[1:3]) for row in pupils[-2:]] == [
        ("The whole class", 5.3, 6),
        ("Sat both checks", 6, 6),
    ]
    assert sat[1][2:] == (8, 5.3, 9, 6, 6)


async def asked_from(zone, engine, use_case, **fields):
    teacher = replace(await caller(engine, TEACHER), time_zone=zone)
    return await ADDRESSES[use_case.__name__].call(App(engine), teacher, fields)


async def test_a_check_is_dated_by_when_it_was_sat_on_the_class_s_own_calendar(engine):
    engine.wall.now = int(datetime(2027, 1, 17, 22, 30, tzinfo=UTC).timestamp()) * 1000  # a Sunday
    saved, ids = await class_with_cards(engine, "Ann")
    await asked_from("Australia/Sydney", engine, class_progress.use_my_time_zone, class_id=saved.id)
    check = await ask(engine, saved, setting.set_check, due=due_in(engine, 20), topic="sums")
    await work_through(engine, await begin(engine, "Ann", ids["Ann"], check.id), right=9)
    seen = await asked_from(
        "Europe/London", engine, class_progress.class_progress, class_id=saved.id
    )
    assert seen.first_check.day == seen.weeks[0].monday == date(2027, 1, 18)


async def test_a_lesson_is_dated_in_the_zone_where_its_class_was_saved(engine):
    engine.wall.now = int(datetime(2027, 1, 17, 22, 30, tzinfo=UTC).timestamp()) * 1000
    await new_person(engine, TEACHER)
    fields = {"name": "5B", "pupils": ["Ann"], "settings": {"real_dice": True}}
    saved = await asked_from("Australia/Sydney", engine, classes.save_class, **fields)
    lesson = await class_lesson(engine, saved)
    async with connected(engine, lesson, TEACHER):
        await open_round(engine, lesson)
        await act(engine, lesson, TEACHER, "CloseRound")
    at = {"room_id": lesson.header.id}
    rounds = await asked_from("UTC", engine, export_lesson, file="rounds.csv", **at)
    assert "2027-01-18 09:30" in rounds.content.decode()
    page, *_ = pages_of((await asked_from("UTC", engine, report_pdf, choices={}, **at)).content)
    assert says(page, "18 January 2027, 09:30")


async def test_one_childs_four_slips_are_one_line_which_leads_to_practice(engine):
    saved, ids = await class_with_cards(engine, "Ann", "Bob")
    await ask(engine, saved, classes.change_class, settings={"real_dice": True})
    lesson = await class_lesson(engine, saved)
    await call(engine, "Ann", joining.join, code=lesson.header.code, learner=ids["Ann"])
    [ann] = (m.person for m in lesson.roster.members if m.seat == 0)
    async with connected(engine, lesson, TEACHER, ann):
        for texts in (("2^3+4=10", "2^4+3=11"), ("4^2+3=11", "3^2+4=10")):
            await open_round(engine, lesson)
            for text in texts:
                await refusal(act(engine, lesson, ann, "Answer", text=text))
            await act(engine, lesson, TEACHER, "CloseRound")
    report = await call(
        engine, TEACHER, lesson_reports.lesson_report_screen, room_id=lesson.header.id
    )
    in_class = (await ask(engine, saved, class_progress.class_progress)).going_over
    for [line] in (report.data.going_over, in_class):
        assert str(line.headline) == "It looks like 1 pupil took a power as times"
        assert line.value in ("12", "13")
        assert [(who.name, who.times) for who in line.who] == [("Ann", 4)]
    anns, bobs = pages_of((await ask(engine, saved, progress_papers.parents_pdf)).content)
    assert says(anns, "A slip to look out for") and not says(bobs, "A slip to look out for")

    fields = {"slip": line.kind, "pupils": [ids["Ann"]], "due": due_in(engine, 1)}
    practice = await ask(engine, saved, setting.set_slip_homework, **fields)
    assert not await waiting(engine, "Bob")
    engine.wall.now += 35 * DAY
    room = await begin(engine, "Ann", ids["Ann"], practice.id)
    await work_through(engine, room, right=10)
    progress = await ask(engine, saved, class_progress.class_progress)
    assert not progress.going_over  # five weeks on, it is no longer made
    assert progress.pupils[0].rolls == (2, 0, 0, 10, 0)


async def test_a_roll_that_needed_a_second_try_is_not_solved_in_a_check(engine):
    saved, ids = await class_with_cards(engine, "Ann")
    check = await ask(engine, saved, setting.set_check, due=due_in(engine, 0), topic="sums")
    room = await begin(engine, "Ann", ids["Ann"], check.id)
    await answer(engine, room, "+".join(map(str, room.state.turn.puzzle.roll.dice)) + "=999")
    await work_through(engine, room, right=len(CHECK))
    [ann] = await ask(engine, saved, setting.homework_status, homework_id=check.id)
    assert ann.score == len(CHECK) - 1


async def test_homework_counts_as_not_done_only_once_it_is_due(engine):
    saved, _ = await class_with_cards(engine, "Ann")
    await ask(engine, saved, setting.set_homework, due=due_in(engine, 0), mode="drill")
    for expected in (0, 1):
        assert (await ask(engine, saved, class_progress.class_progress)).homework.set == expected
        engine.wall.now += DAY


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_work_on_times_tables_needs_no_brackets(engine):
    saved, ids = await class_with_cards(engine, "Ann")
    rolls = rolls_of((await sit(engine, saved, ids, {"Ann": 0}, "tables"))["Ann"])
    for mode, of_its_ways in (("closest", any), ("ways", all)):
        work = same_for_all(Work(mode=mode, topic="tables", length=8), "stretch", "seed")
        for target, dice in (*work.rolls, *(rolls if mode == "closest" else ())):
            assert of_its_ways("(" not in str(way) for way in solve(dice, target, "+-*/").ways)
