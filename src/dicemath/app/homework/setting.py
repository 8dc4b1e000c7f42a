"""Homework and checks, as their teacher sets and follows them."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Annotated, Literal

from pydantic import Field

from dicemath.app.access.roles import CHANGE, READ, require_pupil
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass
from dicemath.app.core.reach import HomeReach, reach_from_home
from dicemath.app.homework.doing import answered_in
from dicemath.app.learners.record import bring_up_to_date, played
from dicemath.coach.record.results import Result
from dicemath.coach.reports import checks
from dicemath.coach.tutor.homework import MOST, YEAR_FOUR, Work, against, same_for_all
from dicemath.games.curriculum.ages import usual_topic
from dicemath.games.curriculum.facts import FACTS
from dicemath.games.curriculum.groups import Group
from dicemath.games.curriculum.tables import Tables
from dicemath.games.curriculum.topics import TOPICS, TopicName
from dicemath.games.forms.models import FrozenModel
from dicemath.games.practice.events import SlipKind
from dicemath.games.practice.modes import Mode
from dicemath.games.practice.purposes import HomeworkKind
from dicemath.ids import HomeworkId, LearnerId, RoomId, new_id
from dicemath.rooms import limits
from dicemath.storage import homework
from dicemath.storage.classes import SavedClass
from dicemath.storage.homework import Audience, PupilHomework, SavedHomework
from dicemath.storage.results import in_rooms
from dicemath.words import DiceMathError, Message, msg

Status = Literal["done", "started", "late", "not_begun"]

LISTED = 20
_HOUR = 3600_000


class DueDate(FrozenModel):
    """The teacher's own device knows their time zone, and its changes of clock."""

    day: date
    ends_at: int


class NewCheck(AtClass):
    due: DueDate
    topic: TopicName = "powers"


class NewHomework(NewCheck):
    mode: Mode = "closest"
    length: int = 5
    fitted: bool = False
    group: Group | None = None  # None for the whole class
    pupils: Annotated[tuple[LearnerId, ...], Field(max_length=300)] | None = None  # or just these
    tables: Tables = ()  # for quick facts in the times tables
    year_four: bool = False  # the practice check, in place of any other work


class NewSlipHomework(AtClass):
    due: DueDate
    slip: SlipKind
    pupils: Annotated[tuple[LearnerId, ...], Field(max_length=300)]


class HomeworkOf(AtClass):
    kind: HomeworkKind


class AtHomework(AtClass):
    homework_id: HomeworkId


class NewDueDate(AtHomework):
    due: DueDate


class PaperTick(AtHomework):
    learner: LearnerId
    on_paper: bool


@dataclass(frozen=True)
class HomeworkSet:
    id: HomeworkId


@dataclass(frozen=True)
class HomeworkSummary:
    id: HomeworkId
    kind: HomeworkKind
    title: Message
    topic: TopicName
    topic_title: Message
    mode: Mode
    year_four: bool
    length: int
    audience: Audience
    due_day: date
    taken_back: bool
    counts: dict[Status, int]


@dataclass(frozen=True)
class HomeworkList:
    homework: tuple[HomeworkSummary, ...]  # the latest first
    reach: HomeReach
    now: int  # the host's clock, by which work is late
    topic: TopicName  # that suits the class's year


@dataclass(frozen=True)
class PupilStatus:
    learner: LearnerId
    name: str
    status: Status
    done_late: bool
    on_paper: bool
    puzzles: int
    stars: int
    score: int | None  # in a check or a run that they have finished
    missed: tuple[str, ...]  # the facts that they got wrong, typeset


@api("POST", "/api/classes/{class_id}/homework", needs=CHANGE)
async def set_homework(
    app: App, caller: Caller, request: NewHomework, saved: SavedClass
) -> HomeworkSet:
    most = MOST[request.mode]
    if not 1 <= request.length <= most:
        message = msg("Homework of this kind has from 1 to {most} questions.", most=most)
        raise DiceMathError("bad_input", message).about("length")
    pupils = [pupil.id for pupil in saved.pupils if request.group in (None, pupil.group)]
    audience: Audience = request.group or "class"
    if request.pupils is not None:
        pupils = [require_pupil(saved, each).id for each in set(request.pupils)]
        audience = "chosen"
    _require_settable(app, saved, pupils, request.due)
    tables = request.tables if (request.mode, request.topic) == ("drill", "tables") else ()
    work = Work(mode=request.mode, topic=request.topic, length=request.length, tables=tables)
    if request.year_four:
        work = YEAR_FOUR
    elif not request.fitted:
        group, seed = request.group or "core", secrets.token_hex(16)
        work = await app.background.run(same_for_all, work, group, seed)
    return await _set(app, saved, "homework", work, audience, pupils, request.due)


@api("POST", "/api/classes/{class_id}/homework/slip", needs=CHANGE)
async def set_slip_homework(
    app: App, caller: Caller, request: NewSlipHomework, saved: SavedClass
) -> HomeworkSet:
    """For those who share a misconception."""
    pupils = [require_pupil(saved, each).id for each in set(request.pupils)]
    _require_settable(app, saved, pupils, request.due)
    work = await app.background.run(against, request.slip, secrets.token_hex(16))
    return await _set(app, saved, "homework", work, "chosen", pupils, request.due)


@api("POST", "/api/classes/{class_id}/checks", needs=CHANGE)
async def set_check(app: App, caller: Caller, request: NewCheck, saved: SavedClass) -> HomeworkSet:
    pupils = [pupil.id for pupil in saved.pupils]
    work = Work(topic=request.topic, no_brackets=request.topic == "tables")
    _require_settable(app, saved, pupils, request.due)
    return await _set(app, saved, "check", work, "class", pupils, request.due)


@api("GET", "/api/classes/{class_id}/homework", needs=READ)
async def list_homework(
    app: App, caller: Caller, request: HomeworkOf, saved: SavedClass
) -> HomeworkList:
    found = await app.database.read(homework.of_class, saved.id, request.kind, LISTED)
    counts: dict[HomeworkId, Counter[Status]] = {each.id: Counter() for each in found}
    overdue = {each.id: _is_overdue(each, app.wall()) for each in found}
    among = [pupil.id for pupil in saved.on_record]
    for which, begun, done, pupils in await app.database.read(homework.head_counts, counts, among):
        counts[which][_status(begun=begun, done=done, overdue=overdue[which])] += pupils
    summaries = tuple(_summary(each, counts[each.id]) for each in found)
    reach = await reach_from_home(app, caller)
    return HomeworkList(summaries, reach, app.wall(), usual_topic(year=saved.year))


@api("GET", "/api/classes/{class_id}/homework/{homework_id}", needs=READ)
async def homework_status(
    app: App, caller: Caller, request: AtHomework, saved: SavedClass
) -> tuple[PupilStatus, ...]:
    piece = await require_homework(app, request)
    given = await app.database.read(homework.given_to, [piece.id])
    results, theirs = await results_for(app, given), {each.learner: each for each in given}
    return tuple(
        _pupil(pupil.name, piece, each, results.get(each.room), app.wall())
        for pupil in saved.on_record
        if (each := theirs.get(pupil.id))
    )


@api("PATCH", "/api/classes/{class_id}/homework/{homework_id}", needs=CHANGE)
async def move_due_date(app: App, caller: Caller, request: NewDueDate) -> None:
    piece = await require_homework(app, request)
    _require_due_date(app, due := request.due)
    await app.database.write(homework.move, piece.id, due.day.isoformat(), due.ends_at)


@api("PUT", "/api/classes/{class_id}/homework/{homework_id}/paper/{learner}", needs=CHANGE)
async def tick_on_paper(app: App, caller: Caller, request: PaperTick, saved: SavedClass) -> None:
    piece = await require_homework(app, request)
    refuse_check_on_paper(piece)
    pupil = require_pupil(saved, request.learner)
    await app.database.write(homework.tick, piece.id, pupil.id, request.on_paper)


@api("DELETE", "/api/classes/{class_id}/homework/{homework_id}", needs=CHANGE)
async def take_back_homework(app: App, caller: Caller, request: AtHomework) -> None:
    piece = await require_homework(app, request)
    await app.database.write(homework.take_back, piece.id)


async def require_homework(app: App, request: AtHomework) -> SavedHomework:
    found = await app.database.read(homework.with_id, request.homework_id)
    if not found or found.class_id != request.class_id:
        raise DiceMathError("not_found", msg("That homework or check has been deleted."))
    return found


def refuse_check_on_paper(piece: SavedHomework) -> None:
    if piece.kind == "check" or Work.model_validate_json(piece.work).year_four:
        raise DiceMathError("not_now", msg("A check is sat on a device."))


async def results_for(app: App, given: Sequence[PupilHomework]) -> dict[RoomId | None, Result]:
    await bring_up_to_date(app.engine, {each.learner for each in given})
    rooms = [each.room for each in given if each.room]
    found = played(await app.database.read(in_rooms, rooms))
    return {RoomId(each.room): each.result for each in found}


def _is_overdue(piece: SavedHomework, wall: int) -> bool:
    return wall >= piece.due_at and not piece.taken_back


def _status(*, begun: bool, done: bool, overdue: bool) -> Status:
    return "done" if done else "late" if overdue else "started" if begun else "not_begun"


def _require_settable(
    app: App, saved: SavedClass, pupils: Sequence[LearnerId], due: DueDate
) -> None:
    app.actions.spend(saved.owner)
    _require_due_date(app, due)
    if not pupils:
        raise DiceMathError("too_few", msg("There is nobody to set that for."))


def _require_due_date(app: App, due: DueDate) -> None:
    noon = datetime(due.day.year, due.day.month, due.day.day, 12, tzinfo=UTC).timestamp() * 1000
    ends_somewhere = -2 * _HOUR <= due.ends_at - noon <= 24 * _HOUR  # from UTC+14 to UTC−12
    if not (ends_somewhere and 0 < due.ends_at - app.wall() <= limits.FURTHEST_DATE):
        message = msg("Choose a day from today to a year from now.")
        raise DiceMathError("bad_input", message).about("due")


async def _set(
    app: App,
    saved: SavedClass,
    kind: HomeworkKind,
    work: Work,
    audience: Audience,
    pupils: Sequence[LearnerId],
    due: DueDate,
) -> HomeworkSet:
    new = SavedHomework(
        id=HomeworkId(new_id()),
        class_id=saved.id,
        kind=kind,
        topic=work.topic,
        audience=audience,
        work=work.model_dump_json(),
        due_day=due.day.isoformat(),
        due_at=due.ends_at,
        created_at=app.wall(),
    )
    await app.database.write(homework.create, new, pupils)
    return HomeworkSet(new.id)


def _summary(piece: SavedHomework, counts: Counter[Status]) -> HomeworkSummary:
    work = Work.model_validate_json(piece.work)
    return HomeworkSummary(
        id=piece.id,
        kind=piece.kind,
        title=work.title,
        topic=work.topic,
        topic_title=TOPICS[work.topic].title,
        mode=work.mode,
        year_four=work.year_four,
        length=work.length,
        audience=piece.audience,
        due_day=date.fromisoformat(piece.due_day),
        taken_back=piece.taken_back,
        counts=dict(counts),
    )


def _pupil(
    name: str, piece: SavedHomework, given: PupilHomework, result: Result | None, wall: int
) -> PupilStatus:
    asked = [trial for trial in result.trials if trial.fact] if result else []
    score = checks.score(result) if result and piece.kind == "check" else None
    if asked and given.done_at is not None:
        score = sum(bool(trial.right) for trial in asked)
    missed = (FACTS[trial.fact].question for trial in asked if trial.fact and not trial.right)
    return PupilStatus(
        learner=given.learner,
        name=name,
        status=_status(
            begun=given.room is not None,
            done=given.done_at is not None or given.on_paper,
            overdue=_is_overdue(piece, wall),
        ),
        done_late=not given.on_paper and (given.done_at or 0) >= piece.due_at,
        on_paper=given.on_paper,
        puzzles=answered_in(result) if result else 0,
        stars=result.score if result else 0,
        score=score,
        missed=tuple(dict.fromkeys(missed)),
    )
