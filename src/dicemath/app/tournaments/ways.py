"""The cleverest equation of a tournament."""

from dataclasses import dataclass, replace

from dicemath.app.core.app import App
from dicemath.app.tournaments.gathering import room_if_kept
from dicemath.ids import RoomId
from dicemath.maths.equation import equation_in
from dicemath.solver.difficulty import difficulty
from dicemath.tournaments.model import Tournament


@dataclass(frozen=True)
class CleverWay:
    entrant: int
    equation: str


def cleverest(tournament: Tournament) -> CleverWay | None:
    """The teacher's choice, or else the hardest equation that anyone made at a screen."""
    if tournament.cleverest is not None and tournament.cleverest_way:
        return CleverWay(tournament.cleverest, tournament.cleverest_way)
    ways = [
        CleverWay(player, way)
        for match in tournament.matches
        for player, way in zip(match.players, (match.first_way, match.second_way), strict=False)
        if way and tournament.entrants[player].name
    ]
    return max(ways, key=lambda way: _cleverness(way.equation), default=None)


async def with_ways(app: App, tournament: Tournament) -> Tournament:
    """Each player's cleverest equation is kept with their match, since its room may be purged."""
    noted = []
    for match in tournament.matches:
        # The ways of a match that was played again are those of its drawn games, so far.
        if match.room and match.outcome and (match.first_way is None or match.draws):
            first, second = await _ways_in(app, match.room)
            first_way = max([match.first_way or "", *first], key=_cleverness)
            second_way = max([match.second_way or "", *second], key=_cleverness)
            noted.append(replace(match, first_way=first_way, second_way=second_way))
    return tournament.with_matches(*noted)


def _cleverness(way: str) -> float:
    return difficulty(equation_in(way)) if way else -1


async def _ways_in(app: App, game: RoomId) -> list[list[str]]:
    """By seat."""
    if not (room := await room_if_kept(app, game)):
        return [[], []]
    results = room.playable.recorder.results(room.state) if room.playable.recorder else {}
    kept = {seat: results[seat].trials for seat in results if not room.roster.seats[seat].deleted}
    return [[way for trial in kept.get(seat, ()) for way in trial.right] for seat in (0, 1)]
