"""Each player's result in each room, and each learner's record as far as it has been added up."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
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
    true,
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
_ADD = insert(results)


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
    if rows:
        connection.execute(_ADD, [{n: getattr(row, n) for n in _NAMES} for row in rows])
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
    old = select(rooms.c.id).where(rooms.c.results_version < RESULTS_VERSION, ~rooms.c.purged)
    if not connection.scalar(old.limit(1)):
        return []
    theirs: list[ColumnElement[bool]] = [
        rooms.c.id.in_(select(table.c.room).where(table.c.learner.in_(learners)))
        for table in (seats, teammates)
    ]
    theirs += [rooms.c.class_id == class_id] if class_id else []
    return list(connection.scalars(old.where(or_(*theirs))))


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
    return [ResultRow(**dict(zip(_NAMES, row, strict=True))) for row in found]


def since_checkpoint(
    connection: Connection, learner: LearnerId, version: int, until: int | None
) -> tuple[Checkpoint | None, list[ResultRow]]:
    """Their checkpoint if it still holds, and the results up to then that it lacks."""
    theirs = and_(results.c.learner == learner, true() if until is None else results.c.at <= until)
    row = connection.execute(select(*records.c[2:]).where(*_record(learner, until))).first()
    if row and (kept := Checkpoint(*row)).version == version:
        same_moment = results.c.at == kept.at
        held = or_(results.c.at < kept.at, and_(same_moment, results.c.room <= kept.room))
        totals = select(func.count(), func.sum(results.c.stamp)).where(theirs, held)
        if tuple(connection.execute(totals).one()) == (kept.count, kept.stamps):
            return kept, where(connection, theirs, results.c.at >= kept.at, ~held)
    return None, where(connection, theirs)


def save_checkpoint(
    connection: Connection, learner: LearnerId, until: int | None, checkpoint: Checkpoint
) -> None:
    connection.execute(delete(records).where(*_record(learner, until)))
    connection.execute(
        insert(records), {"learner": learner, "until": until or 0, **vars(checkpoint)}
    )


def _record(learner: LearnerId, until: int | None) -> tuple[ColumnElement[bool], ...]:
    return records.c.learner == learner, records.c.until == (until or 0)
