"""Saved classes, their pupils and their lessons. Each function is one transaction's work."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from dicemath.games.curriculum.groups import Group
from dicemath.ids import ClassId, LearnerId, PersonId
from dicemath.storage import homework
from dicemath.storage.schema import classes, learners


@dataclass(frozen=True)
class Pupil:
    id: LearnerId
    name: str
    extra_seconds: int = 0
    group: Group = "core"


@dataclass(frozen=True)
class SavedClass:
    id: ClassId
    owner: PersonId
    name: str
    link: str
    settings: str  # JSON
    created_at: int
    pupils: tuple[Pupil, ...] = ()
    time_zone: str | None = None  # where its days and weeks are counted


def create(connection: Connection, saved: SavedClass) -> None:
    connection.execute(insert(classes), {c.name: getattr(saved, c.name) for c in classes.c})
    add_pupils(connection, saved, saved.pupils, saved.created_at)


def with_id(connection: Connection, class_id: ClassId) -> SavedClass | None:
    return next(iter(_classes_where(connection, classes.c.id == class_id)), None)


def with_link(connection: Connection, link: str) -> SavedClass | None:
    return next(iter(_classes_where(connection, classes.c.link == link)), None)


def with_ids(connection: Connection, ids: Collection[ClassId]) -> list[SavedClass]:
    return _classes_where(connection, classes.c.id.in_(ids))


def change(connection: Connection, class_id: ClassId, values: Mapping[str, str]) -> None:
    connection.execute(update(classes).where(classes.c.id == class_id).values(dict(values)))


def erase(connection: Connection, class_id: ClassId) -> None:
    """Its pupils, their practice and its lessons go with it."""
    connection.execute(delete(classes).where(classes.c.id == class_id))


def add_pupils(connection: Connection, to: SavedClass, pupils: Sequence[Pupil], wall: int) -> None:
    shared = {"owner": to.owner, "class_id": to.id, "created_at": wall}
    if pupils:
        connection.execute(insert(learners), [vars(pupil) | shared for pupil in pupils])
        homework.include(connection, to.id, [pupil.id for pupil in pupils], wall)


def change_pupil(connection: Connection, pupil: Pupil) -> None:
    connection.execute(update(learners).where(learners.c.id == pupil.id).values(vars(pupil)))


def regroup(connection: Connection, groups: Mapping[LearnerId, Group]) -> None:
    for learner, group in groups.items():
        connection.execute(update(learners).where(learners.c.id == learner).values(group=group))


def rename_pupil(connection: Connection, class_id: ClassId, learner: LearnerId, name: str) -> None:
    this = update(learners).where(learners.c.id == learner, learners.c.class_id == class_id)
    connection.execute(this.values(name=name))


def _classes_where(connection: Connection, condition: ColumnElement[bool]) -> list[SavedClass]:
    rows = connection.execute(select(classes).where(condition).order_by(classes.c.name)).all()
    columns = (learners.c[field.name] for field in fields(Pupil))
    pupils = select(*columns).order_by(func.lower(learners.c.name))
    return [
        SavedClass(
            **row._mapping,
            pupils=tuple(
                Pupil(*pupil)
                for pupil in connection.execute(pupils.where(learners.c.class_id == row.id))
            ),
        )
        for row in rows
    ]
