"""Each time that a way in is ended or changed, so that no backup brings it back.

Its subject is whatever it led to: a person, a learner, a class or a cover link.
"""

from sqlalchemy import Connection, insert, select

from dicemath.ids import new_id
from dicemath.storage.hashes import hashed
from dicemath.storage.schema import endings


def note(connection: Connection, *subjects: str) -> None:
    for subject in subjects:
        connection.execute(insert(endings), {"id": new_id(), "subject": hashed(subject)})


def unknown_to(other: Connection, connection: Connection) -> set[str]:
    """The hashes of the subjects about which `other` is out of date."""
    known = set(other.scalars(select(endings.c.id)))
    return {row.subject for row in connection.execute(select(endings)) if row.id not in known}
