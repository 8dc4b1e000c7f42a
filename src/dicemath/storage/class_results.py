"""A class's lessons and its pupils' totals, from their results. No log is replayed."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, Select, Table, func, select

from dicemath.ids import ClassId, LearnerId, RoomId
from dicemath.storage import milestones
from dicemath.storage.records import Header, Player
from dicemath.storage.schema import events, results, rooms

_SUMMED = results.c["rounds", "score", "marks", "right_answers", "wrong_answers"]


@dataclass(frozen=True)
class Totals:
    player: Player
    learner: LearnerId | None
    rounds: int
    stars: int
    marks: int
    right: int
    wrong: int


def stamps(connection: Connection, learners: Collection[LearnerId]) -> dict[LearnerId, object]:
    """Each differs whenever that learner's results or the stages that they have won do."""
    query = select(results.c.learner, func.count(), func.sum(results.c.stamp))
    query = query.where(results.c.learner.in_(learners)).group_by(results.c.learner)
    summed = {learner: totals for learner, *totals in connection.execute(query)}
    reached = milestones.of_learners(connection, learners, "stage:")
    return {each: (summed.get(each), reached[each]) for each in learners}


def every_lesson(connection: Connection, class_id: ClassId, game: str) -> list[RoomId]:
    """Oldest first."""
    query = select(rooms.c.id).where(*_begun(class_id, game))
    return list(connection.scalars(query.order_by(rooms.c.created_at, rooms.c.id)))


def played(
    connection: Connection, class_id: ClassId, game: str, skip: int, most: int
) -> tuple[int, list[Header]]:
    """How many lessons have closed a round; and some of them, the latest first."""
    # A lesson without devices has no results, and only for such a one is the log searched.
    has_round = _in_room(results).exists() | (
        _in_room(events).where(events.c.kind == "RoundClosed").exists()
    )
    these = (*_begun(class_id, game), has_round)
    query = select(rooms).where(*these).order_by(rooms.c.created_at.desc(), rooms.c.id.desc())
    found = connection.execute(query.offset(skip).limit(most))
    headers = [Header(**row._mapping) for row in found]
    return connection.scalar(select(func.count()).where(*these)) or 0, headers


def totals(connection: Connection, class_id: ClassId, game: str) -> list[Totals]:
    who = results.c["player", "learner"]
    lessons = select(rooms.c.id).where(*_begun(class_id, game))
    query = select(*who, *map(func.sum, _SUMMED)).where(results.c.room.in_(lessons))
    return [Totals(*row) for row in connection.execute(query.group_by(*who))]


def standings(connection: Connection, class_id: ClassId, game: str) -> list[str]:
    return list(connection.scalars(select(rooms.c.standing).where(*_begun(class_id, game))))


def _begun(class_id: ClassId, game: str) -> tuple[ColumnElement[bool], ...]:
    return rooms.c.class_id == class_id, rooms.c.game == game, rooms.c.status != "waiting"


def _in_room(table: Table) -> Select[str]:
    return select(table.c.room).where(table.c.room == rooms.c.id)
