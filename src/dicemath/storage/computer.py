"""The computer as one of the staff: whose things are its own, and where it serves."""

from sqlalchemy import Connection, delete, func, insert, select

from dicemath.ids import DeviceId, PersonId
from dicemath.storage import people, staff
from dicemath.storage.people import COMPUTER, KeyKind
from dicemath.storage.schema import computer_people, devices, learners, served_at


def give_key(connection: Connection, code: str, kind: KeyKind, wall: int, lasts: int) -> None:
    staff.save(connection, staff.Account(COMPUTER, "", None, administrator=True), wall)
    people.give_key(connection, COMPUTER, code, kind, wall + lasts)


def adopt(connection: Connection, person: PersonId) -> None:
    """Their things become the computer's too. Staff keep theirs behind their password."""
    known = select(computer_people).where(computer_people.c.person == person)
    has_things = any(
        connection.scalar(select(1).where(c == person).limit(1)) for c in people.OWNERS
    )
    if has_things and not connection.scalar(known) and not staff.with_id(connection, person):
        connection.execute(insert(computer_people), {"person": person})


def own_person(connection: Connection, device: DeviceId) -> PersonId:
    """Who the device is when nobody is signed in."""
    return PersonId(
        connection.scalars(select(devices.c.person).where(devices.c.id == device)).one()
    )


def other_families(connection: Connection, most: int) -> dict[PersonId, list[str]]:
    """The learners at home of people who are known only by a browser, the latest first."""
    theirs = (
        learners.c.class_id.is_(None),
        learners.c.owner != COMPUTER,
        learners.c.owner.not_in(select(computer_people.c.person)),
        learners.c.owner.not_in([each.person for each in staff.named(connection)]),
    )
    latest = select(learners.c.owner).where(*theirs).group_by(learners.c.owner)
    owners = connection.scalars(latest.order_by(func.max(learners.c.created_at).desc()).limit(most))
    found: dict[PersonId, list[str]] = {owner: [] for owner in owners}
    names = select(learners.c.owner, learners.c.name).where(*theirs, learners.c.owner.in_(found))
    for owner, name in connection.execute(names.order_by(learners.c.created_at)):
        found[owner].append(name)
    return found


def note_address(connection: Connection, address: str) -> None:
    connection.execute(delete(served_at))
    connection.execute(insert(served_at), {"address": address})


def address(connection: Connection) -> str | None:
    found: str | None = connection.scalar(select(served_at.c.address))
    return found
