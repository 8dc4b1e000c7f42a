"""A game that turns out to have been played by somebody else."""

from collections.abc import Collection
from dataclasses import replace

from dicemath.ids import RoomId
from dicemath.tournaments import knockout
from dicemath.tournaments.model import Match, Source, Tournament


def with_real_player(
    tournament: Tournament, game: Match, side: int, real: int, their_games: Collection[RoomId]
) -> Tournament | None:
    """The two change places in that round, so nobody has two games in it, and a swap of names is
    mended by its first correction. None where a knockout has gone on without the real player.
    """
    [match] = (each for each in tournament.matches if each.room == game.room)
    if (named := match.players[side]) == real:
        return tournament
    if not tournament.bracket:
        return _swapped(tournament, {named: real, real: named}, [match.round])
    onward = [each for each in tournament.matches if each.round >= match.round]
    has_a_place = any(
        real in each.players and (each.round, each.plate) == (match.round, match.plate)
        for each in onward
    )
    played_on = any(
        named in each.players and (each.scores or each.room) and each.room not in their_games
        for each in onward
    )
    if played_on or not has_a_place:
        return None
    places = [knockout.place_of(tournament, each, match.round) for each in (named, real)]
    exchanged = dict(zip(places, reversed(places), strict=True))

    def moved(sources: tuple[Source, ...]) -> tuple[Source, ...]:
        return tuple(exchanged.get(source, source) for source in sources)

    ties = tuple(replace(tie, sources=moved(tie.sources)) for tie in tournament.ties)
    redrawn = replace(tournament, bracket=replace(tournament.bracket, ties=ties))
    return _swapped(redrawn, {named: real, real: named}, {each.round for each in onward})


def _swapped(tournament: Tournament, other: dict[int, int], rounds: Collection[int]) -> Tournament:
    def swapped(match: Match) -> Match:
        first, *second = (other.get(player, player) for player in match.players)
        return replace(match, first=first, second=second[0] if second else None)

    return tournament.with_matches(*(swapped(m) for m in tournament.matches if m.round in rounds))
