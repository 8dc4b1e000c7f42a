"""A tournament's rounds: pairing one, its results, and the end."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.tournaments.access import RUN_TOURNAMENT, AtTournament, save
from dicemath.app.tournaments.devices import save_and_call_back, save_and_seat
from dicemath.app.tournaments.ways import with_ways
from dicemath.maths.equation import equation_in
from dicemath.storage import tournaments
from dicemath.tournaments import changes, pairing, standings
from dicemath.tournaments.model import Match, Outcome, Tournament
from dicemath.words import DiceMathError, msg


class AtRound(AtTournament):
    round: int  # the one that the teacher is looking at, so that a second tap does nothing


class AtMatch(AtRound):
    table: int
    players: tuple[int, int] | None = None  # as the teacher saw them, the starter first


class TypedResult(AtMatch):
    outcome: Outcome | None  # None takes a result back
    walkover: bool = False
    draws: Annotated[int, Field(ge=0)] | None = None  # how many stand, to take one back
    agreed: int | None = None  # the revision of the `Upset` that the teacher has agreed to


class Bell(AtRound):
    unfinished: Literal["by_score", "not_played"]


class Cleverest(AtTournament):
    entrant: int
    equation: str


@dataclass(frozen=True)
class UndoneGame:
    round: int
    players: tuple[int, ...]


@dataclass(frozen=True)
class Upset:
    """What a correction would undo."""

    revision: int
    games: tuple[UndoneGame, ...]
    champions: tuple[int, ...]


@api("POST", "/api/tournaments/{tournament_id}/rounds", needs=RUN_TOURNAMENT)
async def pair_round(app: App, caller: Caller, request: AtRound, tournament: Tournament) -> None:
    """Pair the round after this one, and send those who have devices to their tables."""
    if tournament.round == request.round:
        paired = await app.engine.workers.run(pairing.with_next_round, tournament)
        await save_and_seat(app, tournament, await with_ways(app, paired))


@api("DELETE", "/api/tournaments/{tournament_id}/rounds/{round}", needs=RUN_TOURNAMENT)
async def unpair_round(app: App, caller: Caller, request: AtRound, tournament: Tournament) -> None:
    """For one that was paired with the wrong register, before any of its results."""
    if tournament.round == request.round:
        await save_and_call_back(app, tournament, changes.without_last_round(tournament))


@api("PUT", "/api/tournaments/{tournament_id}/rounds/{round}/{table}", needs=RUN_TOURNAMENT)
async def type_result(
    app: App, caller: Caller, request: TypedResult, tournament: Tournament
) -> Upset | None:
    """One that undoes a game or a champion changes nothing until the teacher has agreed."""
    match = _require_match(tournament, request)
    if request.draws is not None:
        match = replace(match, draws=min(match.draws, request.draws))
    typed = changes.with_result(tournament, match, request.outcome, walkover=request.walkover)
    games = tuple(UndoneGame(m.round, m.players) for m in changes.undone(tournament, typed))
    champions = tuple(sorted({*standings.winners(tournament)} - {*standings.winners(typed)}))
    if (games or champions) and request.agreed != tournament.revision:
        return Upset(tournament.revision, games, champions)
    await save_and_call_back(app, tournament, typed)
    return None


@api("POST", "/api/tournaments/{tournament_id}/rounds/{round}/{table}/replay", needs=RUN_TOURNAMENT)
async def replay_match(app: App, caller: Caller, request: AtMatch, tournament: Tournament) -> None:
    """After a draw in a knockout."""
    noted = await with_ways(app, tournament)
    match = _require_match(noted, request)
    if match.outcome == "draw" and match in noted.undecided:
        await save_and_seat(app, tournament, changes.with_replay(noted, match))


@api("POST", "/api/tournaments/{tournament_id}/rounds/{round}/bell", needs=RUN_TOURNAMENT)
async def end_round(app: App, caller: Caller, request: Bell, tournament: Tournament) -> None:
    """Settle the games that the bell has cut off. One at a real table has no score to go by."""
    if tournament.round != request.round:
        return
    cut_off, ended = [m for m in tournament.undecided if not m.outcome], tournament
    scores = await app.database.read(tournaments.scores_in, [m.room for m in cut_off if m.room])
    for match in cut_off:
        if request.unfinished == "not_played":
            ended = changes.with_result(ended, match, "not_played")
        elif match.room and match.room in scores:
            lead = scores[match.room].get(0, 0) - scores[match.room].get(1, 0)
            outcome: Outcome = "first" if lead > 0 else "second" if lead else "draw"
            ended = changes.with_result(ended, match, outcome)
    await save_and_seat(app, tournament, ended)


@api("POST", "/api/tournaments/{tournament_id}/finish", needs=RUN_TOURNAMENT)
async def finish_tournament(
    app: App, caller: Caller, request: AtTournament, tournament: Tournament
) -> None:
    finished = changes.finished(tournament, app.wall())
    await save_and_seat(app, tournament, await with_ways(app, finished))


@api("PUT", "/api/tournaments/{tournament_id}/cleverest", needs=RUN_TOURNAMENT)
async def choose_cleverest(
    app: App, caller: Caller, request: Cleverest, tournament: Tournament
) -> None:
    """In place of the one found at the screens, as for an equation heard at a real table."""
    if not any(e.name and e.number == request.entrant for e in tournament.entrants):
        raise DiceMathError("not_found", msg("That player isn't in this tournament."))
    way = equation_in(request.equation).typeset
    await save(app, tournament, replace(tournament, cleverest=request.entrant, cleverest_way=way))


def _require_match(tournament: Tournament, request: AtMatch) -> Match:
    """A correction may have given the table to others since the teacher looked."""
    for match in tournament.matches:
        as_seen = match.second is not None and request.players in (None, match.players)
        if (match.round, match.table) == (request.round, request.table) and as_seen:
            return match
    raise DiceMathError("not_found", msg("That game isn't here any more."))
