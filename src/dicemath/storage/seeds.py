"""Rooms, by who has seen their dice and who must not."""

from collections.abc import Collection

from sqlalchemy import Connection, exists, select

from dicemath.games.classroom import CLASSROOM
from dicemath.ids import LearnerId, PersonId, RoomId
from dicemath.storage.records import Header
from dicemath.storage.schema import members, rooms, seats


def had_by(connection: Connection, learner: LearnerId, seed: str) -> list[Header]:
    """The learner's rooms that had this seed, with or without throws stacked on it."""
    seated = select(seats.c.room).where(seats.c.learner == learner)
    same = rooms.c.dice_seed.startswith(seed, autoescape=True)
    found = connection.execute(select(rooms).where(rooms.c.id.in_(seated), same))
    return [Header(**row._mapping) for row in found]


def open_against_others(connection: Connection, hosts: Collection[PersonId]) -> list[RoomId]:
    """Their unfinished games that somebody else has joined. A lesson's host sees its answers."""
    is_joined = exists().where(members.c.room == rooms.c.id, members.c.person.not_in(hosts))
    is_open = (rooms.c.status != "finished", rooms.c.game != CLASSROOM.name)
    is_own = (rooms.c.host.in_(hosts), rooms.c.parent.is_(None), rooms.c.learner.is_(None))
    return list(connection.scalars(select(rooms.c.id).where(*is_own, *is_open, is_joined)))
