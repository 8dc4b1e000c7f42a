"""Saved classes: a list of pupils, their settings, and a link that leads to today's lesson."""

import json
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, get_args

from pydantic import Field

from dicemath.app.access.devices import enrol, limit_wrong_codes, require_may_open
from dicemath.app.access.forgetting import after_erasing, forget_elsewhere, forget_learner
from dicemath.app.access.roles import CHANGE, MANAGE, READ, TEACH, require_pupil
from dicemath.app.classes.lists import Names, names_in
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller, Right
from dicemath.app.core.exchange import AtClass, AtPupil, Nothing, Opened, Screen
from dicemath.app.core.needs import ANYONE, SERVER
from dicemath.app.lessons import lesson_room, next_lesson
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
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import ClassId, LearnerId, RoomId, new_id
from dicemath.rooms import lifecycle, limits, names, seating
from dicemath.rooms.limits import LESSON_LASTS
from dicemath.rooms.room import Room
from dicemath.rooms.seating import NewSeat
from dicemath.storage import classes, lists, plans, staff
from dicemath.storage.classes import Pupil, SavedClass
from dicemath.words import DiceMathError, msg

LINK_LENGTH = 10  # 41 bits: it lasts a year, and shows the list of names


class ClassWanted(AtClass, LessonsWanted):
    pass


class ClassLink(FrozenModel):
    link: str


class NewClass(Names):
    name: str
    settings: dict[str, Any] = Field(default_factory=dict)


class NewPupils(AtClass, Names):
    pass


class ClassChange(AtClass):
    name: str | None = None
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


@dataclass(frozen=True)
class ClassDetails:
    id: ClassId
    name: str
    link: str
    settings: dict[str, Any]
    pupils: tuple[Pupil, ...]
    lessons: tuple[LessonSummary, ...]
    now: RoomId | None  # the lesson that its link leads to
    covering: bool
    rights: tuple[Right, ...]
    has_older: bool = False  # than the `lessons`


@dataclass(frozen=True)
class TeacherScreen:
    info: GameInfo
    classes: tuple[ClassSummary, ...]
    taught: LessonList  # those of no class


@dataclass(frozen=True)
class ClassScreen:
    info: GameInfo
    saved: ClassDetails


@dataclass(frozen=True)
class LinkedClass:
    name: str
    code: str | None  # the join code of its lesson, if one is under way


@screen("teacher", "/class", needs=ANYONE)
async def teacher_screen(app: App, caller: Caller, request: Nothing) -> Screen[TeacherScreen]:
    saved = await app.database.read(classes.with_ids, list(caller.roles))
    summaries = tuple([await _summary(app, each) for each in saved])
    taught = await lessons_of(app, caller.people, None, AT_FIRST)
    return Screen(msg("Teach a class"), TeacherScreen(game_info(CLASSROOM.name), summaries, taught))


@screen("class", "/class/{class_id}", needs=READ)
async def class_screen(
    app: App, caller: Caller, request: AtClass, saved: SavedClass
) -> Screen[ClassScreen]:
    details = await describe_class(
        app, caller, ClassWanted(class_id=saved.id, most=AT_FIRST), saved
    )
    return Screen(details.name, ClassScreen(game_info(CLASSROOM.name), details))


@screen("class-link", "/c/{link}", needs=SERVER)
async def class_link_screen(app: App, caller: Caller, request: ClassLink) -> Screen[ClassLink]:
    return Screen(msg("Join your class"), ClassLink(link=request.link[:40]))


@api("POST", "/api/links/{link}", needs=ANYONE)
async def follow_link(app: App, caller: Caller, request: ClassLink) -> LinkedClass:
    await enrol(app, caller)
    with limit_wrong_codes(app, caller):
        if not (saved := await app.database.read(classes.with_link, names.tidy_code(request.link))):
            raise DiceMathError(
                "wrong_code", msg("No class has that link. Ask your teacher for it.")
            )
    lesson = await lesson_now(app, saved)
    return LinkedClass(saved.name, lesson.header.code if lesson else None)


@api("POST", "/api/classes", needs=ANYONE)
async def save_class(app: App, caller: Caller, request: NewClass) -> ClassSaved:
    owner = await require_may_open(app, caller)
    if len(caller.roles) >= limits.CLASSES_OF_HOST:
        raise DiceMathError("too_many", msg("You have too many classes. Delete an old one first."))
    listed = await names_in(app, request)
    saved = SavedClass(
        id=ClassId(new_id()),
        owner=owner,
        name=names.tidy_name(request.name),
        link=names.new_code(LINK_LENGTH),
        settings=await vetted(app, request.settings),
        created_at=app.wall(),
        pupils=tuple(Pupil(LearnerId(new_id()), pupil) for pupil in listed),
        time_zone=caller.time_zone,
    )
    await app.database.write(classes.create, saved)
    await app.database.write(staff.appoint, saved.id, owner)
    return ClassSaved(saved.id)


@api("GET", "/api/classes/{class_id}", needs=READ)
async def describe_class(
    app: App, caller: Caller, request: ClassWanted, saved: SavedClass
) -> ClassDetails:
    now = await lesson_now(app, saved)
    taught = await lessons_of(app, [saved.owner], saved.id, request.most)
    return ClassDetails(
        id=saved.id,
        name=saved.name,
        link=saved.link,
        settings=json.loads(saved.settings),
        pupils=saved.pupils,
        lessons=taught.lessons,
        has_older=taught.has_older,
        now=now.header.id if now else None,
        covering=not caller.may("manage", saved.id),
        rights=tuple(right for right in get_args(Right) if caller.may(right, saved.id)),
    )


@api("PATCH", "/api/classes/{class_id}", needs=MANAGE)
async def change_class(app: App, caller: Caller, request: ClassChange, saved: SavedClass) -> None:
    values = {"name": saved.name if request.name is None else names.tidy_name(request.name)}
    if request.settings is not None:
        values["settings"] = await vetted(app, request.settings)
    await app.database.write(classes.change, saved.id, values)


@api("DELETE", "/api/classes/{class_id}", needs=MANAGE)
async def delete_class(app: App, caller: Caller, request: AtClass, saved: SavedClass) -> None:
    for pupil in saved.pupils:  # they may have played outside the class too
        await forget_elsewhere(app, pupil.id, saved.id)
    await app.database.write(classes.erase, saved.id)
    await after_erasing(app)


@api("POST", "/api/classes/{class_id}/pupils", needs=CHANGE)
async def add_pupils(app: App, caller: Caller, request: NewPupils, saved: SavedClass) -> None:
    """They get a seat in the lesson under way, too."""
    listed = await names_in(app, request, [p.name for p in saved.pupils])
    pupils = [Pupil(LearnerId(new_id()), name) for name in listed]
    await app.database.write(classes.add_pupils, saved, pupils, app.wall())
    if room := await lesson_now(app, saved):
        await room.change(lambda draft: [seating.add_seat(draft, _seat_for(p)) for p in pupils])


@api("PATCH", "/api/classes/{class_id}/pupils/{learner}", needs=CHANGE)
async def change_pupil(app: App, caller: Caller, request: PupilChange, saved: SavedClass) -> None:
    learner = request.learner
    others = [pupil.name for pupil in saved.pupils if pupil.id != learner]
    name = names.told_apart(names.tidy_name(request.name), others)
    pupil = replace(require_pupil(saved, learner), name=name, extra_seconds=request.extra_seconds)
    await app.database.write(classes.change_pupil, pupil)
    if room := await lesson_now(app, saved):
        for seat in room.roster.seats_for(learner):
            await room.change(partial(seating.rename, seat=seat.seat, name=name))
            extra = {seat.seat: request.extra_seconds}
            await room.change(partial(lesson_room.give_time, extra_seconds=extra))
        await lesson_room.update_tables(app.engine, room)


@api("DELETE", "/api/classes/{class_id}/pupils/{learner}", needs=MANAGE)
async def delete_pupil(app: App, caller: Caller, request: AtPupil, saved: SavedClass) -> None:
    pupil = require_pupil(saved, request.learner)
    await forget_learner(app, pupil.id)


@api("POST", "/api/classes/{class_id}/lessons", needs=TEACH)
async def open_lesson(app: App, caller: Caller, request: NewLesson, saved: SavedClass) -> Opened:
    settings = saved.settings if request.settings is None else await vetted(app, request.settings)
    return await begin_lesson(app, caller, saved, Settings.model_validate_json(settings))


async def begin_lesson(app: App, caller: Caller, saved: SavedClass, settings: Settings) -> Opened:
    """Pupils who are still in the class's last lesson follow it into this one."""
    await require_may_open(app, caller, invited=caller.covers(saved.id))
    await refuse_too_many_unfinished(app, saved.owner)
    last = await _recent_lesson(app, saved)
    return Opened(await next_lesson.open_lesson(app.engine, saved.owner, settings, saved, last))


async def lesson_now(app: App, saved: SavedClass) -> Room | None:
    """The lesson that the class's link leads to."""
    room = await _recent_lesson(app, saved)
    return room if room and (room.header.status != "finished" or room.state.pairing) else None


async def _recent_lesson(app: App, saved: SavedClass) -> Room | None:
    if not (room_id := await app.database.read(lists.latest_of_class, saved.id, CLASSROOM.name)):
        return None
    room = await app.engine.room(room_id)
    await room.catch_up()
    return room if app.wall() - room.header.updated_at < LESSON_LASTS else None


async def _summary(app: App, saved: SavedClass) -> ClassSummary:
    waiting = await app.database.read(plans.waiting, saved.id)
    name = next((json.loads(plan.settings)["name"] for plan in waiting), "")
    return ClassSummary(saved.id, saved.name, len(saved.pupils), name)


async def vetted(app: App, settings: dict[str, Any]) -> str:
    return (await lifecycle.vetted(app.engine, CLASSROOM, settings)).model_dump_json()


def _seat_for(pupil: Pupil) -> NewSeat:
    return NewSeat(pupil.name, learner=pupil.id)
