"""A server process's once-a-second word with the database."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, or_, select, update

from dicemath.ids import PersonId, RoomId
from dicemath.storage.schema import presence, rooms

PRESENCE_LASTS = 5000


@dataclass(frozen=True)
class Pulse:
    """How far a room has got, and who is connected to it through other processes."""

    progress: int
    holder: str | None
    clock_offset: int
    beat_at: int
    elsewhere: frozenset[PersonId]


def beat(
    connection: Connection,
    process: str,
    wall: int,
    held: Collection[RoomId],
    connected: Mapping[RoomId, list[PersonId]],
) -> None:
    """Renew this process's leases, and say who is connected to it."""
    mine = (rooms.c.id.in_(held), rooms.c.holder == process)
    connection.execute(update(rooms).where(*mine).values(beat_at=wall))
    stale = or_(presence.c.process == process, presence.c.seen_at < wall - 12 * PRESENCE_LASTS)
    connection.execute(delete(presence).where(stale))
    row = {"process": process, "rooms": json.dumps(connected), "seen_at": wall}
    connection.execute(insert(presence), row)


def pulses(
    connection: Connection, process: str, wall: int, live: Collection[RoomId]
) -> dict[RoomId, Pulse]:
    """The pulse of each of these rooms that still exists."""
    others = select(presence.c.rooms).where(
        presence.c.process != process, presence.c.seen_at >= wall - PRESENCE_LASTS
    )
    reports = [json.loads(text) for text in connection.scalars(others)]
    lease = (rooms.c.holder, rooms.c.clock_offset, rooms.c.beat_at)
    query = select(rooms.c.id, rooms.c.seq + rooms.c.revision, *lease).where(rooms.c.id.in_(live))
    return {
        room: Pulse(
            progress,
            holder,
            offset,
            beat_at,
            frozenset(p for r in reports for p in r.get(room, ())),
        )
        for room, progress, holder, offset, beat_at in connection.execute(query)
    }
