"""People, who own things, and the devices and codes that stand for them."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from sqlalchemy import Connection, bindparam, delete, insert, or_, select, update

from dicemath.ids import ClassId, DeviceId, LearnerId, PersonId, new_id
from dicemath.storage.schema import (
    classes,
    covers,
    devices,
    grants,
    keys,
    learners,
    members,
    people,
    rooms,
    tournaments,
)

KeyKind = Literal["recovery", "link"]
Role = Literal["teacher", "cover"]
# The columns that make something a person's.
OWNERS = (rooms.c.host, members.c.person, classes.c.owner, learners.c.owner, tournaments.c.owner)


@dataclass(frozen=True)
class Device:
    """A browser or a terminal, and all that it may act as. What it makes is its `person`'s."""

    id: DeviceId
    person: PersonId
    playing_as: LearnerId | None = None
    borrowed: tuple[PersonId, ...] = ()  # by their recovery codes
    cards: frozenset[LearnerId] = frozenset()
    roles: Mapping[ClassId, Role] = field(default_factory=dict)


def _hashed(key: str) -> str:
    # Keys are long and random, so a slow hash would add nothing.
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


# Built once, since every request asks it.
_DEVICE_WITH = (
    select(
        *devices.c["id", "person", "playing_as"],
        *grants.c["person", "learner"],
        *covers.c["class_id", "until"],
    )
    .select_from(devices.outerjoin(grants).outerjoin(covers))
    .where(devices.c.key_hash == bindparam("hash"))
    .order_by(grants.c.created_at)
)
_OWNED = select(classes.c.id).where(classes.c.owner.in_(bindparam("people", expanding=True)))


def device_with(connection: Connection, key: str, wall: int) -> Device | None:
    if not (rows := connection.execute(_DEVICE_WITH, {"hash": _hashed(key)}).all()):
        return None
    borrowed = tuple(row[3] for row in rows if row[3])
    roles: dict[ClassId, Role] = {row[5]: "cover" for row in rows if row[5] and row[6] > wall}
    for owned in connection.scalars(_OWNED, {"people": [rows[0][1], *borrowed]}):
        roles[owned] = "teacher"
    return Device(
        id=rows[0][0],
        person=rows[0][1],
        playing_as=rows[0][2],
        borrowed=borrowed,
        cards=frozenset(row[4] for row in rows if row[4]),
        roles=roles,
    )


def register(
    connection: Connection, key: str, wall: int, label: str = "", person: PersonId | None = None
) -> Device:
    """The device that holds this key; a new one, of a new person, if it is unknown."""
    if known := device_with(connection, key, wall):
        return known
    device = Device(DeviceId(new_id()), ensure(connection, person or PersonId(new_id()), wall))
    row = {"id": device.id, "person": device.person, "label": label, "created_at": wall}
    connection.execute(insert(devices), {**row, "key_hash": _hashed(key)})
    return device


def ensure(connection: Connection, person: PersonId, wall: int) -> PersonId:
    if not connection.scalar(select(people.c.id).where(people.c.id == person)):
        connection.execute(insert(people), {"id": person, "created_at": wall})
    return person


def play_as(connection: Connection, device: DeviceId, learner: LearnerId | None) -> None:
    connection.execute(update(devices).where(devices.c.id == device).values(playing_as=learner))


def give_key(
    connection: Connection, person: PersonId, key: str, kind: KeyKind, expires_at: int | None = None
) -> None:
    """A person has one recovery code and one link: the latest."""
    connection.execute(delete(keys).where(keys.c.person == person, keys.c.kind == kind))
    row = {"hash": _hashed(key), "person": person, "kind": kind, "expires_at": expires_at}
    connection.execute(insert(keys), row)


def use_key(
    connection: Connection, key: str, user: PersonId, wall: int
) -> tuple[PersonId, KeyKind] | None:
    """Whose code this is, and of which kind. A link works for one other person only."""
    unexpired = or_(keys.c.expires_at.is_(None), keys.c.expires_at > wall)
    this = keys.c.hash == _hashed(key)
    found = connection.execute(select(keys.c.person, keys.c.kind).where(this, unexpired)).first()
    connection.execute(delete(keys).where(this, keys.c.kind == "link", keys.c.person != user))
    return (found.person, found.kind) if found else None
