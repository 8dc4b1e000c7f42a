"""The promises of pairing, for every size, with random results and absences."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from dicemath.tournaments import standings
from dicemath.tournaments.model import Entrant, Match, Tournament
from dicemath.tournaments.pairing import is_complete, usual_rounds, with_next_round
from dicemath.words import DiceMathError


def entered(format, size):
    entrants = tuple(Entrant(n, f"P{n}") for n in range(size))
    rounds = usual_rounds(size)
    return Tournament(
        "t", "me", "Cup", "rows", "{}", format, 0, planned_rounds=rounds, entrants=entrants
    )


def next_round(tournament):
    with suppress(DiceMathError):  # no two who are here have a game to play
        return with_next_round(tournament).matches[len(tournament.matches) :]
    return []


def played(tournament, luck, absence=0.0):
    """It after one more round, whose pairing is checked."""
    marked = (
        replace(e, attendance="away" if luck.random() < absence else "here")
        for e in tournament.entrants
    )
    tournament = replace(tournament, entrants=tuple(marked))
    matches = next_round(tournament)
    check(tournament, matches)
    outcomes = ["first", "second", "draw"]
    decided = (
        m if m.second is None else replace(m, outcome=luck.choice(outcomes)) for m in matches
    )
    return tournament.with_matches(*decided)


def check(tournament, matches):
    seated = [player for match in matches for player in match.players]
    assert len(seated) == len(set(seated)) and set(seated) <= set(tournament.here)
    if tournament.format == "swiss" and len(tournament.here) > 1:
        assert set(seated) == set(tournament.here)
    byes = Counter(m.first for m in tournament.matches if m.second is None)
    ahead = starts_ahead(tournament)
    assert all(ahead[m.first] <= ahead[m.second] for m in matches if m.second is not None)
    resting = [match.first for match in matches if match.second is None]
    fewest = {p for p in seated if byes[p] == min(byes[other] for other in seated)}
    assert len(resting) <= 1 and set(resting) <= fewest
    if again := sum(frozenset(match.players) in tournament.met for match in matches):
        assert tournament.format != "all_play_all" and len(seated) <= 12
        assert again == fewest_repeats(seated, tournament.met, fewest)
    points = standings.points(tournament)
    lower = [p for bye in resting for p in fewest if points[p] < points[bye]]
    if lower and tournament.format == "swiss":  # only to spare somebody a second meeting
        assert len(seated) <= 12 and again < fewest_repeats(seated, tournament.met, lower)


def fewest_repeats(players, met, may_rest):
    """By trying every pairing."""
    if len(players) % 2:
        return min(fewest_repeats([p for p in players if p != one], met, ()) for one in may_rest)
    if not players:
        return 0
    first, *rest = players
    return min(
        (frozenset((first, other)) in met)
        + fewest_repeats([p for p in rest if p != other], met, ())
        for other in rest
    )


def starts_ahead(tournament):
    ahead = Counter()
    for match in tournament.matches:
        if match.second is not None:
            ahead.update({match.first: 1, match.second: -1})
    return ahead


@pytest.mark.parametrize("format", ["swiss", "all_play_all"])
def test_every_size_is_paired_fairly_whoever_is_away(format):
    for size in range(3, 201):
        tournament, luck = entered(format, size), Random(size)
        for _ in range(9 if size <= 24 else 4 if size % 25 == 0 else 1):
            tournament = played(tournament, luck, absence=0.2 if size <= 60 else 0.02)
        assert max(map(abs, starts_ahead(tournament).values()), default=0) <= 3


@pytest.mark.parametrize("size", [*range(3, 14), 31, 60])
def test_everyone_meets_everyone_once_in_the_fewest_rounds(size):
    tournament, luck = entered("all_play_all", size), Random(size)
    while not is_complete(tournament):
        tournament = played(tournament, luck)
    assert tournament.round == size - 1 + size % 2
    assert tournament.met == set(map(frozenset, combinations(range(size), 2)))
    assert max(map(abs, starts_ahead(tournament).values())) <= 2


def test_the_last_table_of_a_swiss_does_not_show_who_is_weakest():
    draws = (next_round(replace(entered("swiss", 8), id=f"t{n}")) for n in range(30))
    assert {match.table for draw in draws for match in draw if 7 in match.players} == {1, 2, 3, 4}


def test_in_a_swiss_winners_meet_winners():
    tournament = played(entered("swiss", 16), Random(1))
    tournament = tournament.with_matches(*(replace(m, outcome="first") for m in tournament.matches))
    points = standings.points(tournament)
    assert all(points[match.first] == points[match.second] for match in next_round(tournament))


@pytest.mark.parametrize(
    ("format", "expected"),
    [
        ("swiss", [(2, 3, 3), (0, 2, 5), (1, 2, 3), (3, 1, 5)]),
        ("all_play_all", [(2, 3, 5), (0, 2, 4), (1, 2, 2), (3, 1, 3)]),
    ],
)
def test_ties_are_broken_as_stated_and_only_the_top_half_may_be_shown(format, expected):
    tournament = entered(format, 4).with_matches(
        Match(1, 1, 0, 1, outcome="first"),
        Match(1, 2, 2, 3, outcome="draw"),
        Match(2, 1, 0, 2, outcome="second"),
        Match(2, 2, 1, 3, outcome="first"),
    )
    table = standings.table(tournament)
    assert [(each.entrant, each.points, each.tie_break) for each in table] == expected
    assert standings.leaders(tournament) == table[:2]


@pytest.mark.parametrize(("format", "size"), [("swiss", 5), ("swiss", 31), ("all_play_all", 5)])
def test_the_first_bye_says_nothing_of_anyone_s_rating(format, size):
    draws = (next_round(replace(entered(format, size), id=f"t{n}")) for n in range(25))
    assert {draw[-1].first * 5 // size for draw in draws} == {0, 1, 2, 3, 4}


@pytest.mark.parametrize("size", [5, 7, 9])
def test_the_bye_of_a_swiss_goes_to_one_on_the_fewest_points_who_has_had_none(size):
    for n in range(20):
        tournament, luck = replace(entered("swiss", size), id=f"t{n}"), Random(n)
        while not is_complete(tournament):
            tournament = played(tournament, luck)
        assert len({match.first for match in tournament.matches if match.second is None}) > 3


@pytest.mark.parametrize(("format", "points"), [("swiss", 2), ("all_play_all", 0)])
def test_a_bye_scores_only_in_a_swiss(format, points):
    assert standings.points(entered(format, 3).with_matches(Match(1, 1, 0, None)))[0] == points


def test_a_league_has_a_winner_only_once_it_is_finished():
    tournament = entered("swiss", 4).with_matches(Match(1, 1, 0, 1, outcome="first"))
    assert standings.winners(tournament) == []
    assert standings.winners(replace(tournament, finished_at=1)) == [0]


def test_nobody_leads_on_a_tie_break_alone():
    tournament = entered("swiss", 8).with_matches(Match(1, 1, 0, 1, outcome="first"))
    assert [each.entrant for each in standings.leaders(tournament)] == [0]
