"""What a learner has reached for good. Unlike a result, it stays when its room is deleted."""

from collections.abc import Collection, Iterable

from sqlalchemy import Connection, bindparam, delete, select, text

from dicemath.ids import LearnerId, RoomId
from dicemath.storage.schema import milestones

# SQLite and PostgreSQL spell this alike, but SQLAlchemy has no one form of it for both.
_ADD = text(
    "INSERT INTO milestones (learner, name, won_in) VALUES (:learner, :name, :won_in) "
    "ON CONFLICT DO NOTHING"
)
_OF_LEARNER = select(milestones.c.name).where(milestones.c.learner == bindparam("learner"))


def keep(
    connection: Connection, learner: LearnerId, names: Iterable[str], won_in: RoomId | None = None
) -> None:
    keep_all(connection, ((learner, name) for name in names), won_in)


def keep_all(
    connection: Connection, won: Iterable[tuple[LearnerId, str]], won_in: RoomId | None
) -> None:
    """Any that they have already is left alone."""
    if rows := [{"learner": learner, "name": name, "won_in": won_in} for learner, name in won]:
        connection.execute(_ADD, rows)


def withdraw(
    connection: Connection, learner: LearnerId, names: Collection[str], rooms: Collection[RoomId]
) -> None:
    """Those that were won in these rooms. Format 2 did not note where."""
    theirs = milestones.c.learner == learner, milestones.c.name.in_(names)
    there = milestones.c.won_in.in_(rooms) | milestones.c.won_in.is_(None)
    connection.execute(delete(milestones).where(*theirs, there))


def of_learner(connection: Connection, learner: LearnerId) -> set[str]:
    return set(connection.scalars(_OF_LEARNER, {"learner": learner}))


def of_learners(
    connection: Connection, learners: Collection[LearnerId], starting: str
) -> dict[LearnerId, set[str]]:
    found: dict[LearnerId, set[str]] = {learner: set() for learner in learners}
    wanted = milestones.c.learner.in_(learners), milestones.c.name.startswith(starting)
    for learner, name in connection.execute(
        select(*milestones.c["learner", "name"]).where(*wanted)
    ):
        found[learner].add(name)
    return found
