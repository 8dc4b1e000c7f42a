"""The report of a lesson or of a class, on the screen. Equations come when they are asked for."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from dicemath.app.access.roles import READ, require_lesson_right
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass, AtRoom, Screen
from dicemath.app.core.needs import Need
from dicemath.app.reports.lesson_totals import ClassReport, class_report
from dicemath.coach.reports import lessons
from dicemath.coach.reports.lessons import LessonReport, Who
from dicemath.coach.reports.misconceptions import Misconception, in_lessons
from dicemath.games.classroom import CLASSROOM
from dicemath.ids import ClassId, RoomId
from dicemath.rooms.room import gone, replayed
from dicemath.storage import classes, log
from dicemath.storage.classes import SavedClass
from dicemath.storage.records import Entry, Saved, Seat, Teammate
from dicemath.words import msg

Log = tuple[Saved, list[Entry]]
LoggedLesson = tuple[Log, SavedClass | None]


class SomeLessons(AtClass):
    skip: Annotated[int, Field(ge=0, le=1_000_000)] = 0  # of the latest


@dataclass(frozen=True)
class ReportScreen:
    report: LessonReport | ClassReport  # a lesson's is without its pupils' tries
    class_id: ClassId | None
    going_over: tuple[Misconception, ...]


async def _require_log(app: App, caller: Caller, room_id: RoomId) -> LoggedLesson:
    if not (found := await app.database.read(log.load, room_id)):
        raise gone()
    require_lesson_right(caller, header := found[0].header, "read")
    saved = await app.database.read(classes.with_id, header.class_id) if header.class_id else None
    return found, saved


READ_LESSON = Need(_require_log, "room_id")  # its log, which a worker replays


@screen("report", "/report/{room_id}", needs=READ_LESSON)
async def lesson_report_screen(
    app: App, caller: Caller, request: AtRoom, lesson: LoggedLesson
) -> Screen[ReportScreen]:
    return Screen(msg("Report"), await app.background.run(_outline, *lesson))


@screen("report", "/class/{class_id}/report", needs=READ)
async def class_report_screen(
    app: App, caller: Caller, request: SomeLessons, saved: SavedClass
) -> Screen[ReportScreen]:
    report, going_over = await class_report(app, saved, request.skip)
    return Screen(msg("Report"), ReportScreen(report, saved.id, going_over))


@api("GET", "/api/lessons/{room_id}/report", needs=READ_LESSON)
async def lesson_details(
    app: App, caller: Caller, request: AtRoom, lesson: LoggedLesson
) -> LessonReport:
    return await app.background.run(read_lesson, *lesson)


def title_of(saved: SavedClass | None) -> str:
    return saved.name if saved else str(CLASSROOM.title)


def read_lesson(found: Log, saved: SavedClass | None) -> LessonReport:
    lesson, entries = found
    header = lesson.header
    listed = {pupil.id: pupil.name for pupil in saved.on_record} if saved else {}

    def who(player: Seat | Teammate) -> Who:
        name = listed.get(player.learner, player.name) if player.learner else player.name
        return Who(name, player.learner, player.guest)

    seats = {n: who(seat) for n, seat in lesson.roster.seats.items() if not seat.deleted}
    teammates = [(each.seat, who(each)) for each in lesson.roster.teammates if each.learner]
    state, title = replayed(CLASSROOM, header, entries), title_of(saved)
    return lessons.lesson_report(header.id, title, header.created_at, state, seats, teammates)


def _outline(found: Log, saved: SavedClass | None) -> ReportScreen:
    lesson = read_lesson(found, saved)
    outline = lessons.with_tries(lesson, lambda _: False)
    return ReportScreen(outline, found[0].header.class_id, in_lessons([lesson]))
