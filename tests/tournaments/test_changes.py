"""What a teacher may do to a tournament, and where it leaves everybody."""

from dataclasses import replace

import pytest

from dicemath.tournaments import changes, knockout, standings
from dicemath.tournaments.matching import BYE, by_strength
from dicemath.tournaments.model import Entrant, Match
from dicemath.tournaments.pairing import awaited, is_complete, usual_rounds, with_next_round
from dicemath.tournaments.ratings import Rating, rate_all
from dicemath.words import DiceMathError
from tests.games.shapes import misfits
from tests.shown import shown
from tests.tournaments.test_pairing import entered


def refusal(change, *arguments):
    with pytest.raises(DiceMathError) as refused:
        change(*arguments)
    return refused.value


def with_round(tournament):
    """In which the better seed wins each game."""
    tournament = with_next_round(tournament)
    for match in tournament.undecided:
        outcome = "first" if match.first < match.second else "second"
        tournament = changes.with_result(tournament, match, outcome)
    return tournament


def played_out(format, size):
    tournament = entered(format, size)
    while not is_complete(tournament):
        tournament = with_round(tournament)
    return tournament


def test_a_swiss_has_a_round_more_than_finds_a_winner_but_no_more_than_all_play_all():
    rounds = {size: usual_rounds(size) for size in (3, 4, 5, 8, 9, 16, 17, 200)}
    assert rounds == {3: 3, 4: 3, 5: 4, 8: 4, 9: 5, 16: 5, 17: 6, 200: 9}
    assert played_out("swiss", 8).round == 4


def test_a_knockout_of_six_from_its_draw_to_its_places():
    cup = played_out("knockout", 6)
    assert [(m.round, m.table, sorted(m.players), m.plate) for m in cup.matches] == [
        (1, 1, [3, 4], False), (1, 2, [2, 5], False), (1, 3, [1], False), (1, 4, [0], False),
        (2, 1, [0, 3], False), (2, 2, [1, 2], False), (2, 3, [4, 5], True), (3, 1, [0, 1], False),
        (3, 2, [2, 4], True), (3, 3, [3], True), (4, 1, [2, 3], True),
    ]  # fmt: skip
    drawing = knockout.boxes(cup, plate=False)
    assert [(box.round, box.players, box.row, box.leads_to) for box in drawing] == [
        (1, (0,), 0, (2, 0.5)), (1, (3, 4), 1, (2, 0.5)), (1, (1,), 2, (2, 2.5)),
        (1, (2, 5), 3, (2, 2.5)), (2, (0, 3), 0.5, (3, 1.5)), (2, (1, 2), 2.5, (3, 1.5)),
        (3, (0, 1), 1.5, None),
    ]  # fmt: skip
    assert [(each.entrant, each.place, each.won, each.lost) for each in standings.table(cup)] == [
        (0, 1, 2, 0), (1, 2, 1, 1), (2, 3, 3, 1), (3, 4, 1, 2), (4, 5, 1, 2), (5, 6, 0, 2),
    ]  # fmt: skip
    assert (standings.winners(cup), knockout.champion(cup, plate=True)) == ([0], 2)


@pytest.mark.parametrize(("size", "first_drawn"), [(32, 1), (33, 2), (65, 3)])
def test_a_tall_bracket_is_drawn_without_its_first_rounds(size, first_drawn):
    boxes = knockout.boxes(with_next_round(entered("knockout", size)), plate=False)
    assert (min(box.round for box in boxes), max(box.row for box in boxes)) == (first_drawn, 15)


def test_at_most_five_leaders_are_shown():
    wins = (Match(a + 1, b, a, b, outcome="first") for a in range(7) for b in range(a + 1, 14))
    leaders = standings.leaders(entered("all_play_all", 14).with_matches(*wins))
    assert [(each.entrant, each.place, each.points) for each in leaders] == [
        (0, 1, 26), (1, 2, 24), (2, 3, 22), (3, 4, 20), (4, 5, 18),
    ]  # fmt: skip


def test_those_who_leave_concede_and_a_draw_before_that_still_counts():
    cup = with_next_round(entered("knockout", 4))
    one, other = cup.matches
    cup = changes.with_result(cup, one, "draw")
    assert awaited(cup) == cup.matches and "Table 1 of round 1" in str(
        refusal(changes.finished, cup, 5)
    )
    leaving = dict.fromkeys((one.first, *other.players), "withdrawn")
    conceded, void = changes.with_register(cup, leaving).matches
    assert (conceded.winner, conceded.walkover, conceded.scores) == (one.second, True, (0.5,))
    assert (void.outcome, void.scores) == ("not_played", ())
    typed = changes.with_result(cup, cup.matches[0], "first", walkover=True).matches[0]
    assert (typed.winner, typed.scores) == (one.first, (0.5,))
    assert not changes.with_result(cup, one, "draw", walkover=True).matches[0].walkover
    assert refusal(changes.with_result, cup, other, "not_played").code == "not_now"


def test_each_player_s_equation_follows_them_into_a_replay_and_goes_when_they_are_deleted():
    drawn = Match(1, 1, 0, 1, outcome="draw", first_way="1 + 2", second_way="3 + 4")
    cup = replace(entered("swiss", 3), cleverest=1, cleverest_way="5 + 6").with_matches(drawn)
    assert shown(changes.with_replay(cup, drawn).matches) == [
        {
            "round": 1, "table": 1, "first": 1, "second": 0, "first_way": "3 + 4",
            "second_way": "1 + 2", "draws": 1,
        },
    ]  # fmt: skip
    taken_back = changes.with_result(cup, drawn, None).matches[0]
    assert (taken_back.first_way, taken_back.second_way) == (None, None)
    without = [changes.without_player(cup, entrant) for entrant in (0, 1)]
    assert [
        (t.matches[0].first_way, t.matches[0].second_way, t.cleverest_way) for t in without
    ] == [
        ("", "3 + 4", "5 + 6"),
        ("1 + 2", "", None),
    ]
    assert [each.entrant for each in standings.table(changes.without_player(cup, 2))] == [0, 1]


def test_it_takes_two_hundred_players_and_a_knockout_none_once_its_last_round_has_begun():
    late = [Entrant(0, "Late")]
    full = changes.with_entrants(entered("swiss", 199), late)
    assert full.entrants[-1].number == 199
    assert refusal(changes.with_entrants, full, late).code == "too_many"
    assert "too late" in str(refusal(changes.with_entrants, played_out("knockout", 4), late))
    assert refusal(with_next_round, played_out("all_play_all", 4)).code == "too_few"


def test_finishing_twice_keeps_the_first_time_and_a_knockout_unpaired_is_drawn_afresh():
    assert changes.finished(changes.finished(played_out("swiss", 4), 5), 9).finished_at == 5
    cup = entered("knockout", 4)
    assert changes.without_last_round(with_next_round(cup)) == cup


def test_pairs_go_by_strength_unless_they_have_met_and_the_busiest_sits_out():
    strengths = {0: 1900, 1: 1000, 2: 1800, 3: 1100}

    def pairs(*met, **more):
        found = by_strength(strengths | more.get("more", {}), {*map(frozenset, met)}, "seed")
        return sorted(tuple(sorted(pair)) for pair in found)

    assert pairs() == [(0, 2), (1, 3)]
    assert pairs((0, 2)) == [(0, 3), (1, 2)]
    assert pairs((4, 0), (4, 1), more={4: 1500}) == [(BYE, 4), (0, 2), (1, 3)]


def test_a_first_win_between_newcomers_by_glicko_2_s_usual_starting_values():
    winner = rate_all((("a", "b", 1),))["a"]
    assert (winner.rating, winner.deviation) == pytest.approx((1662.31, 290.32), abs=0.005)
    assert winner.volatility == pytest.approx(0.06, abs=1e-6)


def test_in_mid_knockout_all_who_are_still_in_share_first_place_above_one_who_has_left():
    cup = with_round(entered("knockout", 8))
    cup = changes.with_register(cup, {3: "withdrawn"})
    assert [each.place for each in standings.table(cup)] == [1, 1, 1, 4, 5, 5, 5, 5]


def test_a_league_waits_for_every_game_and_a_knockout_for_one_that_its_next_round_needs():
    assert awaited(played_out("swiss", 4)) == awaited(entered("knockout", 4)) == ()
    assert awaited(swiss := with_next_round(entered("swiss", 4))) == swiss.matches
    for size, is_needed in ((4, True), (8, False)):
        cup = with_next_round(entered("knockout", size))
        waiting, *others = cup.matches
        cup = changes.with_register(cup, {waiting.first: "away"})
        assert awaited(cup) == tuple(others)
        for match in others:
            cup = changes.with_result(cup, match, "first")
        assert awaited(cup) == (waiting,) * is_needed


def test_every_part_of_a_tournament_is_what_its_type_says_and_cannot_be_changed():
    cup = played_out("knockout", 5)
    for part in (cup, *standings.table(cup), *knockout.boxes(cup, plate=False), Rating()):
        assert not [*misfits(part, type(part))]
