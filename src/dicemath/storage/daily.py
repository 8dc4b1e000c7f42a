"""Goes at the daily roll. A player has one for each day and level, found by `rooms.daily`."""

from datetime import date

from sqlalchemy import Connection, select

from dicemath.ids import LearnerId, PersonId, RoomId
from dicemath.storage.schema import rooms

Player = LearnerId | PersonId  # a guest is known by their device's person


def key(player: Player, day: date, level: str) -> str:
    return f"{player}/{day.isoformat()}/{level}"


def room_of(connection: Connection, player: Player, day: date, level: str) -> RoomId | None:
    found: RoomId | None = connection.scalar(
        select(rooms.c.id).where(rooms.c.daily == key(player, day, level))
    )
    return found


def standings(connection: Connection, player: Player, month: date) -> list[tuple[date, str, str]]:
    """Each go in that month: its day, its level and its standing."""
    query = select(rooms.c.daily, rooms.c.standing).where(
        (rooms.c.learner == player) | (rooms.c.host == player),
        rooms.c.daily.startswith(f"{player}/{month.isoformat()[:7]}", autoescape=True),
    )
    goes = ((daily.split("/"), standing) for daily, standing in connection.execute(query))
    return [(date.fromisoformat(day), level, standing) for (_, day, level), standing in goes]
