"""The report of a lesson or of a class as a spreadsheet, made a lesson at a time."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import replace

from dicemath.app.access.roles import READ
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass, AtRoom, Download
from dicemath.app.core.jobs import PrintUpdate, require_free_slot, step, with_progress
from dicemath.app.learners.zones import zone_of
from dicemath.app.reports.lesson_reports import (
    READ_LESSON,
    Log,
    LoggedLesson,
    read_lesson,
    title_of,
)
from dicemath.coach.record.calendar import Zone, local_time
from dicemath.games.classroom import CLASSROOM
from dicemath.ids import RoomId
from dicemath.sheets.core.making import Made, Progress, Tell
from dicemath.sheets.reports import lesson_exports
from dicemath.sheets.reports.lesson_exports import Part, Wanted
from dicemath.storage import class_results, log
from dicemath.storage.classes import SavedClass
from dicemath.words import DiceMathError, msg


class LessonExport(AtRoom):
    file: str


class ClassExport(AtClass):
    file: str


@api("GET", "/api/lessons/{room_id}/export/{file}", needs=READ_LESSON)
async def export_lesson(
    app: App, caller: Caller, request: LessonExport, lesson: LoggedLesson
) -> Download:
    found, saved = lesson
    wanted = Wanted.named(request.file)
    content = await app.background.run(_whole_lesson, found, saved, zone_of(saved, caller), wanted)
    return Download(content, wanted.media_type, title_of(saved), request.file)


@api("POST", "/api/classes/{class_id}/export/{file}", needs=READ)
async def make_class_export(
    app: App, caller: Caller, request: ClassExport, saved: SavedClass
) -> AsyncIterator[PrintUpdate]:
    wanted = Wanted.named(request.file)
    return with_progress(lambda tell: _of_class(app, saved, zone_of(saved, caller), wanted, tell))


async def _of_class(app: App, saved: SavedClass, zone: Zone, wanted: Wanted, tell: Tell) -> Made:
    with require_free_slot(app):
        lessons: Sequence[RoomId] = await app.database.read(
            class_results.every_lesson, saved.id, CLASSROOM.name
        )
        parts: list[Part] = []
        for done, room_id in enumerate(lessons):
            tell(Progress(msg("Reading the lessons"), done, len(lessons)))
            if found := await app.database.read(log.load, room_id):  # unless just deleted
                parts.append(await step(app, _part, found, saved, zone, wanted))
                lesson_exports.refuse_too_many_rows(parts, wanted)
        tell(Progress(msg("Reading the lessons"), len(lessons), len(lessons)))
        content = await step(app, lesson_exports.bind, parts, wanted)
    damaged = any(part.remainder is None for part in parts)
    return Made([content], msg("The file is ready."), [lesson_exports.LEFT_OUT] if damaged else [])


def _part(found: Log, saved: SavedClass, zone: Zone, wanted: Wanted) -> Part:
    try:
        return lesson_exports.part_of(replace(read_lesson(found, saved), zone=zone), wanted)
    except DiceMathError:
        return lesson_exports.in_place_of(local_time(found[0].header.created_at, zone), wanted)


def _whole_lesson(found: Log, saved: SavedClass | None, zone: Zone, wanted: Wanted) -> bytes:
    return lesson_exports.bind(
        [lesson_exports.part_of(replace(read_lesson(found, saved), zone=zone), wanted)], wanted
    )
