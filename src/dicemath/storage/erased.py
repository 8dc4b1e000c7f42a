"""The learners and classes that were erased here, so that no old file brings them back."""

from collections.abc import Collection
from dataclasses import dataclass
from hashlib import sha256

from sqlalchemy import Connection, delete, insert, select, union

from dicemath.ids import ClassId, LearnerId
from dicemath.storage.schema import classes, erased, learners, seats


@dataclass(frozen=True)
class Erased:
    classes: list[ClassId]
    pupils: list[LearnerId]


def note_learner(connection: Connection, learner: LearnerId) -> None:
    _note(connection, [learner], learner)


def note_class(connection: Connection, class_id: ClassId) -> None:
    pupils = connection.scalars(select(learners.c.id).where(learners.c.class_id == class_id))
    _note(connection, [class_id, *pupils], class_id)


def in_file(here: Connection, file: Connection) -> Erased:
    """What must be erased from it before it is added. One that has only erased classes can be
    meant for nothing but to bring those back, with the pupils who went with them. A family's
    learner comes back too: on the static site, adding a backup is how a mistake is undone.
    """
    causes = {row.hash: row.cause for row in here.execute(select(erased))}
    successors = {row.id: row.successor for row in file.execute(select(classes))}
    gone = [id for id in successors if _hashed(id) in causes]
    is_wanted = all(id in gone for id, later in successors.items() if later not in successors)
    family = file.scalars(select(learners.c.id).where(learners.c.class_id.is_(None)))
    wanted = set(map(_hashed, [*family, *(gone if is_wanted else ())]))
    # One who had moved to another class is in the file only by their seats.
    players = file.scalars(union(select(learners.c.id), select(seats.c.guest)))
    pupils = [id for id in players if _hashed(id) in causes and causes[_hashed(id)] not in wanted]
    return Erased([] if is_wanted else gone, pupils)


def take_back(connection: Connection, ids: Collection[ClassId | LearnerId]) -> None:
    connection.execute(delete(erased).where(erased.c.cause.in_([*map(_hashed, ids)])))


def _note(connection: Connection, ids: Collection[str], cause: str) -> None:
    hashes = [*map(_hashed, ids)]
    connection.execute(delete(erased).where(erased.c.hash.in_(hashes)))
    connection.execute(insert(erased), [{"hash": each, "cause": _hashed(cause)} for each in hashes])


def _hashed(id: str) -> str:
    return sha256(str(id).encode()).hexdigest()
