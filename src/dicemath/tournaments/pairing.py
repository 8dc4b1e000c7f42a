"""Who meets whom in the next round.

In a league nobody meets twice while that can be avoided; and of those who are here, nobody has a
second bye before all have had one.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import combinations

from dicemath.maths.codes import Luck
from dicemath.tournaments import changes, draw, knockout, standings
from dicemath.tournaments.matching import BYE, Pair, most_pairs, pair_off
from dicemath.tournaments.model import Match, Source, Tournament
from dicemath.words import DiceMathError, msg

# For each point of the one who sits out: above all a pairing's other costs, but a second meeting.
_BYE_COST = 5_000_000


def with_next_round(tournament: Tournament) -> Tournament:
    """One that was finished opens again."""
    reopened = changes.settled(replace(tournament, finished_at=None))
    changes.refuse_undecided(reopened)
    paired = (_knockout if tournament.format == "knockout" else _league)(reopened)
    if paired.matches == tournament.matches and not (tournament.finished_at and paired.undecided):
        raise DiceMathError("too_few", msg("No two players who are here have a game to play."))
    return paired


def awaited(tournament: Tournament) -> tuple[Match, ...]:
    """The games without whose results it cannot go on."""
    if tournament.holding_up or not tournament.undecided:
        return tournament.holding_up
    return () if _knockout(tournament).round > tournament.round else tournament.undecided


def is_complete(tournament: Tournament) -> bool:
    """Whether all that its format asks for has been played."""
    if tournament.undecided or not tournament.matches:
        return False
    if tournament.format == "swiss":
        return tournament.round >= (tournament.planned_rounds or 0)
    if tournament.format == "knockout":
        return knockout.is_over(tournament)
    return all(frozenset(two) in tournament.met for two in combinations(tournament.active, 2))


def usual_rounds(players: int) -> int:
    """For a Swiss: enough to find one winner, and one more."""
    return min((players - 1).bit_length() + 1, players - 1 + players % 2)


def _knockout(tournament: Tournament) -> Tournament:
    if not tournament.bracket and len(tournament.here) > 1:
        tournament = replace(tournament, bracket=draw.drawn([*map(Source.of, tournament.here)]))
    later = sorted({tie.round for tie in tournament.ties if tie.round > tournament.round})
    begun = (knockout.filled(tournament, round) for round in later)
    return next((each for each in begun if each.round > tournament.round), tournament)


def _league(tournament: Tournament) -> Tournament:
    pairs = (_swiss if tournament.format == "swiss" else _all_play_all)(tournament)
    # In order, the projector's tables would show who is last, or who is rated lowest.
    pairs = Luck(tournament.id, "tables", tournament.round).shuffled(pairs)
    games = [pair for pair in pairs if BYE not in pair]
    tables = [*games, *((a,) for a, b in pairs if b == BYE)] if games else []
    return tournament.with_matches(
        *(tournament.seated(tournament.round + 1, n, each) for n, each in enumerate(tables, 1))
    )


def _swiss(tournament: Tournament) -> list[Pair]:
    points, ahead = standings.points(tournament), tournament.starts_ahead
    luck = Luck(tournament.id, "bye", tournament.round)
    may_sit_out = _fewest_byes(tournament, tournament.here)
    # The last in the order gets the bye. By seed, that would show everyone who is rated lowest.
    drawn = min(luck.shuffled(sorted(may_sit_out)), key=points.__getitem__, default=None)
    rests = drawn if len(tournament.here) % 2 else None
    order = sorted(tournament.here, key=lambda player: (-points[player], player == rests, player))
    place = {player: at for at, player in enumerate(order)}

    def cost(a: int, b: int) -> int:
        if b == BYE:
            return _BYE_COST * points[a] + len(order) - place[a]
        # Two who are both owed a start, or both owe one, cannot both be served.
        clash = max(ahead[a] * ahead[b], 0)
        return 400 * (points[a] - points[b]) ** 2 + 2000 * clash**2 // 8 + abs(place[a] - place[b])

    return pair_off(order, cost, tournament.met, may_sit_out)


def _all_play_all(tournament: Tournament) -> list[Pair]:
    """By the circle method while everyone comes. One who has met all who are here just rests."""
    here, met = tournament.here, tournament.met
    with_games = [a for a in here if any(a != b and frozenset((a, b)) not in met for b in here)]
    may_sit_out = _fewest_byes(tournament, with_games)
    nodes = [*with_games, BYE] if len(with_games) % 2 else with_games
    # By lot, or the byes would go round in the order of the ratings.
    at = Luck(tournament.id, "circle").shuffled(range(len(tournament.entrants)))
    circle = {
        frozenset(BYE if place == BYE else at[place] for place in pair)
        for pair in _circle(len(at), tournament.round)
    }

    def cost(a: int, b: int) -> int | None:
        allowed = a in may_sit_out if b == BYE else frozenset((a, b)) not in met
        return int(frozenset((a, b)) not in circle) if allowed else None

    due = [(min(pair), max(pair)) if BYE not in pair else (max(pair), BYE) for pair in circle]
    pairs = sorted((a, b) for a, b in due if {a, b} <= {*nodes} and cost(a, b) is not None)
    paired = {player for pair in pairs for player in pair}
    pairs += most_pairs([node for node in nodes if node not in paired], cost)
    return pairs if 2 * len(pairs) == len(nodes) else most_pairs(nodes, cost)


def _circle(players: int, round: int) -> list[Pair]:
    """One stays still while the others turn. With an odd number, that one is the bye."""
    turning = players - 1 + players % 2
    still = BYE if players % 2 else turning
    across = (((round + n) % turning, (round - n) % turning) for n in range(1, turning // 2 + 1))
    return [(round % turning, still), *across]


def _fewest_byes(tournament: Tournament, players: Sequence[int]) -> Collection[int]:
    byes = Counter(match.first for match in tournament.matches if match.second is None)
    fewest = min((byes[player] for player in players), default=0)
    return {player for player in players if byes[player] == fewest}
