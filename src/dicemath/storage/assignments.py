"""Homework and checks, and how far each pupil has got. Each function is one transaction's work."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, case, delete, func, insert, select, update

from dicemath.games.curriculum.groups import Group
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.practice.settings import AssignmentKind
from dicemath.ids import AssignmentId, ClassId, LearnerId, RoomId
from dicemath.storage import results
from dicemath.storage.records import ResultRow
from dicemath.storage.schema import assignees, assignments
from dicemath.storage.schema import results as result_table

Audience = Group | Literal["class", "chosen"]
_DONE = assignees.c.done_at.is_not(None) | assignees.c.on_paper


@dataclass(frozen=True)
class Assignment:
    id: AssignmentId
    class_id: ClassId
    kind: AssignmentKind
    topic: TopicName
    audience: Audience
    work: str  # JSON
    due_day: str  # as on the teacher's calendar: 2027-01-22
    due_at: int  # when that day ends there
    created_at: int


@dataclass(frozen=True)
class Assignee:
    assignment: AssignmentId
    learner: LearnerId
    room: RoomId | None = None  # their go, once it is begun
    done_at: int | None = None
    on_paper: bool = False


def create(connection: Connection, new: Assignment, pupils: Collection[LearnerId]) -> None:
    connection.execute(insert(assignments), vars(new))
    _assign(connection, [new.id], pupils)


def include(
    connection: Connection, class_id: ClassId, pupils: Collection[LearnerId], wall: int
) -> None:
    """New pupils get what the whole class has been set, unless it is already due."""
    running = (assignments.c.audience == "class", assignments.c.due_at > wall)
    query = select(assignments.c.id).where(assignments.c.class_id == class_id, *running)
    _assign(connection, connection.scalars(query).all(), pupils)


def with_id(connection: Connection, assignment: AssignmentId) -> Assignment | None:
    return next(iter(_where(connection, assignments.c.id == assignment)), None)


def of_class(
    connection: Connection, class_id: ClassId, kind: AssignmentKind, most: int | None = None
) -> list[Assignment]:
    """The latest set comes first."""
    theirs = (assignments.c.class_id == class_id, assignments.c.kind == kind)
    return _where(connection, *theirs, most=most)


def given_to(connection: Connection, ids: Collection[AssignmentId]) -> list[Assignee]:
    query = select(assignees).where(assignees.c.assignment.in_(ids))
    return [Assignee(*row) for row in connection.execute(query)]


def head_counts(
    connection: Connection, ids: Collection[AssignmentId]
) -> list[tuple[AssignmentId, bool, bool, int]]:
    """For each of these: whether some pupils have begun, whether they are done, and how many."""
    alike = assignees.c.assignment, assignees.c.room.is_not(None), _DONE
    query = select(*alike, func.count()).where(assignees.c.assignment.in_(ids)).group_by(*alike)
    return [(row[0], row[1], row[2], row[3]) for row in connection.execute(query)]


def assignee(
    connection: Connection, assignment: AssignmentId, learner: LearnerId
) -> Assignee | None:
    row = connection.execute(select(assignees).where(*_one(assignment, learner))).first()
    return Assignee(*row) if row else None


def waiting_for(
    connection: Connection, learner: LearnerId, due_since: int, most: int
) -> list[tuple[Assignment, RoomId | None]]:
    """What they have not done, soonest due first, each with their go at it."""
    query = (
        select(assignees.c.room, assignments)
        .join(assignments, assignments.c.id == assignees.c.assignment)
        .where(assignees.c.learner == learner, assignees.c.done_at.is_(None))
        .where(~assignees.c.on_paper, assignments.c.due_at >= due_since)
        .order_by(assignments.c.due_at, assignments.c.created_at)
    )
    return [(Assignment(*row), room) for room, *row in connection.execute(query.limit(most))]


def is_assigned(connection: Connection, room: RoomId) -> bool:
    return connection.scalar(select(assignees.c.room).where(assignees.c.room == room)) is not None


def checks_sat_by(connection: Connection, learner: LearnerId) -> list[ResultRow]:
    query = select(assignees.c.room).join(assignments).where(assignees.c.learner == learner)
    rooms = query.where(assignments.c.kind == "check")
    return results.where(connection, result_table.c.room.in_(rooms))


def checks_sat(connection: Connection, class_id: ClassId) -> list[tuple[Assignment, int]]:
    """Those that anyone has finished, oldest first, each with how many have."""
    query = (
        select(assignees.c.assignment, func.count().label("pupils"))
        .join(assignments)
        .where(assignments.c.class_id == class_id, assignments.c.kind == "check")
        .where(assignees.c.done_at.is_not(None))
        .group_by(assignees.c.assignment)
    )
    sat = {row.assignment: row.pupils for row in connection.execute(query)}
    oldest_first = reversed(of_class(connection, class_id, "check"))
    return [(check, sat[check.id]) for check in oldest_first if check.id in sat]


def homework_done(
    connection: Connection, class_id: ClassId, wall: int
) -> dict[LearnerId, tuple[int, int]]:
    """How much each was set, and how much they did. What they still have time for is left out."""
    query = (
        select(assignees.c.learner, func.count(), func.count(case((_DONE, 1))))
        .join(assignments)
        .where(assignments.c.class_id == class_id, assignments.c.kind == "homework")
        .where(_DONE | (assignments.c.due_at <= wall))
        .group_by(assignees.c.learner)
    )
    return {learner: (given, did) for learner, given, did in connection.execute(query)}


def begin(
    connection: Connection, assignment: AssignmentId, learner: LearnerId, room: RoomId
) -> RoomId | None:
    """Their go: this one, unless another device was quicker. None if the work has been deleted."""
    theirs = _one(assignment, learner)
    connection.execute(
        update(assignees).where(*theirs, assignees.c.room.is_(None)).values(room=room)
    )
    kept: RoomId | None = connection.scalar(select(assignees.c.room).where(*theirs))
    return kept


def finish(connection: Connection, room: RoomId, wall: int) -> None:
    this = update(assignees).where(assignees.c.room == room, assignees.c.done_at.is_(None))
    connection.execute(this.values(done_at=wall))


def tick(connection: Connection, assignment: AssignmentId, learner: LearnerId, on: bool) -> None:
    connection.execute(update(assignees).where(*_one(assignment, learner)).values(on_paper=on))


def move(connection: Connection, assignment: AssignmentId, due_day: str, due_at: int) -> None:
    this = update(assignments).where(assignments.c.id == assignment)
    connection.execute(this.values(due_day=due_day, due_at=due_at))


def erase(connection: Connection, assignment: AssignmentId) -> None:
    """The work that was done for it stays in each pupil's record."""
    connection.execute(delete(assignments).where(assignments.c.id == assignment))


def _one(assignment: AssignmentId, learner: LearnerId) -> tuple[ColumnElement[bool], ...]:
    return assignees.c.assignment == assignment, assignees.c.learner == learner


def _assign(
    connection: Connection, ids: Sequence[AssignmentId], pupils: Collection[LearnerId]
) -> None:
    if rows := [vars(Assignee(each, pupil)) for each in ids for pupil in pupils]:
        connection.execute(insert(assignees), rows)


def _where(
    connection: Connection, *conditions: ColumnElement[bool], most: int | None = None
) -> list[Assignment]:
    latest = (assignments.c.created_at.desc(), assignments.c.due_at.desc(), assignments.c.id)
    query = select(assignments).where(*conditions).order_by(*latest).limit(most)
    return [Assignment(*row) for row in connection.execute(query)]
