"""The lessons that a teacher has taught: the latest at first, and older ones on request."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.roles import TEACH_LESSON
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom, ListLength, Opened
from dicemath.app.core.needs import ANYONE
from dicemath.app.lessons import next_lesson
from dicemath.games.classroom import CLASSROOM
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import ClassId, PersonId, RoomId
from dicemath.rooms.room import Room
from dicemath.storage import lists
from dicemath.storage.records import Header

AT_FIRST = 10


class LessonsWanted(FrozenModel):
    most: ListLength = 200


@dataclass(frozen=True)
class LessonSummary:
    id: RoomId
    status: str
    played_at: int
    pupils: int
    name: str


@dataclass(frozen=True)
class LessonList:
    lessons: tuple[LessonSummary, ...]  # the latest played first
    has_older: bool


@api("GET", "/api/lessons", needs=ANYONE)
async def list_lessons(app: App, caller: Caller, request: LessonsWanted) -> LessonList:
    """Those of no class."""
    return await lessons_of(app, caller.people, None, request.most)


async def lessons_of(
    app: App, hosts: Sequence[PersonId], class_id: ClassId | None, most: int
) -> LessonList:
    found = await app.database.read(lists.hosted, hosts, CLASSROOM.name, class_id, most + 1)
    lessons = (
        LessonSummary(header.id, header.status, header.created_at, pupils, _name_of(header))
        for header, pupils in found[:most]
    )
    return LessonList(tuple(lessons), len(found) > most)


def _name_of(lesson: Header) -> str:
    with suppress(ValueError, AttributeError):  # one damaged row must not hide the whole list
        return str(json.loads(lesson.settings).get("name", ""))
    return ""


@api("POST", "/api/lessons/{room_id}/again", needs=TEACH_LESSON)
async def teach_again(app: App, caller: Caller, request: AtRoom, room: Room) -> Opened:
    await require_may_open(app, caller, invited=caller.covers(room.header.class_id))
    return Opened(await next_lesson.again(app.engine, room))
