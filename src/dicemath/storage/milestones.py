"""What a learner has reached for good. Unlike a result, it stays when its room is deleted."""

from collections.abc import Collection, Iterable

from sqlalchemy import Connection, select, text

from dicemath.ids import LearnerId
from dicemath.storage.schema import milestones

# SQLite and PostgreSQL spell this alike, but SQLAlchemy has no one form of it for both.
_ADD = text(
    "INSERT INTO milestones (learner, name) VALUES (:learner, :name) ON CONFLICT DO NOTHING"
)


def keep(connection: Connection, learner: LearnerId, names: Iterable[str]) -> None:
    """Any that they have already is left alone."""
    if rows := [{"learner": learner, "name": name} for name in names]:
        connection.execute(_ADD, rows)


def of_learners(
    connection: Connection, learners: Collection[LearnerId]
) -> dict[LearnerId, set[str]]:
    found: dict[LearnerId, set[str]] = {learner: set() for learner in learners}
    for learner, name in connection.execute(
        select(milestones).where(milestones.c.learner.in_(learners))
    ):
        found[learner].add(name)
    return found
