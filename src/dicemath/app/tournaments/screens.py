"""Looking at a tournament: the projector, the teacher's own view, and each player's.

The projector is sent no standings but the leaders', and no ratings.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from dicemath.app.access.roles import READ, TEACH_LESSON, require_class, require_lesson
from dicemath.app.classes.usual_lesson import usual_lesson
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Screen
from dicemath.app.core.household import playable_by
from dicemath.app.core.registry import GAMES
from dicemath.app.lessons import lesson_room
from dicemath.app.play.game_info import GameInfo, game_info
from dicemath.app.tournaments import devices, gathering
from dicemath.app.tournaments.access import READ_TOURNAMENT, AtTournament
from dicemath.app.tournaments.ways import CleverWay, cleverest
from dicemath.games.curriculum.topics import TopicName
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import ClassId, LearnerId, RoomId, TournamentId
from dicemath.storage import tournaments
from dicemath.storage.classes import SavedClass
from dicemath.storage.ratings import ratings_of
from dicemath.tournaments import knockout, pairing, standings
from dicemath.tournaments.model import Attendance, Format, Match, Outcome, Tournament
from dicemath.tournaments.standings import Place
from dicemath.words import Message, msg


class Gathering(FrozenModel):
    class_id: ClassId | None = None
    lesson: RoomId | None = None


class OneRound(AtTournament):
    round: int


@dataclass(frozen=True)
class Candidate:
    """Somebody who could be entered: a learner, or a seat of the lesson."""

    name: str
    learner: LearnerId | None
    seat: int | None
    here: bool


@dataclass(frozen=True)
class NewTournamentScreen:
    games: tuple[GameInfo, ...]
    candidates: tuple[Candidate, ...]
    class_id: ClassId | None
    lesson: RoomId | None
    topic: TopicName  # the maths of its lesson or class


@dataclass(frozen=True)
class EntrantView:
    name: Message | str  # as the class sees it
    own_name: Message | str  # for the register and the standings; a guest's, once it is shown
    attendance: Attendance
    connected: bool


@dataclass(frozen=True)
class MatchView:
    round: int
    table: int
    first: int
    second: int | None
    plate: bool
    outcome: Outcome | None
    walkover: bool
    draws: int
    room: RoomId | None
    scores: tuple[int, int] | None


@dataclass(frozen=True)
class TournamentView:
    id: TournamentId
    name: str
    game: Message
    format: Format
    class_id: ClassId | None
    lesson: RoomId | None
    code: str | None  # by which devices join
    round: int
    rounds: int | None
    complete: bool
    finished: bool
    undecided: int  # games without whose results it cannot go on
    to_seat: bool  # some players are connected, and have not been sent to their table
    final_round: int | None  # of a knockout
    tie_breaks: Message
    entrants: tuple[EntrantView, ...]
    matches: tuple[MatchView, ...]  # this round's; of a knockout, every round's
    cup: tuple[knockout.Box, ...]
    plate: tuple[knockout.Box, ...]
    leaders: tuple[Place, ...]
    winners: tuple[int, ...]
    plate_winner: int | None
    cleverest: CleverWay | None


@dataclass(frozen=True)
class PrivateTable:
    places: tuple[Place, ...]
    ratings: dict[int, int]  # by entrant


@screen("new-tournament", "/tournament", needs=(READ, TEACH_LESSON.at("lesson")))
async def new_tournament_screen(
    app: App, caller: Caller, request: Gathering, saved: SavedClass | None
) -> Screen[NewTournamentScreen]:
    games = tuple(game_info(name) for name, game in GAMES.items() if game.pairs)
    found = await _candidates(app, caller, request.class_id, request.lesson)
    topic: TopicName = "powers"
    if request.lesson:
        topic = (await app.engine.room(request.lesson)).state.settings.topic
    elif saved:
        topic = (await usual_lesson(app, saved)).topic
    data = NewTournamentScreen(games, found, request.class_id, request.lesson, topic)
    return Screen(msg("Start a tournament"), data)


@screen("tournament", "/tournament/{tournament_id}", needs=READ_TOURNAMENT)
async def tournament_screen(
    app: App, caller: Caller, request: AtTournament, tournament: Tournament
) -> Screen[TournamentView]:
    view = await watch_tournament(app, caller, request, tournament)
    return Screen(view.name, view)


@api("GET", "/api/tournaments/{tournament_id}", needs=READ_TOURNAMENT)
async def watch_tournament(
    app: App, caller: Caller, request: AtTournament, tournament: Tournament
) -> TournamentView:
    lesson = await gathering.lesson_of(app, tournament)
    is_knockout = tournament.format == "knockout"
    seat_of = gathering.seats_in(lesson.roster, tournament) if lesson else {}
    here = await lesson_room.seats_here(app.engine, lesson) if lesson else []
    busy = await devices.tables_being_played(app, lesson) if lesson else []
    shown = [m for m in tournament.matches if is_knockout or m.round == tournament.round]
    final = tournament.bracket and tournament.bracket.cup
    public = await gathering.with_aliases(app, tournament)
    return TournamentView(
        id=tournament.id,
        name=tournament.name,
        game=GAMES[tournament.game].title_under(tournament.settings),
        format=tournament.format,
        class_id=tournament.class_id,
        lesson=lesson.header.id if lesson else None,
        code=lesson.header.code if lesson else None,
        round=tournament.round,
        rounds=tournament.planned_rounds,
        complete=pairing.is_complete(tournament),
        finished=tournament.finished_at is not None,
        undecided=len(pairing.awaited(tournament)),
        to_seat=bool(lesson and await devices.ready_to_seat(app, lesson, tournament, busy)),
        final_round=final.round if final else None,
        tie_breaks=standings.TIE_BREAKS[tournament.format],
        entrants=tuple(
            EntrantView(
                name=public.name_of(e.number),
                own_name=(tournament if e.learner else public).name_of(e.number),
                attendance=e.attendance,
                connected=seat_of.get(e.number) in here,
            )
            for e in tournament.entrants
        ),
        matches=await _match_views(app, shown, tournament.round),
        cup=tuple(knockout.boxes(tournament, plate=False)),
        plate=tuple(knockout.boxes(tournament, plate=True)),
        leaders=() if is_knockout else tuple(standings.leaders(tournament)),
        winners=tuple(standings.winners(tournament)),
        plate_winner=knockout.champion(tournament, plate=True),
        cleverest=cleverest(tournament) if tournament.finished_at else None,
    )


@api("GET", "/api/tournaments/{tournament_id}/rounds/{round}", needs=READ_TOURNAMENT)
async def past_round(
    app: App, caller: Caller, request: OneRound, tournament: Tournament
) -> tuple[MatchView, ...]:
    played = [match for match in tournament.matches if match.round == request.round]
    return await _match_views(app, played, request.round)


@api("GET", "/api/tournaments/{tournament_id}/standings", needs=READ_TOURNAMENT)
async def private_standings(
    app: App, caller: Caller, request: AtTournament, tournament: Tournament
) -> PrivateTable:
    """Ratings only of the class's own pupils: a visitor's is no business of this teacher's."""
    saved = tournament.class_id and await require_class(app, caller, tournament.class_id, "read")
    known = (
        [p.id for p in saved.on_record] if saved else [e.id for e in await playable_by(app, caller)]
    )
    rated = await app.database.read(ratings_of, known)
    ratings = {
        entrant.number: round(rated[entrant.learner, tournament.game].rating)
        for entrant in tournament.entrants
        if entrant.learner and (entrant.learner, tournament.game) in rated
    }
    return PrivateTable(tuple(standings.table(tournament)), ratings)


@api("GET", "/api/tournaments/{tournament_id}/candidates", needs=READ_TOURNAMENT)
async def latecomers(
    app: App, caller: Caller, request: AtTournament, tournament: Tournament
) -> tuple[Candidate, ...]:
    """Those who could still be entered."""
    lesson = await gathering.lesson_of(app, tournament)
    found = await _candidates(
        app, caller, tournament.class_id, lesson.header.id if lesson else None
    )
    seats = gathering.seats_in(lesson.roster, tournament).values() if lesson else ()
    learners = {entrant.learner for entrant in tournament.entrants} - {None}
    return tuple(each for each in found if each.seat not in seats and each.learner not in learners)


async def _match_views(app: App, matches: Sequence[Match], live: int) -> tuple[MatchView, ...]:
    rooms = [
        match.room for match in matches if match.room and (match.round == live or not match.outcome)
    ]
    scores = await app.database.read(tournaments.scores_in, rooms)

    def view(match: Match) -> MatchView:
        score = scores.get(match.room) if match.room else None
        shown = None if score is None else (score.get(0, 0), score.get(1, 0))
        place = match.round, match.table, match.first, match.second, match.plate
        return MatchView(*place, match.outcome, match.walkover, match.draws, match.room, shown)

    return tuple(map(view, matches))


async def _candidates(
    app: App, caller: Caller, class_id: ClassId | None, lesson_id: RoomId | None
) -> tuple[Candidate, ...]:
    if lesson_id:
        lesson = await require_lesson(app, caller, lesson_id, "read")
        seats = (seat for seat in lesson.roster.seats.values() if not seat.deleted)
        return tuple(
            Candidate(
                s.name if s.learner else s.shown,
                s.learner,
                s.seat,
                bool(lesson.roster.holders(s.seat)),
            )
            for s in seats
        )
    if class_id:
        pupils = (await require_class(app, caller, class_id, "read")).pupils
        return tuple(Candidate(pupil.name, pupil.id, None, True) for pupil in pupils)
    return tuple(
        Candidate(each.name, each.id, None, True) for each in await playable_by(app, caller)
    )
