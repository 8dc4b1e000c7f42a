"""A tournament's rounds: pairing one, its results, and the end."""

from dataclasses import replace
from typing import Literal

from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.tournaments import devices
from dicemath.app.tournaments.access import RUN_TOURNAMENT, AtTournament, change
from dicemath.app.tournaments.rating import rate_again
from dicemath.maths.equation import equation_in
from dicemath.storage import tournaments
from dicemath.tournaments import pairing
from dicemath.tournaments.model import Match, Outcome, Tournament
from dicemath.words import DiceMathError, msg


class AtRound(AtTournament):
    round: int  # the one that the teacher is looking at, so that a second tap does nothing


class AtMatch(AtRound):
    table: int


class TypedResult(AtMatch):
    outcome: Outcome | None  # None takes a result back
    walkover: bool = False


class Bell(AtRound):
    unfinished: Literal["by_score", "not_played"]


class Cleverest(AtTournament):
    entrant: int
    equation: str


@api("POST", "/api/tournaments/{tournament_id}/rounds", needs=RUN_TOURNAMENT)
async def pair_round(app: App, caller: Caller, request: AtRound, tournament: Tournament) -> None:
    """Pair the round after this one, and send those who have devices to their tables."""
    if tournament.round != request.round:
        return
    _require_decided(tournament)
    tournament = await devices.note_ways(app, tournament)
    if not (matches := await app.background.run(pairing.next_round, tournament)):
        raise DiceMathError("too_few", msg("No two players who are here have a game to play."))
    paired = replace(tournament.with_matches(*matches), finished_at=None)
    await app.database.write(tournaments.save, tournament, paired)
    await devices.send_to_tables(app, replace(paired, revision=paired.revision + 1))
    await rate_again(app, paired)


@api("DELETE", "/api/tournaments/{tournament_id}/rounds/{round}", needs=RUN_TOURNAMENT)
async def unpair_round(app: App, caller: Caller, request: AtRound, tournament: Tournament) -> None:
    """For one that was paired with the wrong register, before any of its results."""

    def edit(now: Tournament) -> Tournament:
        if now.round != request.round:
            return now
        if any(
            match.round == now.round and match.outcome and not match.walkover
            for match in now.matches
        ):
            raise DiceMathError("not_now", msg("This round has results. Take them back first."))
        return replace(now, matches=tuple(m for m in now.matches if m.round != now.round))

    await devices.send_to_tables(app, await change(app, tournament, edit))


@api("PUT", "/api/tournaments/{tournament_id}/rounds/{round}/{table}", needs=RUN_TOURNAMENT)
async def type_result(
    app: App, caller: Caller, request: TypedResult, tournament: Tournament
) -> None:
    def edit(now: Tournament) -> Tournament:
        match = _match(now, request)
        if request.outcome is None and match.round != now.round:
            raise DiceMathError("not_now", msg("That round is over, so its games need a result."))
        return now.with_matches(replace(match, outcome=request.outcome, walkover=request.walkover))

    tournament = await change(app, tournament, edit)
    if tournament.finished_at or request.round != tournament.round:
        await rate_again(app, tournament)


@api("POST", "/api/tournaments/{tournament_id}/rounds/{round}/{table}/replay", needs=RUN_TOURNAMENT)
async def replay_match(app: App, caller: Caller, request: AtMatch, tournament: Tournament) -> None:
    """After a draw in a knockout. The other player starts."""

    def edit(now: Tournament) -> Tournament:
        match = _match(now, request)
        if match.outcome != "draw" or match.second is None:
            return now
        return now.with_matches(
            Match(match.round, match.table, match.second, match.first, match.plate)
        )

    await devices.send_to_tables(app, await change(app, tournament, edit))


@api("POST", "/api/tournaments/{tournament_id}/rounds/{round}/bell", needs=RUN_TOURNAMENT)
async def end_round(app: App, caller: Caller, request: Bell, tournament: Tournament) -> None:
    """Settle the games that the bell has cut off. One at a real table has no score to go by."""
    rooms = [match.room for match in tournament.undecided if match.room]
    scores = await app.database.read(tournaments.scores_in, rooms)

    def settled(match: Match) -> Match:
        if request.unfinished == "not_played":
            return replace(match, outcome="not_played")
        if not match.room or match.room not in scores:
            return match
        first, second = (scores[match.room].get(seat, 0) for seat in (0, 1))
        outcome: Outcome = "draw" if first == second else "first" if first > second else "second"
        return replace(match, outcome=outcome)

    def edit(now: Tournament) -> Tournament:
        cut_off = (m for m in now.undecided if m.round == request.round and m.outcome is None)
        return now.with_matches(*map(settled, cut_off))

    await devices.send_to_tables(app, await change(app, tournament, edit))


@api("POST", "/api/tournaments/{tournament_id}/finish", needs=RUN_TOURNAMENT)
async def finish_tournament(
    app: App, caller: Caller, request: AtTournament, tournament: Tournament
) -> None:
    def edit(now: Tournament) -> Tournament:
        _require_decided(now)
        return replace(now, finished_at=now.finished_at or app.wall())

    tournament = await change(app, tournament, edit)
    await devices.send_to_tables(app, await devices.note_ways(app, tournament))
    await rate_again(app, tournament)


@api("PUT", "/api/tournaments/{tournament_id}/cleverest", needs=RUN_TOURNAMENT)
async def choose_cleverest(
    app: App, caller: Caller, request: Cleverest, tournament: Tournament
) -> None:
    """In place of the one found at the screens, as for an equation heard at a real table."""
    if request.entrant not in tournament.active:
        raise DiceMathError("not_found", msg("That player isn't in this tournament."))
    way = equation_in(request.equation).typeset
    await change(
        app, tournament, lambda now: replace(now, cleverest=request.entrant, cleverest_way=way)
    )


def _match(tournament: Tournament, request: AtMatch) -> Match:
    for match in tournament.matches:
        is_bye = match.second is None
        if (match.round, match.table) == (request.round, request.table) and not is_bye:
            return match
    raise DiceMathError("not_found", msg("That game isn't here any more."))


def _require_decided(tournament: Tournament) -> None:
    if waiting := tournament.undecided:
        words = msg(
            "Table {table} of round {round} needs a result.",
            table=waiting[0].table,
            round=waiting[0].round,
        )
        raise DiceMathError("not_now", words)
