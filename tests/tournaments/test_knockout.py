"""A bracket is drawn once, and its places are filled."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from dicemath.tournaments import changes, knockout, pairing, standings
from dicemath.tournaments.model import Entrant
from dicemath.words import DiceMathError
from tests.tournaments.test_pairing import entered


def decided(tournament, choose=min):
    """The lower number is the favourite."""
    wins = ((m, choose(m.players) == m.first) for m in tournament.undecided)
    typed = (replace(match, outcome="first" if won else "second") for match, won in wins)
    return changes.settled(tournament.with_matches(*typed))


def played(tournament, rounds=99, choose=min):
    while True:
        while tournament.undecided:
            tournament = decided(tournament, choose)
        if not rounds or pairing.is_complete(tournament):
            return tournament
        tournament, rounds = pairing.with_next_round(tournament), rounds - 1


def games(tournament, round, plate=False):
    found = (m for m in tournament.matches if (m.round, m.plate) == (round, plate) and m.is_game)
    return sorted(sorted(match.players) for match in found)


def corrected(tournament, round, winner):
    [match] = (m for m in tournament.matches if m.round == round and winner in m.players)
    return changes.with_result(tournament, match, "first" if winner == match.first else "second")


@pytest.mark.parametrize("size", [*range(3, 41), 200])
def test_byes_are_in_round_1_and_the_strongest_meet_last(size):
    begun = pairing.with_next_round(entered("knockout", size))
    tournament, final = played(begun), (size - 1).bit_length()
    byes = [m for m in tournament.matches if m.second is None and not m.plate]
    assert sorted((m.round, m.first) for m in byes) == [(1, n) for n in range(2**final - size)]
    assert games(tournament, final) == [[0, 1]] and tournament.bracket == begun.bracket
    assert size == 3 or games(tournament, final - 1) == [[0, 3], [1, 2]]


@pytest.mark.parametrize("size", [*range(3, 20), 33, 200])
def test_there_is_one_champion_and_a_second_game_for_all_who_go_out_early(size):
    tournament = played(entered("knockout", size), choose=Random(size).choice)
    [champion] = standings.winners(tournament)
    main = [match for match in tournament.matches if not match.plate and match.is_game]
    assert len(main) == size - 1
    assert [each.entrant for each in standings.table(tournament)[:2]] == [champion, main[-1].loser]
    in_plate = {n for m in tournament.matches if m.plate and m.is_game for n in m.players}
    assert len(in_plate) == (size - 2 if size > 3 else 0)
    assert (knockout.champion(tournament, plate=True) in in_plate) == (size > 3)
    for plate in (False, True):
        boxes = knockout.boxes(tournament, plate=plate)
        stand = sorted((box.round, box.row) for box in boxes)
        assert all(b[1] - a[1] >= 1 for a, b in pairwise(stand) if a[0] == b[0])
        assert [box.leads_to in stand for box in boxes].count(False) == bool(boxes)
        assert all(box.row < knockout.MOST_ROWS for box in boxes)


def test_a_correction_changes_the_games_that_are_still_to_come():
    before = pairing.with_next_round(played(entered("knockout", 4), 1))
    after = corrected(before, 1, winner=3)
    assert (games(after, 2), games(after, 2, plate=True)) == ([[1, 3]], [[0, 2]])
    assert changes.undone(before, after) == []


def test_a_correction_undoes_just_the_games_that_depend_on_it():
    before = changes.finished(played(entered("knockout", 8)), 1)
    after = corrected(before, 1, winner=7)
    undone = [sorted(m.players) for m in changes.undone(before, after) if not m.plate]
    assert undone == [[0, 3], [0, 1]] and games(after, 2) == [[1, 2], [3, 7]]
    assert (after.finished_at, standings.winners(after)) == (None, [])
    assert games(played(after), 3) == [[1, 3]]


def test_when_a_semi_final_s_winner_withdraws_the_final_is_a_walkover():
    tournament = played(changes.with_register(played(entered("knockout", 4), 1), {0: "withdrawn"}))
    [final] = (match for match in tournament.matches if match.round == 2 and not match.plate)
    assert (final.winner, final.walkover, games(tournament, 2, plate=True)) == (1, True, [[2, 3]])
    table = [(p.entrant, p.place, p.won + p.lost) for p in standings.table(tournament)]
    assert table == [(1, 1, 1), (0, 2, 1), (2, 3, 2), (3, 4, 2)]


def test_the_game_of_one_who_is_away_waits_while_the_others_go_on():
    tournament = pairing.with_next_round(entered("knockout", 8))
    tournament = changes.with_register(tournament, {7: "away"})
    for match in tournament.holding_up:
        tournament = corrected(tournament, 1, min(match.players))
    tournament = pairing.with_next_round(tournament)
    assert games(tournament, 2) == [[1, 2]]
    assert games(corrected(tournament, 1, winner=7), 2) == [[1, 2], [3, 7]]


def test_a_latecomer_takes_a_bye_and_later_joins_the_plate_until_its_final():
    late = [Entrant(0, "Late")]
    tournament = changes.with_entrants(pairing.with_next_round(entered("knockout", 6)), late)
    assert games(tournament, 1) == [[1, 6], [2, 5], [3, 4]]
    tournament = played(changes.with_entrants(played(tournament, 1), late))
    assert {match.plate for match in tournament.matches if 7 in match.players} == {True}
    assert {n for m in tournament.matches if m.plate for n in m.players} == {2, 3, 4, 5, 6, 7}
    with pytest.raises(DiceMathError, match="too late"):
        changes.with_entrants(tournament, late)
