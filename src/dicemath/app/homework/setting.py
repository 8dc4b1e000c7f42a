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
from dicemath.app.core.reach import Reach, reach_of
from dicemath.app.learners.record import bring_up_to_date, played
from dicemath.coach.record.results import Result
from dicemath.coach.reports import checks
from dicemath.coach.tutor import homework
from dicemath.coach.tutor.homework import Work
from dicemath.games.curriculum.groups import Group
from dicemath.games.curriculum.topics import TOPICS, TopicName
from dicemath.games.forms.models import FrozenModel
from dicemath.games.practice.events import SlipKind
from dicemath.games.practice.settings import AssignmentKind, Mode
from dicemath.ids import AssignmentId, LearnerId, RoomId, new_id
from dicemath.rooms import limits
from dicemath.storage import assignments
from dicemath.storage.assignments import Assignee, Assignment, Audience
from dicemath.storage.classes import SavedClass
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


class NewSlipHomework(AtClass):
    due: DueDate
    slip: SlipKind
    pupils: Annotated[tuple[LearnerId, ...], Field(max_length=300)]


class AssignmentsOf(AtClass):
    kind: AssignmentKind


class AtAssignment(AtClass):
    assignment: AssignmentId


class NewDueDate(AtAssignment):
    due: DueDate


class PaperTick(AtAssignment):
    learner: LearnerId
    on_paper: bool


@dataclass(frozen=True)
class AssignmentSet:
    id: AssignmentId
    reach: Reach


@dataclass(frozen=True)
class AssignmentSummary:
    id: AssignmentId
    kind: AssignmentKind
    title: Message
    topic: TopicName
    topic_title: Message
    mode: Mode
    length: int
    audience: Audience
    due_day: date
    counts: dict[Status, int]


@dataclass(frozen=True)
class AssignmentList:
    assignments: tuple[AssignmentSummary, ...]  # the latest first
    reach: Reach
    now: int  # the host's clock, by which work is late


@dataclass(frozen=True)
class PupilStatus:
    learner: LearnerId
    name: str
    status: Status
    done_late: bool
    on_paper: bool
    puzzles: int
    stars: int
    score: int | None  # in a check that they have finished


@api("POST", "/api/classes/{class_id}/homework", needs=CHANGE)
async def set_homework(
    app: App, caller: Caller, request: NewHomework, saved: SavedClass
) -> AssignmentSet:
    most = homework.MOST[request.mode]
    if not 1 <= request.length <= most:
        message = msg("Homework of this kind has from 1 to {most} questions.", most=most)
        raise DiceMathError("bad_input", message).about("length")
    pupils = [pupil.id for pupil in saved.pupils if request.group in (None, pupil.group)]
    _require_settable(app, saved, pupils, request.due)
    work = Work(mode=request.mode, topic=request.topic, length=request.length)
    if not request.fitted:
        group, seed = request.group or "core", secrets.token_hex(16)
        work = await app.background.run(homework.same_for_all, work, group, seed)
    audience = request.group or "class"
    return await _set(app, caller, saved, "homework", work, audience, pupils, request.due)


@api("POST", "/api/classes/{class_id}/homework/slip", needs=CHANGE)
async def set_slip_homework(
    app: App, caller: Caller, request: NewSlipHomework, saved: SavedClass
) -> AssignmentSet:
    """For those who share a misconception."""
    pupils = [require_pupil(saved, each).id for each in set(request.pupils)]
    _require_settable(app, saved, pupils, request.due)
    work = await app.background.run(homework.against, request.slip, secrets.token_hex(16))
    return await _set(app, caller, saved, "homework", work, "chosen", pupils, request.due)


@api("POST", "/api/classes/{class_id}/checks", needs=CHANGE)
async def set_check(
    app: App, caller: Caller, request: NewCheck, saved: SavedClass
) -> AssignmentSet:
    pupils, work = [pupil.id for pupil in saved.pupils], Work(topic=request.topic)
    _require_settable(app, saved, pupils, request.due)
    return await _set(app, caller, saved, "check", work, "class", pupils, request.due)


@api("GET", "/api/classes/{class_id}/assignments", needs=READ)
async def list_assignments(
    app: App, caller: Caller, request: AssignmentsOf, saved: SavedClass
) -> AssignmentList:
    found = await app.database.read(assignments.of_class, saved.id, request.kind, LISTED)
    counts: dict[AssignmentId, Counter[Status]] = {each.id: Counter() for each in found}
    overdue = {each.id: app.wall() >= each.due_at for each in found}
    for which, begun, done, pupils in await app.database.read(assignments.head_counts, counts):
        counts[which][_status(begun=begun, done=done, overdue=overdue[which])] += pupils
    summaries = tuple(_summary(each, counts[each.id]) for each in found)
    return AssignmentList(summaries, reach_of(app.address_for(caller)), app.wall())


@api("GET", "/api/classes/{class_id}/assignments/{assignment}", needs=READ)
async def assignment_status(
    app: App, caller: Caller, request: AtAssignment, saved: SavedClass
) -> tuple[PupilStatus, ...]:
    assignment = await require_assignment(app, request)
    given = await app.database.read(assignments.given_to, [assignment.id])
    results, theirs = await results_for(app, given), {each.learner: each for each in given}
    return tuple(
        _pupil(pupil.name, assignment, each, results.get(each.room), app.wall())
        for pupil in saved.pupils
        if (each := theirs.get(pupil.id))
    )


@api("PATCH", "/api/classes/{class_id}/assignments/{assignment}", needs=CHANGE)
async def move_due_date(app: App, caller: Caller, request: NewDueDate) -> None:
    assignment = await require_assignment(app, request)
    _require_due_date(app, due := request.due)
    await app.database.write(assignments.move, assignment.id, due.day.isoformat(), due.ends_at)


@api("PUT", "/api/classes/{class_id}/assignments/{assignment}/paper/{learner}", needs=CHANGE)
async def tick_on_paper(app: App, caller: Caller, request: PaperTick, saved: SavedClass) -> None:
    assignment = await require_assignment(app, request)
    if assignment.kind == "check":
        raise DiceMathError("not_now", msg("A check is sat on a device."))
    pupil = require_pupil(saved, request.learner)
    await app.database.write(assignments.tick, assignment.id, pupil.id, request.on_paper)


@api("DELETE", "/api/classes/{class_id}/assignments/{assignment}", needs=CHANGE)
async def delete_assignment(app: App, caller: Caller, request: AtAssignment) -> None:
    assignment = await require_assignment(app, request)
    await app.database.write(assignments.erase, assignment.id)


async def require_assignment(app: App, request: AtAssignment) -> Assignment:
    found = await app.database.read(assignments.with_id, request.assignment)
    if not found or found.class_id != request.class_id:
        raise DiceMathError("not_found", msg("That homework or check has been deleted."))
    return found


async def results_for(app: App, given: Sequence[Assignee]) -> dict[RoomId | None, Result]:
    await bring_up_to_date(app.engine, {each.learner for each in given})
    rooms = [each.room for each in given if each.room]
    found = played(await app.database.read(in_rooms, rooms))
    return {RoomId(each.room): each.result for each in found}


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
    caller: Caller,
    saved: SavedClass,
    kind: AssignmentKind,
    work: Work,
    audience: Audience,
    pupils: Sequence[LearnerId],
    due: DueDate,
) -> AssignmentSet:
    new = Assignment(
        id=AssignmentId(new_id()),
        class_id=saved.id,
        kind=kind,
        topic=work.topic,
        audience=audience,
        work=work.model_dump_json(),
        due_day=due.day.isoformat(),
        due_at=due.ends_at,
        created_at=app.wall(),
    )
    await app.database.write(assignments.create, new, pupils)
    return AssignmentSet(new.id, reach_of(app.address_for(caller)))


def _summary(assignment: Assignment, counts: Counter[Status]) -> AssignmentSummary:
    work = Work.model_validate_json(assignment.work)
    return AssignmentSummary(
        id=assignment.id,
        kind=assignment.kind,
        title=work.title,
        topic=work.topic,
        topic_title=TOPICS[work.topic].title,
        mode=work.mode,
        length=work.length,
        audience=assignment.audience,
        due_day=date.fromisoformat(assignment.due_day),
        counts=dict(counts),
    )


def _pupil(
    name: str, assignment: Assignment, given: Assignee, result: Result | None, wall: int
) -> PupilStatus:
    return PupilStatus(
        learner=given.learner,
        name=name,
        status=_status(
            begun=given.room is not None,
            done=given.done_at is not None or given.on_paper,
            overdue=wall >= assignment.due_at,
        ),
        done_late=not given.on_paper and (given.done_at or 0) >= assignment.due_at,
        on_paper=given.on_paper,
        puzzles=sum(trial.mark is not None for trial in result.trials) if result else 0,
        stars=result.score if result else 0,
        score=checks.score(result) if result and assignment.kind == "check" else None,
    )
