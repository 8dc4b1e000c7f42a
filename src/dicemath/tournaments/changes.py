"""What a teacher may do to a tournament. Each gives a new one, or refuses."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from dicemath.tournaments import knockout
from dicemath.tournaments.model import PLAYERS, Attendance, Entrant, Match, Outcome, Tournament
from dicemath.words import DiceMathError, msg


def settled(tournament: Tournament) -> Tournament:
    """With all that follows from a change: walkovers, and who has each place of a bracket."""
    if tournament.finished_at:
        return tournament
    tournament = tournament.with_matches(*map(tournament.conceded, tournament.undecided))
    return knockout.filled(knockout.with_latecomers(tournament), tournament.round)


def with_result(
    tournament: Tournament, match: Match, outcome: Outcome | None, *, walkover: bool = False
) -> Tournament:
    """None takes a result back. A finished knockout that is left with games to play opens again."""
    is_knockout = tournament.format == "knockout"
    if outcome is None:
        refuse_when_finished(tournament)
        if match.round != tournament.round and not is_knockout:
            raise DiceMathError("not_now", msg("That round is over, so its games need a result."))
    if outcome == "not_played" and is_knockout:
        raise DiceMathError("not_now", msg("In a knockout, somebody must go through."))
    typed = replace(match, outcome=outcome, walkover=walkover and outcome in ("first", "second"))
    if outcome is None and not match.draws:  # the next game's are read afresh
        typed = replace(typed, first_way=None, second_way=None)
    if typed.walkover and match.outcome == "draw" and is_knockout:
        typed = replace(typed, draws=match.draws + 1)
    changed = knockout.filled(tournament.with_matches(typed), 0)
    if typed in changed.undecided or len(changed.matches) < len(tournament.matches):
        changed = knockout.filled(replace(changed, finished_at=None), tournament.round)
    return settled(changed)


def undone(before: Tournament, after: Tournament) -> list[Match]:
    """The games, played or begun, that a correction takes out of the bracket."""
    kept = {(match.round, match.table, match.players) for match in after.matches}
    begun = (m for m in before.matches if m.scores or (m.room and not m.outcome))
    return [match for match in begun if (match.round, match.table, match.players) not in kept]


def with_replay(tournament: Tournament, drawn: Match) -> Tournament:
    """The other player starts. The draw still counts as a game."""
    refuse_when_finished(tournament)
    second, first = drawn.players
    again = Match(drawn.round, drawn.table, first, second, drawn.plate, draws=drawn.draws + 1)
    return tournament.with_matches(
        replace(again, first_way=drawn.second_way, second_way=drawn.first_way)
    )


def without_last_round(tournament: Tournament) -> Tournament:
    """Without its first, a knockout is drawn afresh."""
    refuse_when_finished(tournament)
    last = [match for match in tournament.matches if match.round == tournament.round]
    if any(match.scores for match in last):
        raise DiceMathError("not_now", msg("This round has results. Take them back first."))
    kept = tuple(match for match in tournament.matches if match.round < tournament.round)
    return replace(tournament, matches=kept, bracket=tournament.bracket if kept else None)


def with_register(tournament: Tournament, marks: Mapping[int, Attendance]) -> Tournament:
    marked = (replace(e, attendance=marks.get(e.number, e.attendance)) for e in tournament.entrants)
    return settled(replace(tournament, entrants=tuple(marked)))


def with_entrants(tournament: Tournament, newcomers: Sequence[Entrant]) -> Tournament:
    refuse_when_finished(tournament)
    numbers = range(len(tournament.entrants), len(tournament.entrants) + len(newcomers))
    if numbers.stop > PLAYERS[-1]:
        raise DiceMathError("too_many", msg("A tournament can have up to 200 players."))
    numbered = (replace(new, number=n) for n, new in zip(numbers, newcomers, strict=True))
    tournament = settled(replace(tournament, entrants=(*tournament.entrants, *numbered)))
    if tournament.bracket and not tournament.bracket.entrants.issuperset(numbers):
        raise DiceMathError("not_now", msg("It is too late to join this knockout."))
    return tournament


def without_player(tournament: Tournament, entrant: int) -> Tournament:
    """Their name and their equations go. Their outcomes stay, being their opponents' too."""
    entrants = list(tournament.entrants)
    entrants[entrant] = replace(entrants[entrant], name="", learner=None, guest=None)
    if tournament.cleverest == entrant:
        tournament = replace(tournament, cleverest=None, cleverest_way=None)
    matches = tournament.matches
    return replace(tournament, entrants=tuple(entrants)).with_matches(
        *(replace(m, first_way="") for m in matches if m.first == entrant and m.first_way),
        *(replace(m, second_way="") for m in matches if m.second == entrant and m.second_way),
    )


def finished(tournament: Tournament, at: int) -> Tournament:
    refuse_undecided(tournament)
    return replace(tournament, finished_at=tournament.finished_at or at)


def refuse_undecided(tournament: Tournament) -> None:
    if waiting := tournament.holding_up:
        words = msg(
            "Table {table} of round {round} needs a result.",
            table=waiting[0].table,
            round=waiting[0].round,
        )
        raise DiceMathError("not_now", words)


def refuse_when_finished(tournament: Tournament) -> None:
    if tournament.finished_at:
        raise DiceMathError("not_now", msg("This tournament is over."))
