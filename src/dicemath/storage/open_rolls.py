"""The rolls that are being worked on, as their rooms' standings list them. No log is replayed."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, exists, select

from dicemath.games.classroom import CLASSROOM
from dicemath.games.kit.protocol import OpenRoll, Standing
from dicemath.games.practice import PRACTICE
from dicemath.ids import ClassId, LearnerId, PersonId
from dicemath.storage.schema import homework, homework_pupils, members, rooms

_LESSON = (rooms.c.game == CLASSROOM.name) & (rooms.c.status == "playing")
_CHECKS = rooms.join(homework_pupils).join(homework)
_BEING_SAT = (
    homework.c.kind == "check",
    ~homework.c.taken_back,
    homework_pupils.c.done_at.is_(None),
)


@dataclass(frozen=True)
class ClassRoll:
    roll: OpenRoll
    class_id: ClassId | None
    host: PersonId


def of_classes(connection: Connection, since: int) -> list[ClassRoll]:
    """In lessons and checks that have been watched since then. Anybody can open a lesson, so one
    of no saved class counts only if somebody has joined it.
    """
    is_joined = exists().where(members.c.room == rooms.c.id, members.c.person != rooms.c.host)
    is_taught = rooms.c.class_id.is_not(None) | is_joined
    lessons = select(rooms.c.standing, rooms.c.class_id, rooms.c.host).where(_LESSON, is_taught)
    checks = select(rooms.c.standing, homework.c.class_id, rooms.c.host).select_from(_CHECKS)
    return [
        ClassRoll(roll, class_id, host)
        for query in (lessons, checks.where(*_BEING_SAT))
        for standing, class_id, host in connection.execute(query.where(rooms.c.beat_at >= since))
        for roll in Standing.model_validate_json(standing).open_rolls
    ]


def in_lessons(connection: Connection, person: PersonId, since: int) -> list[OpenRoll]:
    """Those that this person is in, but does not host."""
    is_in = exists().where(members.c.room == rooms.c.id, members.c.person == person)
    return _where(connection, _LESSON, is_in, rooms.c.host != person, rooms.c.beat_at >= since)


def in_goes(
    connection: Connection, person: PersonId, learners: Collection[LearnerId]
) -> list[OpenRoll]:
    """Those of these learners, and of this person as a guest, however long they have been left."""
    theirs = select(rooms.c.id).where(rooms.c.learner.in_(learners) | (rooms.c.host == person))
    is_open = (rooms.c.game == PRACTICE.name, rooms.c.status == "playing")
    return _where(connection, rooms.c.id.in_(theirs), *is_open)


def in_checks(
    connection: Connection, learners: Collection[LearnerId], since: int
) -> list[OpenRoll]:
    """Those of these learners that they have had on a screen since then."""
    theirs = select(homework_pupils.c.room).join(homework)
    theirs = theirs.where(homework_pupils.c.learner.in_(learners), *_BEING_SAT)
    lately = (rooms.c.beat_at >= since) | (rooms.c.updated_at >= since)
    return _where(connection, rooms.c.id.in_(theirs), lately)


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[OpenRoll]:
    standings = connection.scalars(select(rooms.c.standing).where(*conditions))
    return [roll for each in standings for roll in Standing.model_validate_json(each).open_rolls]
