"""Going back to a backup lets in nobody who has been shut out since, and shuts out nobody new."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import Connection, RowMapping, Table, delete, insert, select, update

from dicemath.ids import new_id
from dicemath.storage import endings, people, schema, staff
from dicemath.storage.hashes import hashed
from dicemath.storage.people import Device
from dicemath.storage.schema import devices, grants, served_at

# Each after those that it refers to, with the columns that may name its subject.
_WAYS_IN = {
    schema.devices: ("person",),
    schema.staff: ("person",),
    schema.computer_people: ("person",),
    schema.keys: ("person",),
    schema.class_staff: ("class_id",),
    schema.covers: ("class_id",),
    schema.cards: ("learner",),
    schema.grants: ("person", "learner", "cover"),
}


def carry_over(here: Connection, backup: Connection) -> None:
    """Into our copy of a backup. It may be the later of the two, or another computer's. So it gets
    the ways in of both, but for a subject about which one of them is out of date.
    """
    stale = endings.unknown_to(backup, here)
    stale_here = endings.unknown_to(here, backup) - stale
    backup.execute(delete(schema.keys).where(schema.keys.c.expires_at.is_not(None)))
    backup.execute(delete(grants).where(grants.c.until.is_not(None)))
    for table in (schema.endings, schema.people):
        _add(backup, table, here.execute(select(table)).mappings().all())
    for table, columns in _WAYS_IN.items():
        for row in backup.execute(select(table)).mappings().all():
            if _subject_of(row, columns) in stale:
                backup.execute(delete(table).where(*(c == row[c.name] for c in table.primary_key)))
        rows = here.execute(select(table)).mappings()
        _add(backup, table, [row for row in rows if _subject_of(row, columns) not in stale_here])
    for id, link in here.execute(select(*schema.classes.c["id", "link"])):
        if hashed(id) in stale:
            backup.execute(update(schema.classes).filter_by(id=id).values(link=link))


def _subject_of(row: RowMapping, columns: Sequence[str]) -> str:
    return hashed(next(filter(None, map(row.get, columns))))


def _add(backup: Connection, table: Table, given: Sequence[RowMapping]) -> None:
    """Those that it lacks, and that lead to something which it has."""
    rows = list(map(dict, given))
    for key in table.foreign_keys:
        there, name = {None, *backup.scalars(select(key.column))}, key.parent.name
        if key.ondelete == "CASCADE":
            rows = [row for row in rows if row[name] in there]
        else:
            rows = [row if row[name] in there else row | {name: None} for row in rows]
    if rows:
        backup.execute(insert(table).prefix_with("OR IGNORE"), rows)


@contextmanager
def outlasting(connection: Connection, device: Device, key: str, wall: int) -> Iterator[None]:
    """Around the replacing of every row. The administrator who asks stays one, even if the backup
    has a namesake or knows their browser as another. The address that is being served stays too.
    """
    held = (staff.with_id(connection, person) for person in (device.person, *device.borrowed))
    accounts = [account for account in held if account and account.administrator]
    label = connection.scalar(select(devices.c.label).where(devices.c.id == device.id))
    addresses = connection.scalars(select(served_at.c.address)).all()
    yield
    again = people.register(connection, key, wall, label or "")
    for account in accounts:
        namesake = staff.with_login(connection, account.login) if account.login else None
        kept = replace(account, person=namesake.person) if namesake else account
        staff.save(connection, kept, wall)
        if kept.person not in (again.person, *again.borrowed):
            grant = {"id": new_id(), "device": again.id, "person": kept.person, "created_at": wall}
            connection.execute(insert(grants), grant)
    connection.execute(delete(served_at))
    for address in addresses:
        connection.execute(insert(served_at), {"address": address})
