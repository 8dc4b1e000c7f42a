"""Saved classes, their pupils and their lessons. Each function is one transaction's work."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from dicemath.games.curriculum.groups import Group
from dicemath.ids import ClassId, LearnerId, PersonId
from dicemath.storage import homework
from dicemath.storage.schema import classes, last_pupils, learners
from dicemath.words.sorting import alphabetical


@dataclass(frozen=True)
class Pupil:
    id: LearnerId
    name: str
    extra_seconds: int = 0
    group: Group = "core"
    register_id: str | None = None


@dataclass(frozen=True)
class SavedClass:
    id: ClassId
    owner: PersonId
    name: str
    link: str
    settings: str  # JSON
    created_at: int
    pupils: tuple[Pupil, ...] = ()  # those who are in it now, so none once it is archived
    year: int | None = None
    archived_at: int | None = None
    successor: ClassId | None = None
    last_pupils: tuple[Pupil, ...] = ()
    time_zone: str | None = None  # where its days and weeks are counted

    @property
    def archived(self) -> bool:
        return self.archived_at is not None

    @property
    def on_record(self) -> tuple[Pupil, ...]:
        """Those whom its reports are about."""
        return self.last_pupils if self.archived else self.pupils


def create(connection: Connection, saved: SavedClass) -> None:
    connection.execute(insert(classes), {c.name: getattr(saved, c.name) for c in classes.c})
    add_pupils(connection, saved, saved.pupils, saved.created_at)


def with_id(connection: Connection, class_id: ClassId) -> SavedClass | None:
    return next(iter(_classes_where(connection, classes.c.id == class_id)), None)


def locked(connection: Connection, class_id: ClassId) -> SavedClass | None:
    """As `with_id`, and nobody else can change its list until this transaction ends."""
    connection.execute(
        select(classes.c.id).where(classes.c.id == class_id).with_for_update(key_share=True)
    )
    return with_id(connection, class_id)


def with_link(connection: Connection, link: str) -> SavedClass | None:
    return next(
        iter(
            _classes_where(connection, (classes.c.link == link) & classes.c.archived_at.is_(None))
        ),
        None,
    )


def with_ids(connection: Connection, ids: Collection[ClassId]) -> list[SavedClass]:
    return _classes_where(connection, classes.c.id.in_(ids))


def every_id(connection: Connection) -> list[ClassId]:
    return list(connection.scalars(select(classes.c.id)))


def current_names(connection: Connection) -> dict[ClassId, str]:
    """Of all that are not archived."""
    found = connection.execute(
        select(*classes.c["id", "name"]).where(classes.c.archived_at.is_(None))
    )
    return {row.id: row.name for row in sorted(found, key=lambda row: alphabetical(row.name))}


def change(connection: Connection, class_id: ClassId, values: Mapping[str, object]) -> None:
    connection.execute(update(classes).where(classes.c.id == class_id).values(dict(values)))


def erase(connection: Connection, class_id: ClassId) -> None:
    """Its pupils, their practice and its lessons go with it."""
    earlier = update(classes).where(classes.c.successor == class_id)
    connection.execute(earlier.values(successor=None))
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


def _classes_where(connection: Connection, condition: ColumnElement[bool]) -> list[SavedClass]:
    rows = connection.execute(select(classes).where(condition).order_by(classes.c.created_at)).all()
    found = []
    for row in sorted(rows, key=lambda row: alphabetical(row.name)):
        if row.archived_at is None:
            here = (learners.c.class_id == row.id) & learners.c.archived_at.is_(None)
            found.append(SavedClass(**row._mapping, pupils=_pupils(connection, here)))
        else:
            last = select(last_pupils.c.learner).where(last_pupils.c.class_id == row.id)
            were_here = _pupils(connection, learners.c.id.in_(last))
            found.append(SavedClass(**row._mapping, last_pupils=were_here))
    return found


def _pupils(connection: Connection, condition: ColumnElement[bool]) -> tuple[Pupil, ...]:
    query = select(*(learners.c[field.name] for field in fields(Pupil))).where(condition)
    found = (Pupil(*row) for row in connection.execute(query.order_by(learners.c.id)))
    return tuple(sorted(found, key=lambda pupil: alphabetical(pupil.name)))
