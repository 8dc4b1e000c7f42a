"""Saved classes: a list of pupils, their settings, and a link that leads to today's lesson."""

import json
from dataclasses import dataclass, replace
from typing import Any, get_args

from pydantic import Field

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.roles import CHANGE, READ, TEACH, require_pupil
from dicemath.app.classes.lists import Names, new_pupils
from dicemath.app.classes.making import create_class, refuse_too_many_classes, require_current
from dicemath.app.classes.todays_lesson import lesson_now, recent_lesson, tell_lesson
from dicemath.app.classes.usual_lesson import as_changed, for_another_year, usual_lesson
from dicemath.app.classes.years import Year, year_in
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller, Right
from dicemath.app.core.exchange import AtClass, AtPupil, Nothing, Opened, Screen
from dicemath.app.core.needs import ANYONE
from dicemath.app.lessons import next_lesson
from dicemath.app.lessons.taught import (
    AT_FIRST,
    LessonList,
    LessonSummary,
    LessonsWanted,
    lessons_of,
)
from dicemath.app.play.game_info import GameInfo, game_info
from dicemath.app.play.rooms import refuse_too_many_unfinished
from dicemath.games.classroom import CLASSROOM
from dicemath.games.classroom.settings import ExtraSeconds, Settings
from dicemath.ids import ClassId, RoomId
from dicemath.rooms import lifecycle, names
from dicemath.storage import classes, enrolment, plans
from dicemath.storage.classes import Pupil, SavedClass
from dicemath.storage.enrolment import Enrolled
from dicemath.words import msg


class ClassWanted(AtClass, LessonsWanted):
    pass


class NewClass(Names):
    name: str
    year: Year | None = None  # with none, its name may tell
    settings: dict[str, Any] = Field(default_factory=dict)


class NewPupils(AtClass, Names):
    pass


class ClassChange(AtClass):
    name: str | None = None
    year: Year | None = None  # where it is given, None is no year group
    settings: dict[str, Any] | None = None


class NewLesson(AtClass):
    settings: dict[str, Any] | None = None  # for this lesson alone


class PupilChange(AtPupil):
    name: str
    extra_seconds: ExtraSeconds


@dataclass(frozen=True)
class ClassSaved:
    id: ClassId


@dataclass(frozen=True)
class ClassSummary:
    id: ClassId
    name: str
    pupils: int
    next_lesson: str  # the name of the first that is planned, if it has one
    archived_at: int | None


@dataclass(frozen=True)
class NamedClass:
    id: ClassId
    name: str


@dataclass(frozen=True)
class ClassDetails:
    id: ClassId
    name: str
    link: str
    settings: dict[str, Any]
    pupils: tuple[Pupil, ...]
    lessons: tuple[LessonSummary, ...]
    now: RoomId | None  # the lesson that its link leads to
    rights: tuple[Right, ...]
    year: int | None
    archived_at: int | None
    successor: ClassId | None
    leavers: tuple[Enrolled, ...]  # its archived pupils
    others: tuple[NamedClass, ...]  # the classes to which the caller may move a pupil
    has_older: bool = False  # than the `lessons`


@dataclass(frozen=True)
class TeacherScreen:
    info: GameInfo
    classes: tuple[ClassSummary, ...]
    archived: tuple[ClassSummary, ...]  # the latest first
    taught: LessonList  # those of no class


@dataclass(frozen=True)
class ClassScreen:
    info: GameInfo
    saved: ClassDetails


@screen("teacher", "/class", needs=ANYONE)
async def teacher_screen(app: App, caller: Caller, request: Nothing) -> Screen[TeacherScreen]:
    saved = await app.database.read(classes.with_ids, list(caller.roles))
    summaries = [await _summary(app, each) for each in saved]
    current = tuple(each for each in summaries if each.archived_at is None)
    archived = sorted(
        (s for s in summaries if s not in current), key=lambda s: -(s.archived_at or 0)
    )
    taught = await lessons_of(app, caller.people, None, AT_FIRST)
    return Screen(
        msg("Teach a class"),
        TeacherScreen(game_info(CLASSROOM.name), current, tuple(archived), taught),
    )


@screen("class", "/class/{class_id}", needs=READ)
async def class_screen(
    app: App, caller: Caller, request: AtClass, saved: SavedClass
) -> Screen[ClassScreen]:
    details = await describe_class(
        app, caller, ClassWanted(class_id=saved.id, most=AT_FIRST), saved
    )
    return Screen(details.name, ClassScreen(game_info(CLASSROOM.name), details))


@api("POST", "/api/classes", needs=ANYONE)
async def save_class(app: App, caller: Caller, request: NewClass) -> ClassSaved:
    owner = await require_may_open(app, caller)
    await refuse_too_many_classes(app, caller, 1)
    year = year_in(request.name) if request.year is None else request.year
    settings = await vetted(app, request.settings)
    saved = await create_class(
        app, caller, owner, request.name, year, settings, new_pupils(request)
    )
    return ClassSaved(saved.id)


@api("GET", "/api/classes/{class_id}", needs=READ)
async def describe_class(
    app: App, caller: Caller, request: ClassWanted, saved: SavedClass
) -> ClassDetails:
    now = await lesson_now(app, saved)
    taught = await lessons_of(app, [saved.owner], saved.id, request.most)
    enrolled = await app.database.read(enrolment.in_classes, [saved.id])
    manages = caller.may("manage", saved.id)
    current = await app.database.read(classes.current_names) if manages else {}
    rights = [right for right in get_args(Right) if caller.may(right, saved.id)]
    return ClassDetails(
        id=saved.id,
        name=saved.name,
        link=saved.link,
        settings=(await usual_lesson(app, saved)).model_dump(mode="json"),
        pupils=saved.pupils,
        lessons=taught.lessons,
        year=saved.year,
        archived_at=saved.archived_at,
        successor=saved.successor,
        leavers=tuple(pupil for pupil in enrolled if pupil.archived and manages),
        others=tuple(
            NamedClass(id, name)
            for id, name in current.items()
            if id != saved.id and caller.may("change", id)
        ),
        has_older=taught.has_older,
        now=now.header.id if now else None,
        rights=tuple(
            right for right in rights if not saved.archived or right in ("read", "manage")
        ),
    )


@api("PATCH", "/api/classes/{class_id}", needs=CHANGE)
async def change_class(app: App, caller: Caller, request: ClassChange, saved: SavedClass) -> None:
    name = saved.name if request.name is None else names.tidy_name(request.name)
    year = request.year if "year" in request.model_fields_set else saved.year
    values: dict[str, object] = {"name": name, "year": year}
    if request.settings is not None:
        values["settings"] = await as_changed(app, saved, await vetted(app, request.settings))
    elif year != saved.year:
        values["settings"] = for_another_year(saved.settings)
    await app.database.write(classes.change, saved.id, values)


@api("POST", "/api/classes/{class_id}/pupils", needs=CHANGE)
async def add_pupils(app: App, caller: Caller, request: NewPupils, saved: SavedClass) -> None:
    """They get a seat in the lesson under way, too."""
    saved = await require_current(app, saved.id)
    pupils = new_pupils(request, [pupil.name for pupil in saved.pupils])
    await app.database.write(classes.add_pupils, saved, pupils, app.wall())
    await tell_lesson(app, saved.id, [pupil.id for pupil in pupils])


@api("PATCH", "/api/classes/{class_id}/pupils/{learner}", needs=CHANGE)
async def change_pupil(app: App, caller: Caller, request: PupilChange, saved: SavedClass) -> None:
    learner = request.learner
    others = [pupil.name for pupil in saved.pupils if pupil.id != learner]
    name = names.told_apart(names.tidy_name(request.name), others)
    pupil = replace(require_pupil(saved, learner), name=name, extra_seconds=request.extra_seconds)
    await app.database.write(classes.change_pupil, pupil)
    await tell_lesson(app, saved.id, [learner])


@api("POST", "/api/classes/{class_id}/lessons", needs=TEACH)
async def open_lesson(app: App, caller: Caller, request: NewLesson, saved: SavedClass) -> Opened:
    if request.settings is None:
        return await begin_lesson(app, caller, saved, await usual_lesson(app, saved))
    settings = await vetted(app, request.settings)
    return await begin_lesson(app, caller, saved, Settings.model_validate_json(settings))


async def begin_lesson(app: App, caller: Caller, saved: SavedClass, settings: Settings) -> Opened:
    """Pupils who are still in the class's last lesson follow it into this one."""
    await require_may_open(app, caller, invited=caller.covers(saved.id))
    await refuse_too_many_unfinished(app, saved.owner)
    last = await recent_lesson(app, saved)
    return Opened(await next_lesson.open_lesson(app.engine, saved.owner, settings, saved, last))


async def _summary(app: App, saved: SavedClass) -> ClassSummary:
    waiting = await app.database.read(plans.waiting, saved.id)
    name = next((json.loads(plan.settings)["name"] for plan in waiting), "")
    return ClassSummary(saved.id, saved.name, len(saved.pupils), name, saved.archived_at)


async def vetted(app: App, settings: dict[str, Any]) -> str:
    return (await lifecycle.vetted(app.engine, CLASSROOM, settings)).model_dump_json()
