"""Games that were not played, players who have gone, and latecomers."""

from dataclasses import replace

import pytest

from dicemath.tournaments import changes, draw, knockout, standings
from dicemath.tournaments.matching import BYE, most_pairs, pair_off
from dicemath.tournaments.mix_ups import with_real_player
from dicemath.tournaments.model import Match, Source
from dicemath.tournaments.pairing import _circle, is_complete, with_next_round
from dicemath.tournaments.ratings import Rating, rated
from tests.tournaments.test_changes import played_out, with_round
from tests.tournaments.test_pairing import entered


def test_a_game_that_was_not_played_is_no_meeting_and_no_tie_break():
    games = Match(1, 1, 0, 1, outcome="first"), Match(2, 1, 2, 0, outcome="not_played")
    swiss = entered("swiss", 3).with_matches(*games)
    assert (swiss.met, +swiss.starts_ahead) == ({frozenset({0, 1})}, {0: 1})
    assert [(p.entrant, p.place, p.tie_break) for p in standings.table(swiss)] == [
        (0, 1, 0), (1, 2, 2), (2, 3, 0),
    ]  # fmt: skip


def test_one_who_is_deleted_is_listed_only_if_they_were_ever_paired():
    league = entered("swiss", 4).with_matches(Match(1, 1, 0, 1, outcome="first"))
    for gone in (0, 3):
        league = changes.without_player(league, gone)
    assert [place.entrant for place in standings.table(league)] == [0, 1, 2]


@pytest.mark.parametrize("format", ["swiss", "all_play_all", "knockout"])
def test_it_is_not_complete_before_its_first_round_or_during_its_last(format):
    over = played_out(format, 4)
    assert not is_complete(entered(format, 4))
    assert not is_complete(changes.with_result(over, over.matches[-1], None))


def test_a_finished_league_opens_again_for_one_more_round():
    again = with_next_round(changes.finished(with_round(entered("swiss", 4)), 5))
    assert (again.round, again.finished_at) == (2, None)


def test_a_finished_knockout_stays_finished_unless_a_correction_leaves_a_game_to_play():
    over = changes.finished(played_out("knockout", 4), 5)
    final = over.matches[2]
    assert [changes.with_result(over, final, each).finished_at for each in ("second", "draw")] == [
        5, None,
    ]  # fmt: skip
    assert knockout.champion(changes.with_result(over, final, "draw")) is None


def test_a_knockout_keeps_its_bracket_when_a_later_round_is_unpaired():
    first = with_round(entered("knockout", 4))
    assert changes.without_last_round(with_next_round(first)) == first


def test_the_plate_s_winner_stands_above_its_loser_and_one_alone_in_it_has_not_won_it():
    assert [place.place for place in standings.table(played_out("knockout", 4))] == [1, 2, 3, 4]
    three = played_out("knockout", 3)
    assert (knockout.champion(three), knockout.champion(three, plate=True)) == (0, None)
    four = with_round(entered("knockout", 4))
    cup = with_next_round(changes.with_register(four, {2: "withdrawn", 3: "withdrawn"}))
    assert knockout.champion(cup, plate=True) is None


def test_where_both_of_a_table_leave_nobody_comes_through():
    cup = changes.with_register(
        with_next_round(entered("knockout", 8)), dict.fromkeys((0, 7, 3, 4), "withdrawn")
    )
    for match in cup.undecided:
        cup = changes.with_result(cup, match, "first")
    while not is_complete(cup):
        cup = with_round(cup)
    assert knockout.champion(cup) in (1, 2, 5, 6)
    assert not any(m.scores for m in cup.matches if {0, 7, 3, 4} & {*m.players})


@pytest.mark.parametrize(
    ("size", "round", "joins_in"), [(4, 1, 2), (8, 2, 3), (3, 1, 1), (2, 1, None)]
)
def test_a_latecomer_changes_no_round_that_has_begun_nor_who_wins_the_cup(size, round, joins_in):
    bracket = draw.drawn([*map(Source.of, range(size))])
    later = draw.with_latecomer(bracket, size, round)
    own = (tie.round for tie in later.ties if Source.of(size) in tie.sources)
    assert (next(own, None), later.cup) == (joins_in, bracket.cup)
    if size > 3:
        assert [t for t in later.ties if t.round <= round] == [
            t for t in bracket.ties if t.round <= round
        ]


def test_pairs_come_in_their_players_order_with_the_bye_second():
    def cost(a, b):
        return 0 if b == BYE else abs(abs(a - b) - 4) + (a == 9)

    assert most_pairs([9, BYE, 5, 7, 1, 3], cost) == [(9, BYE), (5, 1), (7, 3)]


def test_blocks_of_players_grow_until_nobody_meets_twice():
    met = {frozenset({20, 21})}
    pairs = pair_off(range(22), lambda a, b: abs(a - b), met, ())
    assert sorted(player for pair in pairs for player in pair) == [*range(22)]
    assert (20, 21) not in pairs


def test_a_game_that_its_real_player_has_already_is_left_alone():
    game = Match(1, 1, 0, 1, room="room")
    league = entered("swiss", 3).with_matches(game, Match(1, 2, 2, None))
    assert with_real_player(league, game, 1, 1, ()) == league
    moved = with_real_player(league, game, 1, 2, ())
    assert moved.matches == (replace(game, second=2), Match(1, 2, 1, None))


def test_a_run_of_upsets_raises_the_volatility():
    upsets = rated(Rating(1500, 30), [(Rating(2200, 30), 1)] * 10)
    assert upsets.volatility > 0.061 and upsets.games == 10


@pytest.mark.parametrize("players", [4, 5, 6])
def test_the_circle_seats_everyone_and_has_a_bye_only_for_an_odd_number(players):
    seated = sorted(place for pair in _circle(players, 1) for place in pair)
    assert seated == sorted([*range(players), *[BYE] * (players % 2)])
