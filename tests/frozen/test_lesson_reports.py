"""A stored lesson keeps its report and its results, and can be corrected like a new one.

`lesson-reports.jsonl` is what release 1.1.0 gave for each. It also played the lessons of
`mended-in-format-2.sql`, at random, with its own teams, swaps, hints and deletions.
"""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest
from pydantic_core import to_jsonable_python

from dicemath.app.learners.record import rebuilt
from dicemath.app.lessons import corrections
from dicemath.app.lessons.stints import under_name
from dicemath.app.reports.lesson_reports import read_lesson
from dicemath.storage import classes, log
from dicemath.storage.database import Database
from tests.app.classroom import TEACHER, lesson_report, really
from tests.frozen.test_formats import thawed
from tests.support import call, quiet_engine

pytestmark = pytest.mark.anyio
HERE = Path(__file__).parent
RELEASED = [*map(json.loads, (HERE / "lesson-reports.jsonl").read_text("utf-8").splitlines())]


@contextmanager
def upgraded(name, folder):
    with thawed(HERE / f"{name}.sql", folder / "old.db"):
        pass
    with Database(str(folder / "old.db")) as database:
        yield database


def like(expected, found):
    """`found`, without the fields that have been added since."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {name: like(value, found.get(name)) for name, value in expected.items()}
    if isinstance(expected, list) and len(expected) == len(found or ()):
        return [like(*both) for both in zip(expected, found, strict=True)]
    return found


@pytest.mark.parametrize("name", ["format-1", "format-2", "mended-in-format-2"])
async def test_every_figure_is_as_the_release_gave_it(name, tmp_path):
    lessons = [each for each in RELEASED if each["file"] == name]
    assert any(each["report"]["pupils"] for each in lessons)
    with upgraded(name, tmp_path) as database:
        for released in lessons:
            found = await database.read(log.load, released["room"])
            saved = await database.read(classes.with_id, found[0].header.class_id or "")
            report = to_jsonable_python(read_lesson(found, saved), fallback=str)
            results = sorted([row.player, json.loads(row.data)] for row in rebuilt(*found))
            assert like(released["report"], report) == released["report"]
            assert like(released["results"], results) == released["results"]


async def test_a_wrong_name_in_one_can_be_mended_and_the_mending_undone(tmp_path, wall):
    def answers(report):
        return {pupil.name: pupil.right + pupil.wrong for pupil in report.pupils}

    mended = 0
    with upgraded("mended-in-format-2", tmp_path) as database:
        engine = quiet_engine(database, wall)
        for released in (each for each in RELEASED if each["file"] == "mended-in-format-2"):
            room = await engine.room(released["room"])
            before = await lesson_report(engine, room)
            if room.roster.teammates or not (busy := [p for p in before.pupils if p.right]):
                continue
            moved = await really(engine, room, busy[0].seat, name="Newcomer")
            after = answers(await lesson_report(engine, room))
            assert (after["Newcomer"], after.get(busy[0].name)) == (
                answers(before)[busy[0].name],
                None,
            )
            at = {"room_id": room.header.id}
            [made] = (await call(engine, TEACHER, under_name, seat=moved.seat, **at)).corrections
            await call(engine, TEACHER, corrections.undo_correction, number=made.number, **at)
            assert answers(await lesson_report(engine, room)) == answers(before)
            mended += 1
    assert mended
