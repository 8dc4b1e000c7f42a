"""Every class of the school, and how much each has done, in a fixed number of queries."""

from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from dicemath.ids import ClassId
from dicemath.storage.schema import classes, learners, results, rooms
from dicemath.words.sorting import alphabetical


@dataclass(frozen=True)
class Activity:
    id: ClassId
    name: str
    archived_at: int | None
    pupils: int
    active: int  # the pupils who have done anything lately, in a lesson or out of one
    lessons: int
    last_lesson: int | None


def of_every_class(connection: Connection, game: str, since: int) -> list[Activity]:
    pupils = select(func.count()).where(
        learners.c.class_id == classes.c.id, learners.c.archived_at.is_(None)
    )
    lately = select(results.c.room).where(results.c.learner == learners.c.id, results.c.at >= since)
    begun = rooms.c.class_id == classes.c.id, rooms.c.game == game, rooms.c.status != "waiting"
    figures = (
        pupils,
        pupils.where(lately.exists()),
        select(func.count()).where(*begun),
        select(func.max(rooms.c.created_at)).where(*begun),
    )
    query = select(
        *classes.c["id", "name", "archived_at"], *(each.scalar_subquery() for each in figures)
    )
    found = (Activity(*row) for row in connection.execute(query.order_by(classes.c.created_at)))
    return sorted(found, key=lambda each: alphabetical(each.name))
