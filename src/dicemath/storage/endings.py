"""Each time that a way in is ended or changed, so that no backup brings it back.

Its subject is whatever it led to: a person, a learner or their cards, a class or a cover link.
"""

from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import Connection, insert, select

from dicemath.ids import new_id
from dicemath.storage.hashes import hashed
from dicemath.storage.schema import endings


def note(connection: Connection, *subjects: str) -> None:
    for subject in subjects:
        connection.execute(insert(endings), {"id": new_id(), "subject": hashed(subject)})


def about(connection: Connection, subjects: Iterable[str]) -> dict[str, set[str]]:
    """The ids of each one's endings."""
    ids = defaultdict(set)
    for row in connection.execute(select(endings)):
        ids[row.subject].add(row.id)
    return {subject: ids[hashed(subject)] for subject in subjects}


def copy(connection: Connection, subject: str, ids: Iterable[str]) -> None:
    for id in ids:
        connection.execute(insert(endings), {"id": id, "subject": hashed(subject)})


def unknown_to(other: Connection, connection: Connection) -> set[str]:
    """The hashes of the subjects about which `other` is out of date."""
    known = set(other.scalars(select(endings.c.id)))
    return {row.subject for row in connection.execute(select(endings)) if row.id not in known}
