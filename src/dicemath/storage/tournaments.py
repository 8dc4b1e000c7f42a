"""Tournaments. A match keeps its own outcome, so it outlives the room of its game."""

from collections.abc import Callable, Collection
from dataclasses import fields, replace
from functools import partial

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, and_, delete, func, insert, select, tuple_, update

from dicemath.games.kit.protocol import Standing
from dicemath.ids import ClassId, GuestId, LearnerId, PersonId, RoomId, TournamentId
from dicemath.storage.database import Conflict
from dicemath.storage.schema import entrants, learners, matches, rooms, seats, tournaments
from dicemath.tournaments.changes import settled, with_register, without_player
from dicemath.tournaments.model import (
    Attendance,
    Bracket,
    Entrant,
    Match,
    Outcome,
    Tournament,
)

AT_ONCE = 8  # in one lesson; the players of older ones are not told their places
_BRACKET = TypeAdapter(Bracket)


def create(connection: Connection, tournament: Tournament) -> None:
    connection.execute(insert(tournaments), _own_row(tournament))
    _write_parts(connection, replace(tournament, entrants=(), matches=()), tournament)


def save(connection: Connection, before: Tournament, after: Tournament) -> None:
    """Provided that nobody has changed it since `before`."""
    unchanged = (tournaments.c.id == before.id, tournaments.c.revision == before.revision)
    row = _own_row(after) | {"revision": before.revision + 1}
    if not connection.execute(update(tournaments).where(*unchanged).values(row)).rowcount:
        raise Conflict
    _write_parts(connection, before, after)


def erase(connection: Connection, tournament: TournamentId) -> None:
    connection.execute(delete(tournaments).where(tournaments.c.id == tournament))


def note_finish(connection: Connection, room: RoomId, standing: str) -> None:
    """In the commit that ends a game: its match has that outcome, unless one has been typed."""
    winners = Standing.model_validate_json(standing).winners
    outcome: Outcome = "draw" if len(winners) != 1 else "second" if winners[0] else "first"

    def decided(now: Tournament) -> Tournament:
        playing = (m for m in now.matches if m.room == room and not m.outcome)
        return now.with_matches(*(replace(match, outcome=outcome) for match in playing))

    if tournament := connection.scalar(select(matches.c.tournament).where(matches.c.room == room)):
        _change(connection, tournament, decided)


def with_id(connection: Connection, tournament: TournamentId) -> Tournament | None:
    return next(iter(_where(connection, tournaments.c.id == tournament)), None)


def run_by(
    connection: Connection, owners: Collection[PersonId], class_id: ClassId | None, most: int
) -> list[Tournament]:
    """Those of a class, or with None those of no class; the latest first."""
    theirs = tournaments.c.owner.in_(owners) & (tournaments.c.class_id == class_id)
    return _where(connection, theirs, most)


def entered_by(connection: Connection, learner: LearnerId, most: int) -> list[Tournament]:
    entered = select(entrants.c.tournament).where(entrants.c.learner == learner)
    return _where(connection, tournaments.c.id.in_(entered), most)


def follow_class(connection: Connection, last: RoomId, lesson: RoomId) -> None:
    """The players' devices have moved on to a new lesson."""
    gathered = (tournaments.c.lesson == last, tournaments.c.finished_at.is_(None))
    moved = {"lesson": lesson, "revision": tournaments.c.revision + 1}
    connection.execute(update(tournaments).where(*gathered).values(moved))


def forget_guest(connection: Connection, guest: str) -> None:
    _forget(connection, (entrants.c.guest == guest) & entrants.c.learner.is_(None))


def forget_learner(connection: Connection, learner: LearnerId, outside: ClassId | None) -> None:
    """Before their seats are emptied, since those tell which guests turned out to be them."""
    own = seats.alias()
    their_seats = select(own.c.room, own.c.seat).where(own.c.learner == learner)
    were = (seats.c.learner == learner) | tuple_(seats.c.room, seats.c.became).in_(their_seats)
    as_guest = entrants.c.guest.in_(select(seats.c.guest).where(were))
    theirs = (entrants.c.learner == learner) | (entrants.c.learner.is_(None) & as_guest)
    if outside:
        theirs &= entrants.c.tournament.not_in(select(tournaments.c.id).filter_by(class_id=outside))
    _forget(connection, theirs)


def identify(connection: Connection, guest: GuestId, learner: LearnerId) -> None:
    """A guest's entries become this learner's, but not beside one that they have already."""
    own = entrants.alias()
    entered = select(own.c.tournament).where(own.c.learner == learner)
    theirs = (entrants.c.guest == guest, entrants.c.tournament.not_in(entered))
    _rename(connection, and_(*theirs), learner, "")


def unidentify(connection: Connection, guest: GuestId, name: str) -> None:
    """The entries that were a guest's are theirs again."""
    theirs = (entrants.c.guest == guest, entrants.c.learner.is_not(None))
    _rename(connection, and_(*theirs), None, name)


def withdraw(connection: Connection, class_id: ClassId, pupils: Collection[LearnerId]) -> None:
    """From the class's unfinished tournaments, which they have left with the class."""
    query = (
        select(*entrants.c["tournament", "number"])
        .join(tournaments)
        .where(tournaments.c.class_id == class_id, tournaments.c.finished_at.is_(None))
        .where(entrants.c.learner.in_(pupils))
    )
    leaving: dict[TournamentId, dict[int, Attendance]] = {}
    for tournament, number in connection.execute(query.order_by(entrants.c.tournament)):
        leaving.setdefault(tournament, {})[number] = "withdrawn"
    for tournament, marks in leaving.items():
        _change(connection, tournament, partial(with_register, marks=marks))


def gathering_in(connection: Connection, lesson: RoomId) -> list[Tournament]:
    return _where(connection, tournaments.c.lesson == lesson, AT_ONCE)


def being_played(connection: Connection, games: Collection[RoomId]) -> set[RoomId]:
    """Those for whose result a tournament is waiting."""
    query = (
        select(matches.c.room)
        .join(tournaments, tournaments.c.id == matches.c.tournament)
        .join(rooms, rooms.c.id == matches.c.room)
        .where(matches.c.room.in_(games), matches.c.outcome.is_(None))
        .where(tournaments.c.finished_at.is_(None), rooms.c.status != "finished")
    )
    return set(connection.scalars(query))


def given_up(connection: Connection, games: Collection[RoomId]) -> set[RoomId]:
    query = select(matches.c.room).where(matches.c.room.in_(games), matches.c.walkover)
    return set(connection.scalars(query))


def can_be_opened(connection: Connection, room: RoomId) -> bool:
    return bool(connection.scalar(select(rooms.c.id).where(rooms.c.id == room, ~rooms.c.purged)))


def last_aliases(connection: Connection, guests: Collection[GuestId]) -> dict[GuestId, str]:
    """What each went by in their latest lesson."""
    query = select(seats.c.guest, seats.c.alias).join(rooms).order_by(rooms.c.created_at)
    found = connection.execute(query.where(seats.c.guest.in_(guests), rooms.c.parent.is_(None)))
    return {row.guest: row.alias for row in found}


def count_of(connection: Connection, owner: PersonId) -> int:
    return connection.scalar(select(func.count()).where(tournaments.c.owner == owner)) or 0


def scores_in(connection: Connection, games: Collection[RoomId]) -> dict[RoomId, dict[int, int]]:
    found = connection.execute(select(rooms.c.id, rooms.c.standing).where(rooms.c.id.in_(games)))
    return {room: Standing.model_validate_json(standing).scores for room, standing in found}


def _change(
    connection: Connection, tournament: TournamentId, edit: Callable[[Tournament], Tournament]
) -> None:
    """For what comes from outside a tournament. On PostgreSQL, its tables' results queue here."""
    connection.execute(select(tournaments.c.id).filter_by(id=tournament).with_for_update())
    if before := with_id(connection, tournament):
        save(connection, before, settled(edit(before)))


def _rename(
    connection: Connection, who: ColumnElement[bool], learner: LearnerId | None, name: str
) -> None:
    """With a new revision, by which ratings know that these games are now somebody else's."""
    theirs = tournaments.c.id.in_(select(entrants.c.tournament).where(who))
    connection.execute(
        update(tournaments).where(theirs).values(revision=tournaments.c.revision + 1)
    )
    connection.execute(update(entrants).where(who).values(learner=learner, name=name))


def _forget(connection: Connection, who: ColumnElement[bool]) -> None:
    found = connection.execute(select(*entrants.c["tournament", "number"]).where(who)).all()
    for tournament, number in sorted(map(tuple, found)):
        _change(connection, tournament, partial(without_player, entrant=number))


def _own_row(tournament: Tournament) -> dict[str, object]:
    row = {column.name: getattr(tournament, column.name) for column in tournaments.c}
    return row | {"bracket": tournament.bracket and _BRACKET.dump_json(tournament.bracket).decode()}


def _write_parts(connection: Connection, before: Tournament, after: Tournament) -> None:
    key = {"tournament": after.id}
    for table, old, new in (
        (entrants, {*before.entrants}, {*after.entrants}),
        (matches, {*before.matches}, {*after.matches}),
    ):
        for gone in old - new:
            this = (column == (key | vars(gone))[column.name] for column in table.primary_key)
            connection.execute(delete(table).where(*this))
        # A learner's name is kept in their own row alone, so that it goes when they do.
        rows = [
            key | vars(row) | ({"name": ""} if vars(row).get("learner") else {})
            for row in new - old
        ]
        if rows:
            connection.execute(insert(table), rows)


def _where(
    connection: Connection, condition: ColumnElement[bool], most: int | None = None
) -> list[Tournament]:
    query = select(tournaments).where(condition).order_by(tournaments.c.created_at.desc())
    name = func.coalesce(learners.c.name, entrants.c.name)
    players = select(entrants.c.number, name, *entrants.c["learner", "guest", "attendance"])
    players = players.select_from(entrants.outerjoin(learners)).order_by(entrants.c.number)
    played = select(*(matches.c[field.name] for field in fields(Match)))
    played = played.order_by(matches.c["round"], matches.c["table"])
    return [
        Tournament(
            **{**row._mapping, "bracket": row.bracket and _BRACKET.validate_json(row.bracket)},
            entrants=tuple(
                Entrant(*each)
                for each in connection.execute(players.where(entrants.c.tournament == row.id))
            ),
            matches=tuple(
                Match(*each)
                for each in connection.execute(played.where(matches.c.tournament == row.id))
            ),
        )
        for row in connection.execute(query.limit(most)).all()
    ]
