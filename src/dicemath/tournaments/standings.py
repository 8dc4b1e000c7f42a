"""Who stands where."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from dicemath.tournaments import knockout
from dicemath.tournaments.model import Format, Tournament
from dicemath.words import Message, msg

WIN, DRAW = 2, 1
MOST_LEADERS = 5

TIE_BREAKS: dict[Format, Message] = {
    "all_play_all": msg(
        "A win is 2 points and a draw is 1. Ties go to whoever beat stronger players, "
        "and then to whoever won more games."
    ),
    "swiss": msg(
        "A win or a bye is 2 points and a draw is 1. Ties go to whoever met stronger players, "
        "and then to whoever won more games."
    ),
    "knockout": msg(
        "The winner goes through, and a draw is played again. "
        "Those who go out before the final play for the plate."
    ),
}


@dataclass(frozen=True)
class Place:
    entrant: int
    place: int  # from 1; those who tie share one
    points: int
    tie_break: int
    # Games that were really played, so no walkovers or byes.
    won: int
    drawn: int
    lost: int


def points(tournament: Tournament) -> Counter[int]:
    """Where everyone plays everyone, all have a bye in turn, so it scores nothing."""
    scored: Counter[int] = Counter()
    for match in tournament.matches:
        if match.second is None:
            scored[match.first] += WIN * (tournament.format == "swiss")
        elif match.winner is not None:
            scored[match.winner] += WIN
        elif match.outcome == "draw":
            scored.update(dict.fromkeys(match.players, DRAW))
    return scored


def table(tournament: Tournament) -> list[Place]:
    """Everyone, the best first. One who has been deleted keeps any place that they played for."""
    scored, breaks = points(tournament), _tie_breaks(tournament)
    wins = Counter(match.winner for match in tournament.matches)
    games = Counter(
        result
        for match in tournament.matches
        for score in match.scores
        for result in ((match.first, score), (match.second, 1 - score))
    )
    reached = _rounds_reached(tournament) if tournament.format == "knockout" else None

    def merit(n: int) -> tuple[float, ...]:
        return reached[n] if reached else (scored[n], breaks[n], wins[n])

    def tally(n: int) -> tuple[int, int, int]:
        return games[n, 1], games[n, 0.5], games[n, 0]

    paired = {player for match in tournament.matches for player in match.players}
    listed = (e.number for e in tournament.entrants if e.name or e.number in paired)
    everyone = sorted(listed, key=merit, reverse=True)
    places: list[Place] = []
    for _, tied in groupby(everyone, merit):
        place = len(places) + 1
        places += [Place(n, place, scored[n], breaks[n], *tally(n)) for n in tied]
    return places


def leaders(tournament: Tournament) -> list[Place]:
    """Those who may be shown to all: never the lower half, and a tie whole or not at all."""
    everyone = table(tournament)
    most = min(MOST_LEADERS, len(everyone) // 2)
    cut = everyone[most].place if everyone else 0
    return [each for each in everyone if each.place < cut and each.points]


def winners(tournament: Tournament) -> list[int]:
    if tournament.format == "knockout":
        champion = knockout.champion(tournament)
        return [] if champion is None else [champion]
    top = [each for each in table(tournament) if each.place == 1 and each.points]
    return [each.entrant for each in top] if tournament.finished_at else []


def _tie_breaks(tournament: Tournament) -> Counter[int]:
    """Buchholz's in a Swiss: the points of those they met. Otherwise Sonneborn and Berger's: the
    points of those they beat, twice, and of those they drew with.
    """
    scored = points(tournament)
    breaks: Counter[int] = Counter()
    for match in tournament.matches:
        if match.second is None or match.outcome in (None, "not_played"):
            continue
        for player, other in (match.players, match.players[::-1]):
            earned = WIN if match.winner == player else DRAW * (match.outcome == "draw")
            breaks[player] += scored[other] * (1 if tournament.format == "swiss" else earned)
    return breaks


def _rounds_reached(tournament: Tournament) -> dict[int, tuple[float, ...]]:
    """How far each got in the cup, and then in the plate."""
    ties = {(tie.round, tie.table) for tie in tournament.ties}
    never, reached = tournament.round + 1, dict[tuple[int, bool], float]()
    for match in tournament.matches:
        for player in match.players if (match.round, match.table) in ties else ():
            if player == match.loser or match.outcome == "not_played":
                reached[player, match.plate] = match.round
            else:
                gone = player not in tournament.active
                reached[player, match.plate] = match.round + 0.5 if gone else never
    for plate in (False, True):
        if (champion := knockout.champion(tournament, plate=plate)) is not None:
            reached[champion, plate] = never + 1
    return {
        e.number: (reached.get((e.number, False), 0), reached.get((e.number, True), 0))
        for e in tournament.entrants
    }
