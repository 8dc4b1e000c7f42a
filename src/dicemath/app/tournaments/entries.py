"""Starting a tournament, and who is in it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field

from dicemath.app.access.devices import require_may_open
from dicemath.app.access.forgetting import after_erasing
from dicemath.app.access.roles import (
    TEACH,
    TEACH_LESSON,
    require_class,
    require_own_learner,
    require_pupil,
)
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.registry import game_named
from dicemath.app.lessons import corrections
from dicemath.app.tournaments import devices, gathering
from dicemath.app.tournaments.access import MANAGE_TOURNAMENT, RUN_TOURNAMENT, AtTournament
from dicemath.games.forms.models import FrozenModel
from dicemath.ids import ClassId, LearnerId, RoomId, TournamentId, new_id
from dicemath.maths.codes import Luck
from dicemath.rooms import lifecycle, limits, names
from dicemath.rooms.room import Room
from dicemath.storage import tournaments
from dicemath.storage.ratings import ratings_of
from dicemath.tournaments import changes
from dicemath.tournaments.model import PLAYERS, Attendance, Entrant, Format, Tournament
from dicemath.tournaments.pairing import usual_rounds
from dicemath.tournaments.ratings import Rating
from dicemath.words import DiceMathError, msg


class Newcomers(FrozenModel):
    learners: Annotated[tuple[LearnerId, ...], Field(max_length=PLAYERS[-1])] = ()
    seats: Annotated[tuple[int, ...], Field(max_length=PLAYERS[-1])] = ()  # of its lesson
    names: Annotated[tuple[str, ...], Field(max_length=PLAYERS[-1])] = ()  # guests with no device


class NewTournament(Newcomers):
    name: str
    game: str
    settings: dict[str, Any] = Field(default_factory=dict)
    format: Format = "swiss"
    class_id: ClassId | None = None
    lesson: RoomId | None = None


class Latecomers(AtTournament, Newcomers):
    pass


class Register(AtTournament):
    attendance: dict[int, Attendance]  # by entrant


@dataclass(frozen=True)
class TournamentStarted:
    id: TournamentId


@api("POST", "/api/tournaments", needs=(TEACH_LESSON.at("lesson"), TEACH))
async def start_tournament(
    app: App, caller: Caller, request: NewTournament, lesson: Room | None
) -> TournamentStarted:
    class_id = lesson.header.class_id if lesson else request.class_id
    owner = await require_may_open(app, caller, invited=caller.covers(class_id))
    if class_id:
        owner = (await require_class(app, caller, class_id, "teach")).owner
    if await app.database.read(tournaments.count_of, owner) >= limits.TOURNAMENTS_OF_HOST:
        raise DiceMathError("too_many", msg("You have too many tournaments. Delete an old one."))
    if not (game := game_named(request.game)).pairs:
        raise DiceMathError("bad_input", msg("{game} isn't for two.", game=game.rules.title))
    settings = await lifecycle.vetted(app.engine, game.rules, request.settings)
    tournament = Tournament(
        id=TournamentId(new_id()),
        owner=owner,
        name=names.tidy_name(request.name),
        game=game.name,
        settings=settings.model_dump_json(),
        format=request.format,
        created_at=app.wall(),
        class_id=class_id,
        lesson=request.lesson,
    )
    newcomers = await _newcomers(app, caller, tournament, request)
    tournament = _entered(tournament, await _strongest_first(app, game.name, newcomers))
    if (count := len(tournament.entrants)) < PLAYERS[0]:
        raise DiceMathError("too_few", msg("A tournament needs at least 3 players."))
    rounds = usual_rounds(count) if request.format == "swiss" else None
    tournament = await gathering.with_names_listed(app, replace(tournament, planned_rounds=rounds))
    await app.database.write(tournaments.create, tournament)
    return TournamentStarted(tournament.id)


@api("POST", "/api/tournaments/{tournament_id}/entrants", needs=RUN_TOURNAMENT)
async def add_entrants(
    app: App, caller: Caller, request: Latecomers, tournament: Tournament
) -> None:
    """They play from the next round, or at once in place of a knockout's bye."""
    newcomers = await _newcomers(app, caller, tournament, request)
    entered = await gathering.with_names_listed(app, _entered(tournament, newcomers))
    await devices.save_and_call_back(app, tournament, entered)


@api("PATCH", "/api/tournaments/{tournament_id}/entrants", needs=RUN_TOURNAMENT)
async def take_register(
    app: App, caller: Caller, request: Register, tournament: Tournament
) -> None:
    """One who withdraws gives a walkover to whoever is waiting to play them."""
    marked = changes.with_register(tournament, request.attendance)
    await devices.save_and_call_back(app, tournament, marked)


@api("DELETE", "/api/tournaments/{tournament_id}", needs=MANAGE_TOURNAMENT)
async def delete_tournament(
    app: App, caller: Caller, request: AtTournament, tournament: Tournament
) -> None:
    await devices.call_back(app, tournament, {match.room for match in tournament.matches})
    await app.database.write(tournaments.erase, tournament.id)
    await after_erasing(app)


async def _newcomers(
    app: App, caller: Caller, tournament: Tournament, request: Newcomers
) -> list[Entrant]:
    """Not yet numbered."""
    saved = tournament.class_id and await require_class(app, caller, tournament.class_id, "teach")
    found = []
    for learner in request.learners:
        who = (
            require_pupil(saved, learner)
            if saved
            else await require_own_learner(app, caller, learner)
        )
        found.append(Entrant(0, who.name, learner))
    if request.seats and tournament.lesson:
        lesson = await app.engine.room(tournament.lesson)
        for number in request.seats:
            corrections.require_player(lesson, number)
            seat = lesson.roster.seats[number]
            found.append(Entrant(0, seat.name, seat.learner, seat.guest))
    return found + [Entrant(0, names.tidy_name(name)) for name in request.names]


async def _strongest_first(app: App, game: str, players: Sequence[Entrant]) -> list[Entrant]:
    """By rating, and otherwise by lot."""
    known = [player.learner for player in players if player.learner]
    rated = await app.database.read(ratings_of, known)
    strength = {learner: rated.get((learner, game), Rating()).rating for learner in known}
    drawn = Luck(secrets.token_hex(16), "seeds").shuffled(players)
    return sorted(drawn, key=lambda e: -(strength[e.learner] if e.learner else Rating().rating))


def _entered(tournament: Tournament, newcomers: Sequence[Entrant]) -> Tournament:
    """One who is in already is not entered twice."""
    entrants = list(tournament.entrants)
    for new in newcomers:
        ids = {new.learner, new.guest} - {None}
        if not any(ids & {old.learner, old.guest} for old in entrants):
            name = (
                new.name if new.learner else names.told_apart(new.name, (e.name for e in entrants))
            )
            entrants.append(replace(new, name=name))
    return changes.with_entrants(tournament, entrants[len(tournament.entrants) :])
