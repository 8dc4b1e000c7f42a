"""Tournaments and ratings. A match keeps its own outcome, so it outlives the room of its game."""

from collections.abc import Collection, Mapping
from dataclasses import fields, replace

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from dicemath.games.kit.protocol import Standing
from dicemath.ids import ClassId, GuestId, LearnerId, PersonId, RoomId, TournamentId
from dicemath.storage.database import Conflict
from dicemath.storage.schema import entrants, learners, matches, ratings, rooms, seats, tournaments
from dicemath.tournaments.model import Entrant, Match, Tournament
from dicemath.tournaments.ratings import Rating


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
    outcome = "draw" if len(winners) != 1 else ("first", "second")[winners[0] > 0]
    open_match = update(matches).where(matches.c.room == room, matches.c.outcome.is_(None))
    connection.execute(open_match.values(outcome=outcome))


def with_id(connection: Connection, tournament: TournamentId) -> Tournament | None:
    return next(iter(_where(connection, tournaments.c.id == tournament)), None)


def run_by(
    connection: Connection, owners: Collection[PersonId], class_id: ClassId | None, most: int
) -> list[Tournament]:
    """Those of a class, or with None those of no class; the latest first."""
    theirs = tournaments.c.owner.in_(owners) & (tournaments.c.class_id == class_id)
    return _where(connection, theirs, most)


def of_game(connection: Connection, owner: PersonId, game: str) -> list[Tournament]:
    return _where(connection, (tournaments.c.owner == owner) & (tournaments.c.game == game))


def entered_by(connection: Connection, learner: LearnerId, most: int) -> list[Tournament]:
    entered = select(entrants.c.tournament).where(entrants.c.learner == learner)
    return _where(connection, tournaments.c.id.in_(entered), most)


def follow_class(connection: Connection, last: RoomId, lesson: RoomId) -> None:
    """The players' devices have moved on to a new lesson."""
    gathered = (tournaments.c.lesson == last, tournaments.c.finished_at.is_(None))
    moved = {"lesson": lesson, "revision": tournaments.c.revision + 1}
    connection.execute(update(tournaments).where(*gathered).values(moved))


def forget_guest(connection: Connection, guest: str) -> None:
    _forget(connection, entrants.c.guest == guest)


def forget_learner(connection: Connection, learner: LearnerId) -> None:
    """Before their seats are emptied, since those tell which guests turned out to be them."""
    as_guest = entrants.c.guest.in_(select(seats.c.guest).where(seats.c.learner == learner))
    _forget(connection, (entrants.c.learner == learner) | (entrants.c.learner.is_(None) & as_guest))


def identify(connection: Connection, guest: GuestId, learner: LearnerId) -> None:
    """A guest's entries become this learner's, but not beside one that they have already."""
    own = entrants.alias()
    entered = select(own.c.tournament).where(own.c.learner == learner)
    theirs = (entrants.c.guest == guest, entrants.c.tournament.not_in(entered))
    connection.execute(update(entrants).where(*theirs).values(learner=learner, name=""))


def gathering_in(connection: Connection, lesson: RoomId) -> TournamentId | None:
    query = select(tournaments.c.id).where(tournaments.c.lesson == lesson)
    found: TournamentId | None = connection.scalar(
        query.order_by(tournaments.c.created_at.desc()).limit(1)
    )
    return found


def count_of(connection: Connection, owner: PersonId) -> int:
    return connection.scalar(select(func.count()).where(tournaments.c.owner == owner)) or 0


def scores_in(connection: Connection, games: Collection[RoomId]) -> dict[RoomId, dict[int, int]]:
    found = connection.execute(select(rooms.c.id, rooms.c.standing).where(rooms.c.id.in_(games)))
    return {room: Standing.model_validate_json(standing).scores for room, standing in found}


def ratings_of(
    connection: Connection, who: Collection[LearnerId]
) -> dict[tuple[LearnerId, str], Rating]:
    found = connection.execute(select(ratings).where(ratings.c.learner.in_(who)))
    return {(row.learner, row.game): Rating(*row[2:]) for row in found}


def visitors(
    connection: Connection, owner: PersonId, among: Collection[LearnerId]
) -> set[LearnerId]:
    """Those who are another teacher's pupils."""
    elsewhere = (learners.c.class_id.is_not(None), learners.c.owner != owner)
    return set(
        connection.scalars(select(learners.c.id).where(learners.c.id.in_(among), *elsewhere))
    )


def replace_ratings(
    connection: Connection, game: str, rated: Mapping[LearnerId, Rating | None]
) -> None:
    connection.execute(delete(ratings).where(ratings.c.game == game, ratings.c.learner.in_(rated)))
    rows = [{"learner": who, "game": game, **vars(new)} for who, new in rated.items() if new]
    if rows:
        connection.execute(insert(ratings), rows)


def _forget(connection: Connection, who: ColumnElement[bool]) -> None:
    """Their name and their equations go. Their outcomes stay, being their opponents' too."""
    found = connection.execute(select(*entrants.c["tournament", "number"]).where(who)).all()
    connection.execute(update(entrants).where(who).values(name=""))
    for tournament, number in found:
        for side in ("first", "second"):
            way = matches.c[f"{side}_way"]
            theirs = (matches.c.tournament == tournament, matches.c[side] == number, way != "")
            connection.execute(update(matches).where(*theirs).values({way: ""}))
        this = update(tournaments).where(tournaments.c.id == tournament)
        chosen = this.where(tournaments.c.cleverest == number)
        connection.execute(chosen.values(cleverest=None, cleverest_way=None))
        connection.execute(this.values(revision=tournaments.c.revision + 1))


def _own_row(tournament: Tournament) -> dict[str, object]:
    return {column.name: getattr(tournament, column.name) for column in tournaments.c}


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
            **row._mapping,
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
