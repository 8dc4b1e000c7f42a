"""People, who own things, and the devices and codes that stand for them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from sqlalchemy import Connection, bindparam, delete, insert, or_, select, update

from dicemath.ids import ClassId, DeviceId, LearnerId, PersonId, new_id
from dicemath.storage import endings
from dicemath.storage.hashes import hashed, slowly_hashed
from dicemath.storage.schema import (
    class_staff,
    classes,
    computer_people,
    covers,
    devices,
    grants,
    keys,
    learners,
    members,
    people,
    rooms,
    staff,
    tournaments,
)

KeyKind = Literal["recovery", "link", "invitation", "launch", "admin"]
# Cover is a teacher until a date. Each may do all that those before it may.
Role = Literal["assistant", "cover", "teacher"]
# Whoever can run dicemath where its data is. It administers, and has a laptop's own things.
COMPUTER = PersonId("computer")
# The columns that make something a person's.
OWNERS = (
    staff.c.person,
    class_staff.c.person,
    rooms.c.host,
    members.c.person,
    classes.c.owner,
    learners.c.owner,
    tournaments.c.owner,
)


@dataclass(frozen=True)
class Device:
    """A browser or a terminal, and all that it may act as. What it makes is its `person`'s."""

    id: DeviceId
    person: PersonId
    playing_as: LearnerId | None = None
    borrowed: tuple[
        PersonId, ...
    ] = ()  # by recovery codes; and its own, while somebody is signed in
    cards: frozenset[LearnerId] = frozenset()
    roles: Mapping[ClassId, Role] = field(default_factory=dict)
    signed_in: bool = False  # `person` is one of the staff
    administers: bool = False


# Built once, since every request asks them.
_IN_FORCE = or_(grants.c.until.is_(None), grants.c.until > bindparam("wall"))
_DEVICE_WITH = (
    select(
        *devices.c["id", "person", "playing_as"],
        grants.c.person.label("granted"),
        learners.c.id.label("learner"),  # an archived pupil's card is dormant
        *covers.c["class_id", "until"],
        staff.c.person.label("staff"),
        staff.c.administrator,
    )
    .select_from(devices)
    .outerjoin(grants, (grants.c.device == devices.c.id) & _IN_FORCE)
    .outerjoin(covers, covers.c.id == grants.c.cover)
    .outerjoin(learners, (learners.c.id == grants.c.learner) & learners.c.archived_at.is_(None))
    .outerjoin(staff, staff.c.person.in_([devices.c.person, grants.c.person]))
    .where(devices.c.key_hash == bindparam("hash"))
    .order_by(grants.c.created_at)
)
_POSTS = select(class_staff).where(class_staff.c.person.in_(bindparam("people", expanding=True)))


def device_with(connection: Connection, key: str, wall: int) -> Device | None:
    if not (rows := connection.execute(_DEVICE_WITH, {"hash": hashed(key), "wall": wall}).all()):
        return None
    signed_in = sorted((row.staff for row in rows if row.staff), key=lambda each: each == COMPUTER)
    held = [*signed_in, rows[0].person, *(row.granted for row in rows if row.granted)]
    if COMPUTER in signed_in:
        held += connection.scalars(select(computer_people.c.person))
    person, *borrowed = dict.fromkeys(held)
    covered = [row.class_id for row in rows if row.class_id and row.until > wall]
    return Device(
        id=rows[0].id,
        person=person,
        playing_as=rows[0].playing_as,
        borrowed=tuple(borrowed),
        cards=frozenset(row.learner for row in rows if row.learner),
        roles=_roles(connection, held, covered, wall),
        signed_in=bool(signed_in),
        administers=any(row.administrator for row in rows),
    )


def _roles(
    connection: Connection, held: Collection[PersonId], covered: Collection[ClassId], wall: int
) -> dict[ClassId, Role]:
    """The strongest that it has in each class, by a post or by a cover link."""
    found: list[tuple[ClassId, Role]] = [(class_id, "cover") for class_id in covered]
    for row in connection.execute(_POSTS, {"people": list(held)}):
        if row.until is None or row.until > wall:
            found.append(
                (row.class_id, "cover" if row.until and row.post == "teacher" else row.post)
            )
    return dict(sorted(found, key=lambda each: get_args(Role).index(each[1])))


def register(
    connection: Connection, key: str, wall: int, label: str = "", person: PersonId | None = None
) -> Device:
    """The device that holds this key; a new one, of a new person, if it is unknown."""
    if known := device_with(connection, key, wall):
        return known
    device = Device(DeviceId(new_id()), ensure(connection, person or PersonId(new_id()), wall))
    row = {"id": device.id, "person": device.person, "label": label, "created_at": wall}
    connection.execute(insert(devices), {**row, "key_hash": hashed(key)})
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
    """A person has one of each kind, the latest; but the computer may open several browsers."""
    if kind not in ("launch", "admin"):
        connection.execute(delete(keys).where(keys.c.person == person, keys.c.kind == kind))
    if expires_at is None:
        endings.note(connection, person)
    row = {"hash": slowly_hashed(key), "person": person, "kind": kind, "expires_at": expires_at}
    connection.execute(insert(keys), row)


def holder_of(
    connection: Connection, key: str, kinds: Collection[KeyKind], wall: int
) -> tuple[PersonId, KeyKind] | None:
    unexpired = or_(keys.c.expires_at.is_(None), keys.c.expires_at > wall)
    this = keys.c.hash == slowly_hashed(key), keys.c.kind.in_(kinds), unexpired
    found = connection.execute(select(keys.c.person, keys.c.kind).where(*this)).first()
    return (found.person, found.kind) if found else None


def spend_key(connection: Connection, key: str, wall: int) -> bool:
    """False if another device has just used it. Those that have run out go too."""
    spent = connection.execute(delete(keys).where(keys.c.hash == slowly_hashed(key))).rowcount
    connection.execute(delete(keys).where(keys.c.expires_at <= wall))
    return bool(spent)
