"""What a class's file needs of a pupil who has since moved to a class that is not in it."""

from typing import Any

from sqlalchemy import ColumnElement, CompoundSelect, Connection, Table, false, select, union

from dicemath.storage.belongings import Owners
from dicemath.storage.schema import (
    classes,
    entrants,
    homework,
    homework_pupils,
    last_pupils,
    learners,
    results,
    rooms,
    tournaments,
)


def rows_for(connection: Connection, owners: Owners) -> list[dict[str, Any]]:
    """Each as an archived pupil of a class that they were in."""
    ties = _ties(owners).subquery()
    query = select(learners, ties.c.old_class, classes.c.owner.label("old_owner"))
    query = query.join(ties, ties.c.learner == learners.c.id)
    query = query.join(classes, classes.c.id == ties.c.old_class).where(
        _has_moved(learners.c.id, owners)
    )
    return [
        {column.name: row[column] for column in learners.c}
        | {"class_id": row["old_class"], "owner": row["old_owner"], "register_id": None}
        | {"archived_at": row["created_at"], "stand_in": True}
        for row in connection.execute(query.order_by(classes.c.created_at.desc())).mappings()
    ]


def places_in(table: Table, owners: Owners) -> ColumnElement[bool]:
    """The rows that tie them to the class."""
    if table is last_pupils:
        return last_pupils.c.class_id.in_(owners.classes) & _has_moved(table.c.learner, owners)
    if table is homework_pupils:
        its_own = select(homework.c.id).where(homework.c.class_id.in_(owners.classes))
        return homework_pupils.c.homework.in_(its_own) & _has_moved(table.c.learner, owners)
    return false()


def results_for(owners: Owners) -> ColumnElement[bool]:
    """Those of its lessons and homework. An archived class shows records as they were then."""
    lessons = select(rooms.c.id).where(rooms.c.class_id.in_(owners.classes)).correlate(None)
    goes = select(homework_pupils.c.room).where(
        places_in(homework_pupils, owners), homework_pupils.c.room.is_not(None)
    )
    by_then = (
        select(last_pupils)
        .join(classes)
        .where(
            classes.c.id.in_(owners.classes),
            last_pupils.c.learner == results.c.learner,
            classes.c.archived_at >= results.c.at,
        )
    )
    needed = results.c.room.in_(lessons) | results.c.room.in_(goes) | by_then.exists()
    return _has_moved(results.c.learner, owners) & needed


def _has_moved(learner: ColumnElement[str], owners: Owners) -> ColumnElement[bool]:
    now = learners.alias()
    elsewhere = now.c.class_id.is_not(None), now.c.class_id.not_in(owners.classes)
    tied = select(_ties(owners).subquery().c.learner)
    return learner.in_(select(now.c.id).where(*elsewhere, now.c.id.in_(tied)))


def _ties(owners: Owners) -> CompoundSelect[Any]:
    """Each `learner` with an `old_class`."""
    tied = (
        (last_pupils, last_pupils.c.learner, last_pupils.c.class_id),
        (homework_pupils.join(homework), homework_pupils.c.learner, homework.c.class_id),
        (entrants.join(tournaments), entrants.c.learner, tournaments.c.class_id),
    )
    return union(
        *(
            select(learner, old.label("old_class"))
            .select_from(source)
            .where(old.in_(owners.classes))
            for source, learner, old in tied
        )
    )
