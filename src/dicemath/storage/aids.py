"""What each learner has turned on, to see or hear the page better."""

from typing import Literal

from sqlalchemy import Connection, delete, insert, select

from dicemath.ids import LearnerId
from dicemath.storage.schema import aids

Aid = Literal["large_text", "plain_font", "high_contrast", "numerals", "read_aloud"]


def of_learner(connection: Connection, learner: LearnerId) -> tuple[Aid, ...]:
    query = select(aids.c.aid).where(aids.c.learner == learner).order_by(aids.c.aid)
    return tuple(connection.scalars(query))


def turn(connection: Connection, learner: LearnerId, aid: Aid, on: bool) -> None:
    connection.execute(delete(aids).where(aids.c.learner == learner, aids.c.aid == aid))
    if on:
        connection.execute(insert(aids), {"learner": learner, "aid": aid})
