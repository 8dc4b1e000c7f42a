"""Finding rooms. These read the rooms' own rows, and never replay a log."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, exists, func, or_, select

from dicemath.games.classroom import CLASSROOM
from dicemath.ids import ClassId, LearnerId, PersonId, RoomId
from dicemath.storage.log import read_rosters
from dicemath.storage.records import Header, Player, Saved
from dicemath.storage.schema import events, members, rooms, seats, teammates, tournaments


def room_with_code(connection: Connection, code: str) -> RoomId | None:
    room: RoomId | None = connection.scalar(select(rooms.c.id).where(rooms.c.code == code))
    return room


def with_id(connection: Connection, room: RoomId) -> list[Saved]:
    return rooms_where(connection, rooms.c.id == room)


def rooms_of(
    connection: Connection,
    people: Collection[PersonId],
    games: Collection[str],
    *,
    finished: bool,
    most: int,
) -> list[Saved]:
    """The rooms that these people host or play in, latest first, without a lesson's tables."""
    seated = select(members.c.room).where(
        members.c.person.in_(people), members.c.status == "in", members.c.seat >= 0
    )
    return rooms_where(
        connection,
        or_(rooms.c.host.in_(people), rooms.c.id.in_(seated)),
        rooms.c.game.in_(games),
        rooms.c.parent.is_(None),
        (rooms.c.status == "finished") if finished else _can_go_on(),
        most=most,
    )


def rooms_where(
    connection: Connection, *conditions: ColumnElement[bool], most: int | None = None
) -> list[Saved]:
    query = select(rooms).where(*conditions, ~rooms.c.purged)
    query = query.order_by(rooms.c.updated_at.desc()).limit(most)
    headers = [Header(**row._mapping) for row in connection.execute(query)]
    rosters = read_rosters(connection, [header.id for header in headers]) if headers else {}
    return [Saved(header, rosters[header.id]) for header in headers]


def deserted(connection: Connection, among: Collection[RoomId]) -> list[RoomId]:
    """Games in which only bots are left, now that a player has been deleted. Not a teacher's."""
    player = (seats.c.room == rooms.c.id, seats.c.bot.is_(None), ~seats.c.deleted)
    at_home = rooms.c.class_id.is_(None), rooms.c.parent.is_(None), rooms.c.game != CLASSROOM.name
    query = select(rooms.c.id).where(rooms.c.id.in_(among), *at_home, _has_deleted_seat())
    return list(connection.scalars(query.where(~exists().where(*player))))


def _has_deleted_seat() -> ColumnElement[bool]:
    return exists().where(seats.c.room == rooms.c.id, seats.c.deleted, seats.c.bot.is_(None))


def _can_go_on() -> ColumnElement[bool]:
    """A lesson goes on without a deleted pupil, but no game without one of its players."""
    return (rooms.c.status != "finished") & (
        (rooms.c.game == CLASSROOM.name) | ~_has_deleted_seat()
    )


def count_unfinished(connection: Connection, host: PersonId, games: Collection[str]) -> int:
    mine = (rooms.c.host == host, _can_go_on(), rooms.c.parent.is_(None))
    return connection.scalar(select(func.count()).where(*mine, rooms.c.game.in_(games))) or 0


def left_at_level(connection: Connection, learner: LearnerId, level: str) -> RoomId | None:
    """The learner's own room in which they have yet to finish this level of the journey."""
    theirs = (rooms.c.learner == learner, rooms.c.level == level, ~rooms.c.purged)
    room: RoomId | None = connection.scalar(select(rooms.c.id).where(*theirs, _can_go_on()))
    return room


def finished_before(
    connection: Connection, header: Header, player: LearnerId | None
) -> list[tuple[Header, int]]:
    """A player's earlier games of this kind, the first first, each with their seat.

    A guest is known only as the first player in their own device's games.
    """
    guest = (rooms.c.host == header.host) & (seats.c.seat == 0) & seats.c.learner.is_(None)
    query = select(rooms, seats.c.seat).where(
        seats.c.room == rooms.c.id,
        seats.c.bot.is_(None),
        seats.c.learner == player if player else guest & rooms.c.parent.is_(None),
        rooms.c.game == header.game,
        rooms.c.status == "finished",
        rooms.c.created_at < header.created_at,
    )
    found = connection.execute(query.order_by(rooms.c.created_at)).mappings()
    return [(Header(**{each.name: row[each] for each in rooms.c}), row["seat"]) for row in found]


def hosted(
    connection: Connection,
    hosts: Collection[PersonId],
    game: str,
    class_id: ClassId | None,
    most: int | None = None,
) -> list[tuple[Header, int]]:
    """Those of a class, or with None those of no class, the latest opened first; each with how
    many of its seats are held.
    """
    mine = (rooms.c.game == game, rooms.c.host.in_(hosts), rooms.c.class_id == class_id)
    query = select(rooms).where(*mine, ~rooms.c.purged, ~_only_a_sitting())
    query = query.order_by(rooms.c.created_at.desc()).limit(most)
    headers = [Header(**row._mapping) for row in connection.execute(query)]
    held = (
        select(members.c.room, func.count(members.c.seat.distinct()))
        .where(members.c.room.in_([header.id for header in headers]))
        .where(members.c.status == "in", members.c.seat >= 0)
        .group_by(members.c.room)
    )
    counts = dict(connection.execute(held).all())
    return [(header, counts.get(header.id, 0)) for header in headers]


def _only_a_sitting() -> ColumnElement[bool]:
    """Whether a lesson was just where a tournament's devices gathered, with no round of its own.

    One of no class is listed once its tournament has gone, or its guests could never be deleted.
    """
    in_use = select(tournaments).where(tournaments.c.lesson == rooms.c.id).exists()
    opened = events.c.kind.in_(("RoundOpened", "TogetherBegan"))
    taught = select(events).where(events.c.room == rooms.c.id, opened)
    return rooms.c.sitting & (rooms.c.class_id.is_not(None) | in_use) & ~taught.exists()


def latest_of_class(connection: Connection, class_id: ClassId, game: str) -> RoomId | None:
    """The one that was opened last."""
    last = (rooms.c.class_id == class_id, rooms.c.game == game, rooms.c.successor.is_(None))
    query = select(rooms.c.id).where(*last)
    room: RoomId | None = connection.scalar(query.order_by(rooms.c.created_at.desc()).limit(1))
    return room


def next_of_class(connection: Connection, after: Header) -> RoomId | None:
    same = (rooms.c.class_id == after.class_id, rooms.c.game == after.game, ~rooms.c.purged)
    query = select(rooms.c.id).where(*same, rooms.c.created_at > after.created_at)
    room: RoomId | None = connection.scalar(query.order_by(rooms.c.created_at).limit(1))
    return room


def tables_in_use(connection: Connection, lesson: RoomId) -> list[RoomId]:
    """A table that has been stopped, or played again, has a successor."""
    in_use = (rooms.c.parent == lesson, rooms.c.successor.is_(None))
    return list(connection.scalars(select(rooms.c.id).where(*in_use)))


def games_at(connection: Connection, table: RoomId, lesson: RoomId) -> list[RoomId]:
    """The game that a lesson's table began with, and each rematch."""
    query = select(rooms.c.id, rooms.c.successor).where(rooms.c.parent == lesson)
    following, games = dict(connection.execute(query).all()), []
    while table in following:
        games.append(table)
        table = following.pop(table)
    return games


def has_attended(connection: Connection, people: Collection[PersonId], class_id: ClassId) -> bool:
    """Whether any of them has been in a room of this class, and was not taken out of the latest."""
    query = (
        select(members.c.status)
        .join(rooms, rooms.c.id == members.c.room)
        .where(members.c.person.in_(people), rooms.c.class_id == class_id)
    )
    return bool(connection.scalar(query.order_by(rooms.c.created_at.desc()).limit(1)) == "in")


def joined_since(connection: Connection, person: PersonId, game: str, since: int) -> list[RoomId]:
    query = select(rooms.c.id).join(members, members.c.room == rooms.c.id)
    recent = (members.c.person == person, rooms.c.game == game, rooms.c.updated_at >= since)
    return list(connection.scalars(query.where(*recent).distinct()))


def predecessor(connection: Connection, room: RoomId, game: str) -> RoomId | None:
    query = select(rooms.c.id).where(rooms.c.successor == room, rooms.c.game == game)
    found: RoomId | None = connection.scalar(query.limit(1))
    return found


def with_player(
    connection: Connection,
    player: Player,
    lesson: RoomId | None = None,
    *,
    outside: ClassId | None = None,
) -> list[RoomId]:
    """Every room that has them at a seat, or has their name; or only `lesson` and its tables,
    or those `outside` a class.

    Not a learner's own rooms, which are deleted with them.
    """
    seated = (
        select(table.c.room).where(or_(table.c.learner == player, table.c.guest == player))
        for table in (seats, teammates)
    )
    named = select(members.c.room).where(members.c.named_for == player)
    theirs = or_(*map(rooms.c.id.in_, (*seated, named)))
    query = select(rooms.c.id).where(theirs, rooms.c.learner.is_(None))
    if outside:
        query = query.where(rooms.c.class_id.is_distinct_from(outside))
    if lesson:
        query = query.where(or_(rooms.c.id == lesson, rooms.c.parent == lesson))
    return list(connection.scalars(query))
