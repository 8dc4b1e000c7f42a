"""What a player sees of a tournament, and what their record and their class's report keep of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicemath.app.access.entry import IN_ROOM, Entered
from dicemath.app.access.roles import READ, READ_LEARNER
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtClass, AtLearner, AtRoom, ListLength
from dicemath.app.core.registry import GAMES
from dicemath.app.tournaments.gathering import with_aliases
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import ClassId, LearnerId, TournamentId
from dicemath.storage import tournaments
from dicemath.storage.classes import SavedClass
from dicemath.storage.ratings import ratings_of
from dicemath.tournaments import standings
from dicemath.tournaments.model import Tournament
from dicemath.words import Message

LISTED = 6


class WhoseTournaments(FrozenModel):
    class_id: ClassId | None = None  # None for those of no class
    most: ListLength = 200


@dataclass(frozen=True)
class NextGame:
    table: int
    opponent: Message | str | None  # None for a bye


@dataclass(frozen=True)
class OwnPlace:
    tournament: str
    game: Message
    at: int
    finished: bool
    place: int | None  # None before their first result
    players: int
    won: int
    drawn: int
    lost: int
    next: NextGame | None
    walkover_from: Message | str | None  # an opponent who has just given up their game


@dataclass(frozen=True)
class GameRating:
    game: Message
    rating: int
    games: int


@dataclass(frozen=True)
class LearnerTournaments:
    ratings: tuple[GameRating, ...]
    places: tuple[OwnPlace, ...]  # the latest first


@dataclass(frozen=True)
class TournamentSummary:
    id: TournamentId
    name: str
    game: Message
    at: int
    players: int
    round: int
    finished: bool
    winners: tuple[Message | str, ...]


@dataclass(frozen=True)
class PupilPlaces:
    learner: LearnerId
    name: str
    places: tuple[OwnPlace | None, ...]  # for each tournament listed
    ratings: tuple[GameRating, ...]


@dataclass(frozen=True)
class ClassTournaments:
    tournaments: tuple[TournamentSummary, ...]
    pupils: tuple[PupilPlaces, ...]


@api("GET", "/api/tournaments", needs=READ)
async def list_tournaments(
    app: App, caller: Caller, request: WhoseTournaments, saved: SavedClass | None
) -> tuple[TournamentSummary, ...]:
    owners = (saved.owner,) if saved else caller.people
    found = await app.database.read(tournaments.run_by, owners, request.class_id, request.most)
    return tuple(map(_summary, found))


@api("GET", "/api/rooms/{room_id}/tournament", needs=IN_ROOM)
async def own_place(app: App, caller: Caller, request: AtRoom, entered: Entered) -> OwnPlace | None:
    """For a player in the lesson where a tournament gathers, or at one of its tables."""
    room, person = entered
    seats = [room.roster.seats[number] for number in room.roster.seats_of(person)]
    lesson = room.header.parent or room.header.id
    ids = {seats[0].learner, seats[0].guest} - {None} if seats else set()
    entries = [
        (tournament, entrant.number)
        for tournament in (await app.database.read(tournaments.gathering_in, lesson) if ids else ())
        for entrant in tournament.entrants
        if ids & {entrant.learner, entrant.guest}
    ]

    def urgency(entry: tuple[Tournament, int]) -> tuple[bool, ...]:
        tournament, player = entry
        at_this_table = any(match.room == room.header.id for match in tournament.matches)
        has_a_game = any(player in match.players for match in tournament.undecided)
        return at_this_table, has_a_game, not tournament.finished_at

    if not entries:
        return None
    tournament, player = max(entries, key=urgency)
    return _places(await with_aliases(app, tournament)).get(player)


@api("GET", "/api/learners/{learner_id}/tournaments", needs=READ_LEARNER)
async def learner_tournaments(app: App, caller: Caller, request: AtLearner) -> LearnerTournaments:
    learner = request.learner_id
    found = await app.database.read(tournaments.entered_by, learner, LISTED)
    places = [_by_learner(await with_aliases(app, each))[learner] for each in found]
    return LearnerTournaments((await _ratings(app, [learner], found))[learner], tuple(places))


@api("GET", "/api/classes/{class_id}/tournaments", needs=READ)
async def class_tournaments(
    app: App, caller: Caller, request: AtClass, saved: SavedClass
) -> ClassTournaments:
    found = await app.database.read(tournaments.run_by, [saved.owner], saved.id, LISTED)
    places = [_by_learner(tournament) for tournament in found]
    ratings = await _ratings(app, [pupil.id for pupil in saved.on_record], found)
    pupils = (
        PupilPlaces(
            pupil.id, pupil.name, tuple(each.get(pupil.id) for each in places), ratings[pupil.id]
        )
        for pupil in saved.on_record
    )
    return ClassTournaments(tuple(map(_summary, found)), tuple(pupils))


def _summary(tournament: Tournament) -> TournamentSummary:
    return TournamentSummary(
        id=tournament.id,
        name=tournament.name,
        game=GAMES[tournament.game].title_under(tournament.settings),
        at=tournament.created_at,
        players=len(tournament.entrants),
        round=tournament.round,
        finished=tournament.finished_at is not None,
        winners=tuple(tournament.name_of(winner) for winner in standings.winners(tournament)),
    )


def _by_learner(tournament: Tournament) -> dict[LearnerId | None, OwnPlace]:
    return {tournament.entrants[n].learner: place for n, place in _places(tournament).items()}


def _places(tournament: Tournament) -> dict[int, OwnPlace]:
    latest = {player: match for match in tournament.matches for player in match.players}
    coming, given = {}, {}
    for player, match in latest.items() if not tournament.finished_at else ():
        other = next((tournament.name_of(n) for n in match.players if n != player), None)
        is_now = match.round == tournament.round
        if not match.outcome and (is_now or other):
            coming[player] = NextGame(match.table, other)
        elif match.walkover and match.winner == player and (is_now or tournament.bracket):
            given[player] = other
    table = standings.table(tournament)
    return {
        each.entrant: OwnPlace(
            tournament=tournament.name,
            game=GAMES[tournament.game].title_under(tournament.settings),
            at=tournament.created_at,
            finished=tournament.finished_at is not None,
            place=each.place if each.won + each.drawn + each.lost else None,
            players=len(table),
            won=each.won,
            drawn=each.drawn,
            lost=each.lost,
            next=coming.get(each.entrant),
            walkover_from=given.get(each.entrant),
        )
        for each in table
    }


async def _ratings(
    app: App, learners: Sequence[LearnerId], listed: Sequence[Tournament]
) -> dict[LearnerId, tuple[GameRating, ...]]:
    """Each is named as the latest of its game's tournaments names the game."""
    titles = {each.game: GAMES[each.game].title_under(each.settings) for each in listed[::-1]}
    rated = await app.database.read(ratings_of, learners)
    return {
        learner: tuple(
            GameRating(titles.get(name, game.rules.title), round(rating.rating), rating.games)
            for name, game in GAMES.items()
            if (rating := rated.get((learner, name)))
        )
        for learner in learners
    }
