"""Each player's result in each room, and each learner's record as far as it has been added up."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    and_,
    bindparam,
    delete,
    func,
    insert,
    or_,
    select,
    update,
)

from dicemath.ids import ClassId, LearnerId, RoomId
from dicemath.storage import milestones
from dicemath.storage.records import RESULTS_VERSION, Header, ResultRow
from dicemath.storage.schema import records, results, rooms, seats, teammates

_ORDER = (results.c.at, results.c.room)
_NAMES = [str(column.name) for column in results.c]
# These run at each close of a round, and building one takes longer than running it.
_THE_ROOM = results.c.room == bindparam("room")
_IN_ROOM, _CLEAR = select(results).where(_THE_ROOM), delete(results).where(_THE_ROOM)
_ADD = f"INSERT INTO results ({', '.join(_NAMES)})"
_COLUMNS_OF = attrgetter(*_NAMES)
# And these for each pupil of a class.
_OLD = select(rooms.c.id).where(rooms.c.results_version < RESULTS_VERSION, ~rooms.c.purged)
_ANY_OLD = _OLD.limit(1)
_THE_RECORD = records.c.learner == bindparam("learner"), records.c.until == bindparam("until")
_CHECKPOINT = select(*records.c[2:]).where(*_THE_RECORD)
_THEIRS = results.c.learner == bindparam("learner"), results.c.at <= bindparam("latest")
_HELD = or_(
    results.c.at < bindparam("at"),
    and_(results.c.at == bindparam("at"), results.c.room <= bindparam("room")),
)
_HELD_TOTALS = select(func.count(), func.sum(results.c.stamp)).where(*_THEIRS, _HELD)
_ALL_THEIRS = select(results).where(*_THEIRS).order_by(*_ORDER)
_NOT_HELD = _ALL_THEIRS.where(results.c.at >= bindparam("at"), ~_HELD)
_NEVER = 2**62


@dataclass(frozen=True)
class Checkpoint:
    """A record that holds a learner's first `count` results, while they are as they were then."""

    version: int
    count: int
    stamps: int  # the sum of theirs, which any change or deletion alters
    at: int  # of the last
    room: RoomId
    data: str


def replace(connection: Connection, room: RoomId, rows: Sequence[ResultRow]) -> None:
    connection.execute(_CLEAR, {"room": room})
    if rows:  # on the driver, since SQLAlchemy takes longer over them than the database does
        marks = ["?" if connection.dialect.name == "sqlite" else "%s"] * len(_NAMES)
        connection.exec_driver_sql(f"{_ADD} VALUES ({', '.join(marks)})", [*map(_COLUMNS_OF, rows)])
    won = ((row.learner, name) for row in rows if row.learner for name in row.milestones)
    milestones.keep_all(connection, won, room)


def rebuild(connection: Connection, header: Header, rows: Sequence[ResultRow]) -> None:
    """Unless the room has moved on since it was read."""
    unchanged = (rooms.c.seq == header.seq, rooms.c.revision == header.revision)
    this = update(rooms).where(rooms.c.id == header.id, *unchanged)
    if connection.execute(this.values(results_version=RESULTS_VERSION)).rowcount:
        replace(connection, header.id, rows)


def outdated(
    connection: Connection, learners: Collection[LearnerId], class_id: ClassId | None = None
) -> list[RoomId]:
    """The rooms of these learners, or of that class, whose results an older release left."""
    if not connection.scalar(_ANY_OLD):
        return []
    theirs: list[ColumnElement[bool]] = [
        rooms.c.id.in_(select(table.c.room).where(table.c.learner.in_(learners)))
        for table in (seats, teammates)
    ]
    theirs += [rooms.c.class_id == class_id] if class_id else []
    return list(connection.scalars(_OLD.where(or_(*theirs))))


def in_room(connection: Connection, room: RoomId) -> list[ResultRow]:
    return _rows(connection.execute(_IN_ROOM, {"room": room}))


def in_rooms(
    connection: Connection, ids: Collection[RoomId], learner: LearnerId | None = None
) -> list[ResultRow]:
    """Everyone's, unless a learner is given."""
    theirs = [results.c.player == learner] if learner else []
    return where(connection, results.c.room.in_(ids), *theirs)


def in_lesson(connection: Connection, lesson: RoomId) -> list[ResultRow]:
    """Its own, and those of its tables."""
    games = select(rooms.c.id).where((rooms.c.id == lesson) | (rooms.c.parent == lesson))
    return where(connection, results.c.room.in_(games))


def where(connection: Connection, *conditions: ColumnElement[bool]) -> list[ResultRow]:
    """Oldest first."""
    return _rows(connection.execute(select(results).where(*conditions).order_by(*_ORDER)))


def _rows(found: Iterable[Sequence[Any]]) -> list[ResultRow]:
    return [ResultRow(*row) for row in found]


def since_checkpoint(
    connection: Connection, learner: LearnerId, version: int, until: int | None
) -> tuple[Checkpoint | None, list[ResultRow]]:
    """Their checkpoint if it still holds, and the results up to then that it lacks."""
    theirs = {"learner": learner, "latest": _NEVER if until is None else until}
    row = connection.execute(_CHECKPOINT, {"learner": learner, "until": until or 0}).first()
    if row and (kept := Checkpoint(*row)).version == version:
        last = theirs | {"at": kept.at, "room": kept.room}
        if tuple(connection.execute(_HELD_TOTALS, last).one()) == (kept.count, kept.stamps):
            return kept, _rows(connection.execute(_NOT_HELD, last))
    return None, _rows(connection.execute(_ALL_THEIRS, theirs))


def save_checkpoint(
    connection: Connection, learner: LearnerId, until: int | None, checkpoint: Checkpoint
) -> None:
    whose = {"learner": learner, "until": until or 0}
    connection.execute(delete(records).where(*_THE_RECORD), whose)
    connection.execute(insert(records), whose | vars(checkpoint))
