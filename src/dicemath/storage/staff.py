"""The school's named adults, their browsers, and who has which role in a class."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, insert, or_, select, update

from dicemath.ids import ClassId, DeviceId, PersonId, new_id
from dicemath.storage import endings, people
from dicemath.storage.people import COMPUTER
from dicemath.storage.schema import class_staff, devices, grants, keys, staff

Post = Literal["teacher", "assistant"]


@dataclass(frozen=True)
class Account:
    person: PersonId
    name: str
    login: str | None  # the name as it is compared; the computer has none
    administrator: bool
    password_hash: str | None = None


@dataclass(frozen=True)
class Appointment:
    class_id: ClassId
    person: PersonId
    name: str | None  # None for one who is known only by their browser
    post: Post
    until: int | None


def save(connection: Connection, account: Account, wall: int) -> None:
    if with_id(connection, account.person) not in (None, account):
        endings.note(connection, account.person)
    this = update(staff).where(staff.c.person == account.person)
    if not connection.execute(this.values(vars(account))).rowcount:
        people.ensure(connection, account.person, wall)
        connection.execute(insert(staff), vars(account))


def named(connection: Connection) -> list[Account]:
    return _where(connection, staff.c.person != COMPUTER)


def with_id(connection: Connection, person: PersonId) -> Account | None:
    return next(iter(_where(connection, staff.c.person == person)), None)


def locked(connection: Connection, person: PersonId) -> Account | None:
    """As `with_id`, and nobody else can change it until this transaction ends."""
    connection.execute(select(staff).where(staff.c.person == person).with_for_update())
    return with_id(connection, person)


def with_login(connection: Connection, login: str) -> Account | None:
    return next(iter(_where(connection, staff.c.login == login)), None)


def remove(connection: Connection, person: PersonId, wall: int) -> None:
    """The person stays, since the lessons of their classes are hosted in their name."""
    shut_out(connection, person, wall)
    posts = select(class_staff.c.class_id).where(class_staff.c.person == person)
    for class_id in connection.scalars(posts).all():
        dismiss(connection, class_id, person)
    connection.execute(delete(staff).where(staff.c.person == person))


def sign_out(connection: Connection, device: DeviceId, wall: int) -> None:
    """Of whoever is signed in there. What the device had before is still its own."""
    anyone = select(staff.c.person)
    held = grants.c.device == device, grants.c.person.in_(anyone)
    endings.note(connection, *connection.scalars(select(grants.c.person).where(*held)))
    connection.execute(delete(grants).where(*held))
    _disown(connection, (devices.c.id == device) & devices.c.person.in_(anyone), wall)


def shut_out(connection: Connection, person: PersonId, wall: int) -> None:
    """End every sign-in, code and link by which a device is this person, or could be."""
    endings.note(connection, person)
    connection.execute(delete(grants).where(grants.c.person == person))
    connection.execute(delete(keys).where(keys.c.person == person))
    _disown(connection, devices.c.person == person, wall)


def appoint(
    connection: Connection,
    class_id: ClassId,
    person: PersonId,
    post: Post = "teacher",
    until: int | None = None,
) -> None:
    row = {"class_id": class_id, "person": person, "post": post, "until": until}
    if not connection.execute(select(class_staff).filter_by(**row)).first():
        dismiss(connection, class_id, person)
        connection.execute(insert(class_staff), row)


def dismiss(connection: Connection, class_id: ClassId, person: PersonId) -> None:
    this = class_staff.c.class_id == class_id, class_staff.c.person == person
    if connection.execute(delete(class_staff).where(*this)).rowcount:
        endings.note(connection, class_id)


def copy(connection: Connection, source: ClassId, target: ClassId) -> None:
    """In place of the staff that `target` has."""
    connection.execute(delete(class_staff).where(class_staff.c.class_id == target))
    for row in connection.execute(
        select(class_staff).where(class_staff.c.class_id == source)
    ).all():
        appoint(connection, target, row.person, row.post, row.until)


def appointments(connection: Connection, ids: Collection[ClassId], wall: int) -> list[Appointment]:
    """Those that have not run out, the teachers' first."""
    query = (
        select(*class_staff.c["class_id", "person"], staff.c.name, *class_staff.c["post", "until"])
        .outerjoin(staff, staff.c.person == class_staff.c.person)
        .where(class_staff.c.class_id.in_(ids))
        .where(or_(class_staff.c.until.is_(None), class_staff.c.until > wall))
        .order_by(class_staff.c.post.desc(), staff.c.login, class_staff.c.person)
    )
    return [Appointment(**row._mapping) for row in connection.execute(query)]


def _disown(connection: Connection, which: ColumnElement[bool], wall: int) -> None:
    for device, was in connection.execute(select(*devices.c["id", "person"]).where(which)).all():
        endings.note(connection, was)
        stranger = people.ensure(connection, PersonId(new_id()), wall)
        connection.execute(update(devices).where(devices.c.id == device).values(person=stranger))


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[Account]:
    query = select(staff).where(condition).order_by(staff.c.login)
    return [Account(**row._mapping) for row in connection.execute(query)]
