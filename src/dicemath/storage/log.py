"""Reading a room and appending to it. Each function is one transaction's work."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, Table, bindparam, delete, insert, select, update

from dicemath.ids import RoomId
from dicemath.storage import homework, notices, receipts, results, tournaments
from dicemath.storage.database import Conflict
from dicemath.storage.records import (
    Change,
    Entry,
    Header,
    Member,
    Player,
    ResultRow,
    Roster,
    Saved,
    Seat,
    Teammate,
)
from dicemath.storage.schema import events, members, rooms, seats, teammates

# These run for every move, and building one takes longer than running it.
_ADVANCE = update(rooms).where(
    rooms.c.id == bindparam("room"),
    rooms.c.seq == bindparam("seen_seq"),
    rooms.c.revision == bindparam("seen_revision"),
)
_APPEND = insert(events)
_HEADER = select(rooms).where(rooms.c.id == bindparam("room"), ~rooms.c.purged)
_ENTRIES = (
    select(*events.c[1:])
    .where(events.c.room == bindparam("room"), events.c.seq > bindparam("after"))
    .order_by(events.c.seq)
)
_ROSTER_ROWS: tuple[tuple[Table, Callable[[Roster], Collection[object]]], ...] = (
    (seats, lambda roster: roster.seats.values()),
    (members, lambda roster: roster.members),
    (teammates, lambda roster: roster.teammates),
)


def create(connection: Connection, room: Saved, entries: Sequence[Entry]) -> None:
    connection.execute(insert(rooms), vars(room.header))
    _write_rosters(connection, [(room.header.id, Roster(), room.roster)])
    _append(connection, room.header.id, entries)


def commit(
    connection: Connection,
    before: Saved,
    after: Saved,
    entries: Sequence[Entry],
    new_results: Sequence[ResultRow] | None = None,
) -> None:
    """Write a change, provided that nobody has changed the room since `before`."""
    old, room = vars(before.header), before.header.id
    changed = {name: value for name, value in vars(after.header).items() if value != old[name]}
    seen = {"room": room, "seen_seq": old["seq"], "seen_revision": old["revision"]}
    if not connection.execute(_ADVANCE, changed | seen).rowcount:
        raise Conflict
    if after.roster is not before.roster:
        _write_rosters(connection, [(room, before.roster, after.roster)])
    _append(connection, room, entries)
    if after.header.parent and changed.get("status") == "finished":
        tournaments.note_finish(connection, room, after.header.standing)
    if new_results is not None:
        results.replace(connection, room, new_results)
        if after.header.learner and any(row.finished for row in new_results):
            homework.finish(connection, room, after.header.updated_at)
    notices.send(connection, room, after.header.seq + after.header.revision)


def commit_once(
    connection: Connection,
    action: str,
    wall: int,
    before: Saved,
    after: Saved,
    new_results: Sequence[ResultRow] | None,
) -> bool:
    """For a command such as a pause, which has no event to be known by. False for a repeat."""
    hash = sha256(f"{before.header.id} {action}".encode()).hexdigest()
    if receipts.with_hash(connection, hash):
        return False
    commit(connection, before, after, (), new_results)
    receipts.add(connection, hash, receipts.Receipt(None), wall)
    return True


def commit_all(connection: Connection, changes: Sequence[Change]) -> None:
    """In a few statements, for any number of rooms. Other processes learn at their next beat."""
    headers = [
        {"room": old.id, "seen_seq": old.seq, "seen_revision": old.revision}
        | {"seq": old.seq + len(change.entries), "revision": old.revision + 1}
        for change in changes
        for old in [change.before.header]
    ]
    if headers and connection.execute(_ADVANCE, headers).rowcount < len(headers):
        raise Conflict
    _write_rosters(connection, [(c.before.header.id, c.before.roster, c.roster) for c in changes])
    if rows := [{"room": c.before.header.id, **vars(e)} for c in changes for e in c.entries]:
        connection.execute(_APPEND, rows)


def finished_before(connection: Connection, among: Collection[RoomId], wall: int) -> list[Saved]:
    over = (rooms.c.id.in_(among), rooms.c.status == "finished", rooms.c.updated_at < wall)
    headers = [Header(**row._mapping) for row in connection.execute(select(rooms).where(*over))]
    rosters = read_rosters(connection, [header.id for header in headers])
    return [Saved(header, rosters[header.id]) for header in headers]


def load(
    connection: Connection, room: RoomId, known: Saved | None = None
) -> tuple[Saved, list[Entry]] | None:
    """The room as it stands, with the events that follow what is `known`."""
    row = connection.execute(_HEADER, {"room": room}).first()
    if row is None:
        return None
    header = Header(**row._mapping)
    unchanged = known and known.header.revision == header.revision
    roster = known.roster if known and unchanged else read_rosters(connection, [room])[room]
    entries = read_entries(connection, room, known.header.seq if known else 0)
    # Inside a write, PostgreSQL also shows what others have appended since the header was read.
    return Saved(header, roster), [entry for entry in entries if entry.seq <= header.seq]


def read_entries(connection: Connection, room: RoomId, after: int = 0) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(_ENTRIES, {"room": room, "after": after})]


def read_rosters(connection: Connection, ids: Collection[RoomId]) -> dict[RoomId, Roster]:
    def rows_by_room(table: Table) -> dict[RoomId, list[list[Any]]]:
        found = defaultdict(list)
        query = select(table).where(table.c.room.in_(ids)).order_by(*table.primary_key)
        for room, *row in connection.execute(query):
            found[room].append(row)
        return found

    seated, present, teamed = map(rows_by_room, (seats, members, teammates))
    return {
        room: Roster(
            {row[0]: Seat(*row) for row in seated[room]},
            tuple(Member(*row) for row in present[room]),
            tuple(Teammate(*row) for row in teamed[room]),
        )
        for room in ids
    }


def erase(connection: Connection, *going: RoomId) -> None:
    """A game that one was a rematch of now leads to whatever followed it, if anything did."""
    these, gone = rooms.c.id.in_(going), rooms.alias()
    # Each pass leads past one more of a run of rematches.
    following = select(gone.c.successor).where(gone.c.id == rooms.c.successor).scalar_subquery()
    earlier = update(rooms).where(rooms.c.successor.in_(going), ~these)
    lead_on = earlier.values(successor=following, revision=rooms.c.revision + 1)
    for _ in going:
        if not connection.execute(lead_on).rowcount:
            break
    connection.execute(delete(rooms).where(these))


def blank_out(connection: Connection, room: RoomId, player: Player) -> None:
    """Delete a player's name from a room that is too damaged to open."""
    theirs = (seats.c.room == room) & ((seats.c.learner == player) | (seats.c.guest == player))
    at_seat = members.c.seat.in_(select(seats.c.seat).where(theirs))
    connection.execute(delete(members).where(members.c.room == room, at_seat))
    connection.execute(update(seats).where(theirs).values(name="", learner=None, deleted=True))


def _append(connection: Connection, room: RoomId, entries: Sequence[Entry]) -> None:
    if entries:
        connection.execute(_APPEND, [{"room": room, **vars(entry)} for entry in entries])


def _write_rosters(
    connection: Connection, changes: Sequence[tuple[RoomId, Roster, Roster]]
) -> None:
    """Each is a room, with its roster before and after."""
    for table, rows_in in _ROSTER_ROWS:
        gone, added = list[dict[str, Any]](), list[dict[str, Any]]()
        for room, before, after in changes:
            old, new = {*rows_in(before)}, {*rows_in(after)}
            gone += ({"room": room, **vars(row)} for row in old - new)
            added += ({"room": room, **vars(row)} for row in new - old)
        if gone:
            keys = (key == bindparam(key.name) for key in table.primary_key)
            connection.execute(delete(table).where(*keys), gone)
        if added:
            connection.execute(insert(table), added)
