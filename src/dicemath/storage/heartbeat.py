"""A server process's once-a-second word with the database."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, Text, bindparam, delete, insert, or_, select, update

from dicemath.ids import PersonId, RoomId
from dicemath.storage.schema import presence, rooms

PRESENCE_LASTS = 5000

# Built once, since that takes longer than running them.
_PROCESS = bindparam("me", type_=Text)
_AMONG = rooms.c.id.in_(bindparam("among", expanding=True))
_RENEW = update(rooms).where(_AMONG, rooms.c.holder == _PROCESS).values(beat_at=bindparam("wall"))
_SINCE = presence.c.seen_at >= bindparam("since")
_CLEAR = delete(presence).where(or_(presence.c.process == _PROCESS, ~_SINCE))
_ADD = insert(presence)
_OTHERS = select(presence.c.rooms).where(presence.c.process != _PROCESS, _SINCE)
_PULSES = select(
    rooms.c.id, rooms.c.seq + rooms.c.revision, *rooms.c["holder", "clock_offset", "beat_at"]
).where(_AMONG)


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
    connection.execute(_RENEW, {"among": [*held], "me": process, "wall": wall})
    connection.execute(_CLEAR, {"me": process, "since": wall - 12 * PRESENCE_LASTS})
    connection.execute(_ADD, {"process": process, "rooms": json.dumps(connected), "seen_at": wall})


def pulses(
    connection: Connection, process: str, wall: int, live: Collection[RoomId]
) -> dict[RoomId, Pulse]:
    """The pulse of each of these rooms that still exists."""
    others = connection.scalars(_OTHERS, {"me": process, "since": wall - PRESENCE_LASTS})
    reports = [json.loads(text) for text in others]
    found = connection.execute(_PULSES, {"among": [*live]})
    return {
        room: Pulse(
            progress,
            holder,
            offset,
            beat_at,
            frozenset(p for r in reports for p in r.get(room, ())),
        )
        for room, progress, holder, offset, beat_at in found
    }
