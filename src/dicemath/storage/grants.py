"""Grants: a device's right to act as another person, as a learner, or as a class's teacher."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, and_, delete, func, insert, or_, select, update

from dicemath.ids import ClassId, DeviceId, LearnerId, PersonId, new_id
from dicemath.storage import endings, people
from dicemath.storage.hashes import slowly_hashed
from dicemath.storage.people import Device
from dicemath.storage.schema import classes, covers, devices, grants, keys, learners, staff

_SUBJECTS = ("person", "learner", "cover")


@dataclass(frozen=True)
class Cover:
    """A link that lets a colleague teach one class."""

    id: str
    class_id: ClassId
    until: int


@dataclass(frozen=True)
class Holding:
    """One device's hold on one thing. With no learner and no cover, it holds all of a person's."""

    id: str  # the grant's; or the device's, where it is that person's own
    device: DeviceId
    device_person: PersonId
    label: str
    since: int
    learner: LearnerId | None = None
    name: str | None = None  # the learner's, or the covered class's
    until: int | None = None  # a cover's


def give(connection: Connection, device: DeviceId, wall: int, /, **subject: str | None) -> None:
    """`subject` is a `person`, a `learner` or a `cover`. To give it twice is to give it once."""
    same = (grants.c[name] == subject.get(name) for name in _SUBJECTS)
    if not connection.scalar(select(grants.c.id).where(grants.c.device == device, *same)):
        row = {"id": new_id(), "device": device, "created_at": wall, **subject}
        connection.execute(insert(grants), row)


def give_until(
    connection: Connection, device: DeviceId, wall: int, until: int | None, /, **subject: str
) -> None:
    this = grants.c.device == device, *(grants.c[name] == id for name, id in subject.items())
    if until and connection.scalar(select(grants.c.id).where(*this, grants.c.until.is_(None))):
        endings.note(connection, *subject.values())
    give(connection, device, wall, **subject)
    connection.execute(update(grants).where(*this).values(until=until))


def note_home(
    connection: Connection, device: DeviceId, learner: LearnerId, site: str | None
) -> None:
    connection.execute(update(grants).filter_by(device=device, learner=learner).values(site=site))


def any_from_home(connection: Connection, site: str | None) -> bool:
    return bool(connection.scalar(select(grants.c.id).filter_by(site=site).limit(1)))


def cards_on(connection: Connection, device: DeviceId, *, lasting_too: bool) -> list[Holding]:
    """Even those whose day has ended."""
    passing = () if lasting_too else (grants.c.until.is_not(None),)
    held = and_(grants.c.device == device, grants.c.learner.is_not(None), *passing)
    return _granted(connection, held, 0)


def recover(connection: Connection, device: Device, code: str, borrowed: bool, wall: int) -> bool:
    """Give a device the things of the code's owner, and give the owner nothing of the device's.

    Cards and other people's codes stay on the devices where they were typed, which may be shared.
    A link brings cover along, so that a colleague can take the private view to their phone.

    A device with nothing of its own becomes one of theirs, so that the code goes on covering what
    they make there.
    """
    if not (key := people.holder_of(connection, code, ("recovery", "link"), wall)):
        return False
    owner, kind = key
    if owner == device.person:
        return True
    if kind == "link" and not people.spend_key(connection, code, wall):
        return False
    if borrowed or has_things(connection, device):
        give(connection, device.id, wall, person=owner)
    else:
        connection.execute(update(devices).where(devices.c.id == device.id).values(person=owner))
        endings.note(connection, device.person)
    if kind == "link":
        held = grants.alias()
        signed_in = select(held.c.device).join(staff, staff.c.person == held.c.person)
        where = (devices.c.person == owner) | devices.c.id.in_(
            signed_in.where(held.c.person == owner)
        )
        theirs = select(grants.c.cover).join(devices).where(where)
        for cover in filter(None, connection.scalars(theirs).all()):
            give(connection, device.id, wall, cover=cover)
    return True


def holdings(
    connection: Connection,
    device: Device,
    persons: Collection[PersonId],
    class_id: ClassId | None,
    wall: int,
) -> list[Holding]:
    """Who else holds what this device holds; or, with `class_id`, who holds part of that class."""
    if class_id:
        in_class = or_(learners.c.class_id == class_id, covers.c.class_id == class_id)
        return _granted(connection, in_class, wall)
    at_home = learners.c.owner.in_(persons) & learners.c.class_id.is_(None)
    mine = or_(
        grants.c.device == device.id,
        grants.c.person.in_(persons),
        grants.c.learner.in_(device.cards),
        classes.c.id.in_([each for each, role in device.roles.items() if role == "teacher"]),
        at_home,
    )
    columns = (devices.c.id, devices.c.id, devices.c.person, devices.c.label, devices.c.created_at)
    own = select(*columns).where(devices.c.person.in_(persons)).order_by(devices.c.created_at)
    return [*(Holding(*row) for row in connection.execute(own)), *_granted(connection, mine, wall)]


def holders_of(connection: Connection, learner: LearnerId) -> list[Holding]:
    return _granted(connection, grants.c.learner == learner, 0)


def revoke(connection: Connection, holding: Holding) -> None:
    """A device that is removed starts afresh, as a stranger."""
    table = devices if holding.id == holding.device else grants
    row = connection.execute(select(table).where(table.c.id == holding.id)).mappings().first()
    if row and not row.get("until"):  # no backup brings back one that ends by itself
        endings.note(connection, *filter(None, map(row.get, _SUBJECTS)))
    connection.execute(delete(table).where(table.c.id == holding.id))


def add_cover(connection: Connection, cover: Cover, code: str) -> None:
    connection.execute(insert(covers), vars(cover) | {"hash": slowly_hashed(code)})


def covers_of(connection: Connection, class_id: ClassId, wall: int) -> list[Cover]:
    return _covers(connection, covers.c.class_id == class_id, wall)


def cover_with(connection: Connection, code: str, wall: int) -> Cover | None:
    return next(iter(_covers(connection, covers.c.hash == slowly_hashed(code), wall)), None)


def end_cover(connection: Connection, class_id: ClassId, cover: str) -> None:
    this = delete(covers).where(covers.c.class_id == class_id, covers.c.id == cover)
    if connection.execute(this).rowcount:
        endings.note(connection, class_id)


def _covers(connection: Connection, condition: ColumnElement[bool], wall: int) -> list[Cover]:
    query = select(*covers.c["id", "class_id", "until"]).where(condition, covers.c.until > wall)
    return [Cover(*row) for row in connection.execute(query.order_by(covers.c.until))]


def _granted(connection: Connection, condition: ColumnElement[bool], wall: int) -> list[Holding]:
    query = (
        select(grants.c.id, devices.c.id, devices.c.person, devices.c.label, grants.c.created_at)
        .add_columns(
            grants.c.learner, func.coalesce(learners.c.name, classes.c.name), covers.c.until
        )
        .select_from(grants.join(devices))
        .outerjoin(learners, learners.c.id == grants.c.learner)
        .outerjoin(covers, covers.c.id == grants.c.cover)
        .outerjoin(classes, classes.c.id == covers.c.class_id)
        .where(condition, or_(covers.c.until.is_(None), covers.c.until > wall))
        .where(or_(grants.c.until.is_(None), grants.c.until > wall))
        .order_by(grants.c.created_at, grants.c.id)
    )
    return [Holding(*row) for row in connection.execute(query)]


def has_things(connection: Connection, device: Device) -> bool:
    held = [column == device.person for column in (*people.OWNERS, keys.c.person)]
    held.append(grants.c.device == device.id)
    return any(connection.scalar(select(1).where(condition).limit(1)) for condition in held)
