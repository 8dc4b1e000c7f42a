import pytest

from dicemath.tournaments.ratings import Rating, rate_all, rated


def test_the_example_of_glickman_s_paper():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = rated(Rating(1500, 200, 0.06), games)
    assert (after.rating, after.deviation) == pytest.approx((1464.06, 151.52), abs=0.02)
    assert after.volatility == pytest.approx(0.059996, abs=1e-7)


def test_a_win_moves_both_players_alike_and_a_draw_between_equals_neither():
    ratings = rate_all((("a", "b", 1), ("c", "d", 0.5)))
    assert ratings["a"].rating - 1500 == pytest.approx(1500 - ratings["b"].rating)
    assert (ratings["a"].rating > 1500, ratings["c"].rating, ratings["c"].games) == (True, 1500, 1)
