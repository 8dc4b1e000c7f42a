"""The solver beside the plain exhaustive search."""

import random
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicemath import DiceMathError, check, reachable, same_way, solve
from dicemath.maths.expression import Number
from dicemath.maths.rules import Rules
from dicemath.solver import closest, values, whole_values
from tests.maths.examples import seeded
from tests.solver import plain

POWERS = sorted({base**exponent for base in range(1, 13) for exponent in (2, 3)})
AWKWARD = [0, 1, 2, 3, 4, 6, 8, 9, 18, 27, 59, 64, 999, 1000]
NUDGES = [0, Fraction(1, 10**40), Fraction(-1, 10**17), Fraction(1, 3), Fraction(-1, 2), 1]


@pytest.fixture(autouse=True)
def forget_the_plain_tables():
    yield
    plain.made_by.cache_clear()
    plain.trees.cache_clear()


def as_tree(expression):
    if isinstance(expression, Number):
        return expression.face
    return expression.op, as_tree(expression.left), as_tree(expression.right)


def assert_same_ways(dice, target, ops="+-*/^", use="all", whole=False):
    equations = plain.equations(dice, ops, use, whole=whole)
    distance = min(abs(value - target) for value in plain.values(dice, ops, use, whole=whole))
    winners = (target - distance, target + distance)
    expected = {plain.fingerprint(tree) for value, tree in equations if value in winners}

    found = solve(dice, target, ops, use, limit=None, whole=whole)
    assert (found.distance, found.complete) == (distance, True)
    assert sorted(plain.fingerprint(as_tree(way.expression)) for way in found.ways) == sorted(
        expected
    )
    for way in found.ways:
        assert check(str(way), dice, ops, use, whole=whole) == way.value in winners


def assert_same_distances(dice, targets, ops="+-*/^", use="all", whole=False):
    made = plain.values(dice, ops, use, whole=whole)
    for target in targets:
        # Only for speed: no float is trusted to within a thousandth.
        guesses = sorted({abs(float(value) - float(target)) for value in made})
        reach = guesses[:9][-1] * 1.001 + abs(float(target)) * 1e-9
        near = {abs(v - target) for v in made if abs(float(v) - float(target)) <= reach}
        assert closest(dice, target, Rules(ops, use, whole), count=3) == sorted(near)[:3]
        found = solve(dice, target, ops, use, limit=3, whole=whole)
        assert found.distance == min(near)
        assert {
            abs(check(str(way), dice, ops, use, whole=whole) - target) for way in found.ways
        } == {min(near)}


def test_every_roll_of_three_dice_against_every_target():
    for dice in combinations_with_replacement(range(1, 7), 3):
        for target in POWERS:
            assert_same_ways(dice, target)


@pytest.mark.parametrize(("ops", "use"), [("+-*/^", "all"), ("+-*/", "some")])
def test_the_values_of_every_roll_of_three_twelve_sided_dice(ops, use):
    for dice in combinations_with_replacement(range(1, 13), 3):
        made = plain.values(dice, ops, use)
        assert values(dice, Rules(ops, use)) == made
        assert whole_values(dice, Rules(ops, use)) == {
            v for v in made if v > 0 and v.denominator == 1
        }


@seeded(150)
@given(
    dice=st.lists(st.sampled_from(AWKWARD), min_size=2, max_size=4),
    ops=st.just("+-*/^") | st.text("+-*/^", min_size=1, max_size=4),
    use=st.sampled_from(["all", "some"]),
    place=st.integers(-3, 3000),
    nudge=st.sampled_from(NUDGES),
)
def test_awkward_dice(dice, ops, use, place, nudge):
    made = sorted(plain.values(dice, ops, use))
    assert values(dice, Rules(ops, use)) == set(made)
    if made:
        assert_same_ways(dice, made[place % len(made)] + nudge, ops, use)


@pytest.mark.parametrize("dice", [(2, 6, 999, 1000), (1, 2, 3, 59), (0, 4, 9, 18)])
def test_floats_drop_no_value(dice):
    for value in plain.values(dice):
        assert closest(dice, value) == [0]


@pytest.mark.parametrize(
    ("dice", "ops", "use"),
    [
        ((2, 3, 5, 6, 6), "+-*/^", "all"),
        ((0, 1, 6, 1000, 1000), "+-*/^", "some"),
        ((2, 2, 2, 3, 3, 3), "-/^", "all"),
        ((1, 1, 1, 6, 1000, 1000), "+*^", "all"),
        ((4, 4, 4, 4, 7, 7), "+-*/", "some"),
    ],
)
def test_five_and_six_dice(dice, ops, use):
    chance = random.Random(str(dice))
    made = sorted(plain.values(dice, ops, use), key=float)
    targets = [value + chance.choice(NUDGES) for value in chance.sample(made, 6)]
    assert_same_distances(dice, [*targets, 0, 10**18, -(10**18)], ops, use)


@pytest.mark.parametrize(
    ("dice", "target", "ops"),
    [
        ((2, 2, 3, 3, 3), 1000, "+*^"),
        ((0, 2, 2, 2, 5), 7, "-*/"),
        ((1, 1, 2, 2, 2, 2), 60, "+^"),
    ],
)
def test_every_way_with_five_and_six_dice(dice, target, ops):
    assert_same_ways(dice, target, ops)


@seeded(70)
@given(
    dice=st.lists(st.sampled_from(AWKWARD), min_size=2, max_size=4),
    ops=st.sampled_from(["+-*/^", "+-*/"]) | st.text("+-*/^", min_size=1, max_size=3),
    rules=st.sampled_from([("any", False), ("any", True), ("some", True), ("all", True)]),
    place=st.integers(-3, 3000),
    nudge=st.sampled_from([*NUDGES, 0, 0, 11, -40]),
)
def test_any_of_the_dice_and_whole_steps(dice, ops, rules, place, nudge):
    made = sorted(plain.values(dice, ops, *rules))
    assert values(dice, Rules(ops, *rules)) == set(made)
    if made:
        target = made[place % len(made)] + nudge
        assert_same_ways(dice, target, ops, *rules)
        assert_same_distances(dice, [target], ops, *rules)


@pytest.mark.parametrize(
    ("dice", "ops", "use"),
    [
        ((3, 3, 6, 6, 25, 100), "+-*/", "any"),
        ((1, 1, 2, 2, 3, 3), "+-*/", "any"),
        ((0, 1, 2, 3, 7), "+-*/^", "all"),
    ],
)
def test_whole_steps_with_five_and_six_dice(dice, ops, use):
    assert values(dice, Rules(ops, use, True)) == plain.values(dice, ops, use, True)
    assert_same_distances(dice, [1, 101, 952, Fraction(1991, 2), 10**9], ops, use, True)


def test_every_way_with_whole_steps_and_five_dice():
    assert_same_ways((2, 2, 3, 3, 25), 71, "+-*/", "any", True)


@seeded(80)
@given(dice=st.lists(st.integers(0, 9), min_size=1, max_size=3), data=st.data())
def test_the_referee_takes_just_the_whole_equations_and_the_solver_has_their_ways(dice, data):
    value, tree = data.draw(st.sampled_from(sorted(plain.equations(dice, use="any"), key=str)))
    text = plain.text(tree)
    assert check(text, dice, use="any") == value
    if (value, tree) in plain.equations(dice, use="any", whole=True):
        assert check(text, dice, use="any", whole=True) == value
        ways = solve(dice, value, use="any", limit=None, whole=True).ways
        assert any(same_way(text, str(way)) for way in ways)
        assert check(str(reachable(dice, use="any", whole=True)[value]), dice, use="any") == value
    else:
        with pytest.raises(DiceMathError) as refused:
            check(text, dice, use="any", whole=True)
        assert refused.value.code == "not_whole"
