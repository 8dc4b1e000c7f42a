"""Learners, and the practice that their progress is read from.

A practice room names its learner, and is deleted with them.
"""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from dicemath.coach.record.export import Logged
from dicemath.games.curriculum.ages import Age, age_in
from dicemath.games.practice import PRACTICE
from dicemath.ids import ClassId, LearnerId, PersonId, RoomId, new_id
from dicemath.storage import cards, erased
from dicemath.storage.schema import classes, events, homework_pupils, learners, results, rooms

# The daily roll, a level, homework and checks wait in their own places: no other go ends them.
_LEFT = (
    rooms.c.status != "finished",
    rooms.c.daily.is_(None),
    rooms.c.level.is_(None),
    ~exists().where(homework_pupils.c.room == rooms.c.id),
)


@dataclass(frozen=True)
class Learner:
    id: LearnerId
    name: str
    owner: PersonId
    class_id: ClassId | None  # None for a nickname
    age: Age | None = None  # as they last said
    avatar: str | None = None  # once they have chosen
    year: int | None = None  # of their class
    extra_seconds: int = 0

    @property
    def band(self) -> Age | None:
        """A pupil need not be asked their age where their class has a year group."""
        return self.age or (None if self.year is None else age_in(self.year))


def with_id(connection: Connection, learner: LearnerId) -> Learner | None:
    return next(iter(_where(connection, learners.c.id == learner)), None)


def with_card(connection: Connection, code: str) -> Learner | None:
    theirs = learners.c.id == cards.holder_of(connection, code), learners.c.archived_at.is_(None)
    return next(iter(_where(connection, *theirs)), None)


def playable(
    connection: Connection, owners: Collection[PersonId], carded: Collection[LearnerId] = ()
) -> list[Learner]:
    """These people's own learners at home, and the pupils with these cards."""
    at_home = learners.c.owner.in_(owners) & learners.c.class_id.is_(None)
    return _where(connection, at_home | learners.c.id.in_(carded))


def add_nickname(connection: Connection, owner: PersonId, name: str, wall: int) -> Learner:
    learner = Learner(LearnerId(new_id()), name, owner, None)
    row = {"id": learner.id, "name": name, "owner": owner, "extra_seconds": 0, "created_at": wall}
    connection.execute(insert(learners), row)
    return learner


def rename_nickname(connection: Connection, learner: LearnerId, name: str) -> None:
    connection.execute(update(learners).where(learners.c.id == learner).values(name=name))


def set_age(connection: Connection, learner: LearnerId, age: Age) -> None:
    connection.execute(update(learners).where(learners.c.id == learner).values(age=age))


def set_avatar(connection: Connection, learner: LearnerId, avatar: str) -> None:
    connection.execute(update(learners).where(learners.c.id == learner).values(avatar=avatar))


def lock(connection: Connection, learner: LearnerId) -> None:
    """Nothing new can refer to them until this transaction ends."""
    connection.execute(select(learners.c.id).where(learners.c.id == learner).with_for_update())


def erase(connection: Connection, learner: LearnerId) -> None:
    erased.note_learner(connection, learner)
    connection.execute(delete(learners).where(learners.c.id == learner))


def unfinished_practice(connection: Connection, learner: LearnerId, game: str) -> list[RoomId]:
    query = select(rooms.c.id).where(rooms.c.learner == learner, rooms.c.game == game, *_LEFT)
    return list(connection.scalars(query))


def practice_left_by(connection: Connection, who: Collection[LearnerId]) -> dict[LearnerId, RoomId]:
    """Each one's unfinished go, if they have one."""
    query = select(rooms.c.learner, rooms.c.id).where(rooms.c.learner.in_(who), *_LEFT)
    return {row.learner: row.id for row in connection.execute(query)}


def rooms_played(connection: Connection, learner: LearnerId) -> list[RoomId]:
    """Their own, and those in which they have a result; oldest first."""
    with_result = select(results.c.room).where(results.c.learner == learner)
    query = select(rooms.c.id).where((rooms.c.learner == learner) | rooms.c.id.in_(with_result))
    return list(connection.scalars(query.order_by(rooms.c.created_at, rooms.c.id)))


def practice_log(
    connection: Connection, learner: LearnerId, among: Collection[RoomId]
) -> list[Logged]:
    """The events of their practice in these rooms, oldest first."""
    query = (
        select(rooms.c.created_at, events.c.kind, events.c.version, events.c.data)
        .join(events, events.c.room == rooms.c.id)
        .where(rooms.c.id.in_(among), rooms.c.learner == learner, rooms.c.game == PRACTICE.name)
        .order_by(rooms.c.created_at, rooms.c.id, events.c.seq)
    )
    return [(at, kind, version, data) for at, kind, version, data in connection.execute(query)]


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Learner]:
    columns = (
        learners.c.id,
        learners.c.name,
        learners.c.owner,
        learners.c.class_id,
        learners.c.age,
        learners.c.avatar,
        select(classes.c.year).where(classes.c.id == learners.c.class_id).scalar_subquery(),
        learners.c.extra_seconds,
    )
    query = select(*columns).where(*conditions).order_by(learners.c.created_at, learners.c.id)
    return [Learner(*row) for row in connection.execute(query)]
