"""Homework and checks, and how far each pupil has got. Each function is one transaction's work."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, case, delete, exists, func, insert, select, update

from dicemath.games.curriculum.groups import Group
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.practice.purposes import HomeworkKind
from dicemath.ids import ClassId, HomeworkId, LearnerId, RoomId
from dicemath.storage import results
from dicemath.storage.database import Conflict
from dicemath.storage.records import ResultRow
from dicemath.storage.schema import homework, homework_pupils, learners
from dicemath.storage.schema import results as result_table

Audience = Group | Literal["class", "chosen"]
_DONE = homework_pupils.c.done_at.is_not(None) | homework_pupils.c.on_paper


@dataclass(frozen=True)
class SavedHomework:
    id: HomeworkId
    class_id: ClassId
    kind: HomeworkKind
    topic: TopicName
    audience: Audience
    work: str  # JSON
    due_day: str  # as on the teacher's calendar: 2027-01-22
    due_at: int  # when that day ends there
    created_at: int
    taken_back: bool = False


@dataclass(frozen=True)
class PupilHomework:
    homework: HomeworkId
    learner: LearnerId
    room: RoomId | None = None  # their go, once it is begun
    done_at: int | None = None
    on_paper: bool = False
    rolls: str | None = None  # JSON: where they are fitted, once they are printed or begun


def create(connection: Connection, new: SavedHomework, pupils: Collection[LearnerId]) -> None:
    connection.execute(insert(homework), vars(new))
    _give(connection, [new.id], pupils)


def include(
    connection: Connection, class_id: ClassId, pupils: Collection[LearnerId], wall: int
) -> None:
    """New pupils get what the whole class has been set, unless it is already due."""
    running = (homework.c.audience == "class", homework.c.due_at > wall, ~homework.c.taken_back)
    query = select(homework.c.id).where(homework.c.class_id == class_id, *running)
    for id in connection.scalars(query).all():
        had = {each.learner for each in given_to(connection, [id])}  # one who is coming back
        _give(connection, [id], [pupil for pupil in pupils if pupil not in had])


def with_id(connection: Connection, id: HomeworkId) -> SavedHomework | None:
    return next(iter(_where(connection, homework.c.id == id)), None)


def of_class(
    connection: Connection, class_id: ClassId, kind: HomeworkKind, most: int | None = None
) -> list[SavedHomework]:
    """The latest set comes first."""
    theirs = (homework.c.class_id == class_id, homework.c.kind == kind)
    return _where(connection, *theirs, most=most)


def given_to(connection: Connection, ids: Collection[HomeworkId]) -> list[PupilHomework]:
    query = select(homework_pupils).where(homework_pupils.c.homework.in_(ids))
    return [PupilHomework(*row) for row in connection.execute(query)]


def head_counts(
    connection: Connection, ids: Collection[HomeworkId], among: Collection[LearnerId]
) -> list[tuple[HomeworkId, bool, bool, int]]:
    """For each of these: whether some pupils have begun, whether they are done, and how many."""
    alike = homework_pupils.c.homework, homework_pupils.c.room.is_not(None), _DONE
    query = select(*alike, func.count()).where(homework_pupils.c.homework.in_(ids))
    query = query.where(homework_pupils.c.learner.in_(among)).group_by(*alike)
    return [(row[0], row[1], row[2], row[3]) for row in connection.execute(query)]


def of_pupil(connection: Connection, id: HomeworkId, learner: LearnerId) -> PupilHomework | None:
    row = connection.execute(select(homework_pupils).where(*_one(id, learner))).first()
    return PupilHomework(*row) if row else None


def waiting_for(
    connection: Connection, learner: LearnerId, due_since: int, most: int
) -> list[tuple[SavedHomework, RoomId | None]]:
    """What they have not done, soonest due first, each with their go at it."""
    their_class = select(learners.c.class_id).where(learners.c.id == learner)
    query = (
        select(homework_pupils.c.room, homework)
        .join(homework, homework.c.id == homework_pupils.c.homework)
        .where(homework_pupils.c.learner == learner, homework_pupils.c.done_at.is_(None))
        .where(~homework_pupils.c.on_paper, homework.c.due_at >= due_since)
        .where(~homework.c.taken_back, homework.c.class_id == their_class.scalar_subquery())
        .order_by(homework.c.due_at, homework.c.created_at)
    )
    return [(SavedHomework(*row), room) for room, *row in connection.execute(query.limit(most))]


def is_go_at(connection: Connection, room: RoomId) -> bool:
    return (
        connection.scalar(select(homework_pupils.c.room).where(homework_pupils.c.room == room))
        is not None
    )


def checks_sat_by(connection: Connection, learner: LearnerId) -> list[ResultRow]:
    query = (
        select(homework_pupils.c.room).join(homework).where(homework_pupils.c.learner == learner)
    )
    rooms = query.where(homework.c.kind == "check")
    return results.where(connection, result_table.c.room.in_(rooms))


def checks_sat(connection: Connection, class_id: ClassId) -> list[tuple[SavedHomework, int]]:
    """Those that anyone has finished, in the order that they were sat, each with how many have."""
    query = (
        select(homework_pupils.c.homework, func.count().label("pupils"))
        .join(homework)
        .where(homework.c.class_id == class_id, homework.c.kind == "check")
        .where(homework_pupils.c.done_at.is_not(None))
        .group_by(homework_pupils.c.homework)
        .order_by(func.min(homework_pupils.c.done_at), homework_pupils.c.homework)
    )
    checks = {check.id: check for check in of_class(connection, class_id, "check")}
    return [(checks[id], pupils) for id, pupils in connection.execute(query) if id in checks]


def homework_done(
    connection: Connection, class_id: ClassId, wall: int
) -> dict[LearnerId, tuple[int, int]]:
    """How much each was set, and how much they did. What they still have time for is left out."""
    query = (
        select(homework_pupils.c.learner, func.count(), func.count(case((_DONE, 1))))
        .join(homework)
        .where(homework.c.class_id == class_id, homework.c.kind == "homework")
        .where(_DONE | ((homework.c.due_at <= wall) & ~homework.c.taken_back))
        .group_by(homework_pupils.c.learner)
    )
    return {learner: (given, did) for learner, given, did in connection.execute(query)}


def groups_of(
    connection: Connection, pupils: Collection[LearnerId]
) -> list[tuple[LearnerId, Group]]:
    query = select(learners.c.id, learners.c.group).where(learners.c.id.in_(pupils))
    return [(pupil, group) for pupil, group in connection.execute(query)]


def keep_rolls(connection: Connection, id: HomeworkId, rolls: Mapping[LearnerId, str]) -> None:
    """Any that a pupil has already stay."""
    for learner, own in rolls.items():
        unfitted = (*_one(id, learner), homework_pupils.c.rolls.is_(None))
        connection.execute(update(homework_pupils).where(*unfitted).values(rolls=own))


def begin(connection: Connection, id: HomeworkId, learner: LearnerId, room: RoomId) -> None:
    """A conflict if another device was quicker, or the work has just been taken back."""
    unbegun = (*_one(id, learner), homework_pupils.c.room.is_(None))
    if not connection.execute(update(homework_pupils).where(*unbegun).values(room=room)).rowcount:
        raise Conflict


def finish(connection: Connection, room: RoomId, wall: int) -> None:
    this = update(homework_pupils).where(
        homework_pupils.c.room == room, homework_pupils.c.done_at.is_(None)
    )
    connection.execute(this.values(done_at=wall))


def tick(connection: Connection, id: HomeworkId, learner: LearnerId, on: bool) -> None:
    connection.execute(update(homework_pupils).where(*_one(id, learner)).values(on_paper=on))


def move(connection: Connection, id: HomeworkId, due_day: str, due_at: int) -> None:
    this = update(homework).where(homework.c.id == id)
    connection.execute(this.values(due_day=due_day, due_at=due_at))


def take_back(connection: Connection, id: HomeworkId) -> None:
    """It stays for those who have begun or done it. With nobody, it goes altogether."""
    theirs = homework_pupils.c.homework == id
    connection.execute(
        delete(homework_pupils).where(theirs, homework_pupils.c.room.is_(None), ~_DONE)
    )
    connection.execute(update(homework).where(homework.c.id == id).values(taken_back=True))
    connection.execute(delete(homework).where(homework.c.id == id, ~exists().where(theirs)))


def _one(id: HomeworkId, learner: LearnerId) -> tuple[ColumnElement[bool], ...]:
    return homework_pupils.c.homework == id, homework_pupils.c.learner == learner


def _give(connection: Connection, ids: Sequence[HomeworkId], pupils: Collection[LearnerId]) -> None:
    if rows := [vars(PupilHomework(each, pupil)) for each in ids for pupil in pupils]:
        connection.execute(insert(homework_pupils), rows)


def _where(
    connection: Connection, *conditions: ColumnElement[bool], most: int | None = None
) -> list[SavedHomework]:
    latest = (homework.c.created_at.desc(), homework.c.due_at.desc(), homework.c.id)
    query = select(homework).where(*conditions).order_by(*latest).limit(most)
    return [SavedHomework(*row) for row in connection.execute(query)]
