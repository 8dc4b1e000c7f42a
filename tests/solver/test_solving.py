from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

from dicemath import check, reachable, same_way, solve
from dicemath.solver import closest, values, whole_values
from tests.maths.examples import WAYS, refusal


def texts(found):
    return [str(way) for way in found.ways]


@pytest.mark.parametrize("case", WAYS["solve"], ids=lambda case: f"{case['dice']}{case['target']}")
def test_every_case(case):
    found = solve(case["dice"], case["target"], case["ops"])
    assert (found.distance, found.complete) == (Fraction(case["distance"]), True)
    assert len(found.ways) == len(case["ways"])
    for expected in case["ways"]:
        assert any(same_way(expected, text) for text in texts(found))


def test_the_24_game():
    sets = combinations_with_replacement(range(1, 14), 4)
    made = [found for dice in sets if not (found := solve(dice, 24, "+-*/", limit=None)).distance]
    assert (len(made), sum(len(found.ways) for found in made)) == (1362, 4078)


@pytest.mark.parametrize(("size", "count"), [(2, 6), (3, 68), (4, 1170), (5, 27142)])
def test_unrelated_numbers_make_one_value_a_way(size, count):
    assert len(values([13, 179, 431, 683, 997][:size], "+-*/")) == count


def test_simplest_is_fewest_dice_then_easiest_operations_then_shortest():
    assert texts(solve([2, 2, 4, 12], 16, use="some"))[:6] == [
        "4 + 12",
        "2^4",
        "4^2",
        "2 + 2 + 12",
        "2 * 2 + 12",
        "(2 + 2) * 4",
    ]


@pytest.mark.parametrize(
    ("dice", "target", "first", "later"),
    [([2, 5, 6], 729, "(5 - 2)^6", "(2 - 5)^6"), ([2, 3, 8], 25, "(8 - 3)^2", "(3 - 8)^2")],
)
def test_a_way_that_goes_below_zero_comes_after_its_like(dice, target, first, later):
    ways = texts(solve(dice, target))
    assert ways.index(first) < ways.index(later)
    assert str(reachable(dice)[target]) == ways[0] == first


def test_ways_above_and_below_the_target():
    assert [way.value for way in solve([2, 4], 7).ways] == [6, 8]


@pytest.mark.parametrize(
    ("dice", "target", "ops", "text"),
    [
        ([2, 3, 4], 3, "+-", "2 + 4 - 3"),
        ([2, 3, 9], 4, "+-", "9 - 2 - 3"),
        ([2, 4, 6], 3, "*/", "2 * 6 / 4"),
    ],
)
def test_a_way_is_spelt_as_a_person_would(dice, target, ops, text):
    assert text in texts(solve(dice, target, ops))


def test_a_way_is_spelt_with_the_operations_allowed():
    for text in texts(solve([2, 3, 6], 5, "-")):
        assert check(text, [2, 3, 6], "-") == 5


def test_a_limit_keeps_the_simplest():
    every = texts(solve([2, 2, 3], 64, limit=None))
    for limit in (1, 4, 5, 6):
        found = solve([2, 2, 3], 64, limit=limit)
        assert (texts(found), found.complete) == (every[:limit], limit >= 5)


@pytest.mark.parametrize(
    ("dice", "target"), [([0, 1, 2, 3, 4, 5], 0), ([1, 5, 7, 9, 11, 12], 1), ([3, 3, 4, 5, 6], 0)]
)
def test_a_list_cut_short_is_legal_distinct_and_repeatable(dice, target):
    found = solve(dice, target)
    assert (len({way.way for way in found.ways}), found.complete) == (100, False)
    assert {check(text, dice) for text in texts(found)} == {target}
    assert texts(solve(dice[::-1], target)) == texts(found)


def test_a_list_cut_short_starts_with_the_easiest_operations():
    assert not set("*/^") & set(texts(solve([1, 2, 3, 4, 5, 6], 1, limit=3))[-1])


def test_a_way_is_found_though_only_one_grouping_fits_the_limit():
    found = solve([2, 4, 6, 1000], 5 * 10**17, "*/^")
    assert found.distance == 0
    assert {check(text, [2, 4, 6, 1000]) for text in texts(found)} == {5 * 10**17}


@pytest.mark.parametrize("target", [Fraction(81, 2), 40.5, "40.5", "40 1/2", "3^4/2"])
def test_the_forms_of_a_target(target):
    assert solve([2, 3, 4], target).distance == 0


def test_a_target_far_beyond_the_limit():
    assert solve([2, 3], 10**400).distance == 10**400 - 9
    assert closest([2, 3], -(10**400), count=2) == [10**400 - 1, 10**400 + Fraction(2, 3)]


@pytest.mark.parametrize(
    "change",
    [
        *({"target": bad} for bad in (None, True, "soon", "1/0", float("nan"), float("inf"))),
        *({"limit": bad} for bad in (0, -1, 2.5, "3", True)),
        {"dice": [2] * 7},
        {"ops": "%"},
        {"use": "most"},
    ],
)
def test_bad_arguments(change):
    assert refusal(solve, **{"dice": [2, 3], "target": 5} | change).code == "bad_input"


def test_dice_that_allow_no_equation():
    assert refusal(solve, [6, 6, 6], 1, "^").code == "no_equation"
    assert refusal(closest, [0, 0], 1, "/").code == "no_equation"
    assert dict(reachable([0, 0], "/^")) == {}
    assert values([0, 0], "/") == whole_values([0, 0], "/") == frozenset()


def test_reachable_gives_each_value_its_simplest_equation():
    table = reachable([2, 4, 5], ops="+-", use="some")
    assert list(table) == [-7, -3, -2, -1, 1, 2, 3, 6, 7, 9, 11]
    assert (str(table[7]), str(table[Fraction(11)])) == ("2 + 5", "2 + 4 + 5")
    assert not any(absent in table for absent in (4, Fraction(1, 2), "7", 10**400, float("nan")))


def test_reachable_finds_the_simplest_of_very_many_ways():
    assert same_way(str(reachable([1, 2, 3, 4, 5, 14])[1]), "1+2+3+4+5-14")
    crowded = solve([2, 3, 5, 5, 50], 1, limit=None).ways
    assert len(crowded) > 202
    assert reachable([2, 3, 5, 5, 50])[1] == crowded[0]


def test_reachable_agrees_with_solve():
    table = reachable([2, 3, 4])
    assert len(table) == len(values([2, 3, 4]))
    for value, equation in table.items():
        assert equation == solve([2, 3, 4], value).ways[0]
