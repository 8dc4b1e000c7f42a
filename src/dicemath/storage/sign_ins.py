"""An administrator who opens a backup is not shut out by it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import Connection, delete, insert, select

from dicemath.ids import new_id
from dicemath.storage import people, staff
from dicemath.storage.people import Device
from dicemath.storage.schema import devices, grants, served_at


@contextmanager
def outlasting(connection: Connection, device: Device, key: str, wall: int) -> Iterator[None]:
    """Around the replacing of every row. The address that is being served stays too."""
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
