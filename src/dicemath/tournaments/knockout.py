"""Filling a bracket's places from its results, and laying it out as a tree."""

from dataclasses import dataclass, replace

from dicemath.tournaments import draw
from dicemath.tournaments.model import Match, Source, Tie, Tournament

MOST_ROWS = 16  # of a drawing
# Who has each place that is settled. None where nobody comes through.
Holders = dict[Source, int | None]


@dataclass(frozen=True)
class Box:
    """A tie, where it stands in a drawing of its bracket."""

    round: int
    table: int
    players: tuple[int | None, ...]  # None for one who is not known yet; a bye has one
    row: float  # from 0, in heights of a box
    leads_to: tuple[int, float] | None  # the round and the row of its winner's next


def filled(tournament: Tournament, through: int) -> Tournament:
    """With a match at each tie whose players are known, as far as that round.

    A match whose players no longer have its places is dropped, and so are those that it led to.
    """
    matches, _ = _fill(tournament, through)
    return replace(tournament, matches=()).with_matches(*matches)


def with_latecomers(tournament: Tournament) -> Tournament:
    """Each who is here and has no place is given one, if it is not too late."""
    if not (bracket := tournament.bracket):
        return tournament
    for entrant in sorted(set(tournament.here) - bracket.entrants):
        bracket = draw.with_latecomer(bracket, entrant, tournament.round)
    return replace(tournament, bracket=bracket)


def champion(tournament: Tournament, *, plate: bool = False) -> int | None:
    if not (bracket := tournament.bracket):
        return None
    place = bracket.plate if plate else bracket.cup
    holder = _fill(tournament, 0)[1].get(place) if place else None
    # One who was alone in the plate has not won it.
    won_one = any(match.plate and match.winner == holder for match in tournament.matches)
    return holder if won_one or not plate else None


def place_of(tournament: Tournament, entrant: int, round: int) -> Source:
    """By which they came to their match in that round."""
    holders = _fill(tournament, 0)[1]
    sources = (source for tie in tournament.ties if tie.round == round for source in tie.sources)
    return next(source for source in sources if holders.get(source) == entrant)


def is_over(tournament: Tournament) -> bool:
    holders = _fill(tournament, 0)[1]
    return bool(tournament.ties) and all(tie.winner in holders for tie in tournament.ties)


def boxes(tournament: Tournament, *, plate: bool) -> list[Box]:
    """The cup or the plate, without as many of its first rounds as make it too tall."""
    ties = [tie for tie in tournament.ties if tie.plate == plate]
    holders = _fill(tournament, 0)[1]
    while max((rows := _rows(ties)).values(), default=0) >= MOST_ROWS:
        first = min(tie.round for tie in ties)
        ties = [tie for tie in ties if tie.round > first]
    onward = {source: (tie.round, rows[tie]) for tie in ties for source in tie.sources}

    def players(tie: Tie) -> tuple[int | None, ...]:
        coming = (s for s in tie.sources if s not in holders or holders[s] is not None)
        return tuple(map(holders.get, coming))

    return [Box(t.round, t.table, players(t), rows[t], onward.get(t.winner)) for t in ties]


def _rows(ties: list[Tie]) -> dict[Tie, float]:
    """Each stands level with the middle of those that lead to it."""
    by_winner = {tie.winner: tie for tie in ties}
    rows: dict[Tie, float] = {}
    leaves: list[Tie] = []

    def place(tie: Tie) -> float:
        before = [place(by_winner[source]) for source in tie.sources if source in by_winner]
        rows[tie] = sum(before) / len(before) if before else len(leaves)
        leaves.extend([] if before else [tie])
        return rows[tie]

    for tie in sorted(ties, key=lambda tie: -tie.round):
        if tie not in rows:
            place(tie)
    return rows


def _fill(tournament: Tournament, through: int) -> tuple[list[Match], Holders]:
    matches = {(match.round, match.table): match for match in tournament.matches}
    holders: Holders = {Source.of(e.number): e.number for e in tournament.entrants}
    for tie in sorted(tournament.ties, key=lambda tie: tie.round):
        match = matches.pop((tie.round, tie.table), None)
        if not all(source in holders for source in tie.sources):
            continue
        players = [player for source in tie.sources if (player := holders[source]) is not None]
        if not players:
            holders[tie.winner] = holders[tie.loser] = None
            continue
        if not match or set(match.players) != set(players):
            if tie.round > through:
                continue
            match = tournament.conceded(tournament.seated(tie.round, tie.table, players, tie.plate))
        matches[tie.round, tie.table] = match
        if match.second is None:
            holders[tie.winner], holders[tie.loser] = match.first, None
        elif match.outcome not in (None, "draw"):
            holders[tie.winner], holders[tie.loser] = match.winner, match.loser
    return list(matches.values()), holders
