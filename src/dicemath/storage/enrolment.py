"""Which class a pupil is in: moving, archiving and restoring. None of it deletes anything."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, literal, select, update

from dicemath.ids import ClassId, LearnerId
from dicemath.storage import homework
from dicemath.storage.classes import SavedClass
from dicemath.storage.schema import classes, devices, last_pupils, learners
from dicemath.words.sorting import alphabetical


@dataclass(frozen=True)
class Enrolled:
    id: LearnerId
    name: str
    class_id: ClassId
    class_name: str
    register_id: str | None
    archived: bool


def in_classes(connection: Connection, ids: Collection[ClassId]) -> list[Enrolled]:
    """Their pupils, archived ones too."""
    query = (
        select(*learners.c["id", "name", "class_id"], classes.c.name, learners.c.register_id)
        .add_columns(learners.c.archived_at.is_not(None))
        .join_from(learners, classes, classes.c.id == learners.c.class_id)
        .where(learners.c.class_id.in_(ids))
        .order_by(learners.c.id)
    )
    found = (Enrolled(*row) for row in connection.execute(query))
    return sorted(found, key=lambda each: (alphabetical(each.class_name), alphabetical(each.name)))


def label(connection: Connection, learner: LearnerId, name: str, register_id: str | None) -> None:
    this = update(learners).where(learners.c.id == learner)
    connection.execute(this.values(name=name, register_id=register_id))


def move(connection: Connection, pupils: Collection[LearnerId], to: SavedClass, wall: int) -> None:
    """From another class or from the archive. Their record and their card are their own."""
    these = update(learners).where(learners.c.id.in_(pupils))
    connection.execute(
        these.values(class_id=to.id, owner=to.owner, archived_at=None, stand_in=False)
    )
    homework.include(connection, to.id, pupils, wall)


def archive(connection: Connection, pupils: Collection[LearnerId], wall: int) -> None:
    these = update(learners).where(learners.c.id.in_(pupils), learners.c.archived_at.is_(None))
    connection.execute(these.values(archived_at=wall))
    playing = update(devices).where(devices.c.playing_as.in_(pupils))
    connection.execute(playing.values(playing_as=None))


def close(connection: Connection, class_id: ClassId, wall: int, successor: ClassId | None) -> None:
    """Archive a class, and note who was in it, for its reports."""
    here = (learners.c.class_id == class_id, learners.c.archived_at.is_(None))
    listed = select(literal(class_id), learners.c.id).where(*here)
    connection.execute(insert(last_pupils).from_select(["class_id", "learner"], listed))
    this = update(classes).where(classes.c.id == class_id)
    connection.execute(this.values(archived_at=wall, successor=successor))


def reopen(connection: Connection, class_id: ClassId) -> None:
    connection.execute(delete(last_pupils).where(last_pupils.c.class_id == class_id))
    this = update(classes).where(classes.c.id == class_id)
    connection.execute(this.values(archived_at=None, successor=None))
