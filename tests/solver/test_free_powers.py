"""Powers that spend no die: the referee, the solver, and that the two agree."""

from fractions import Fraction
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from dicemath import DiceMathError, check, reachable, solve
from tests.solver import plain

ORDINARY = [*combinations_with_replacement(range(1, 7), 3)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2^0 + 3 + 4", 8),
        ("2³ + 3² + 4", 21),
        ("4^(1/2) * 3 - 2", 4),
        ("4^(3/2) + 2^1 + 3", 13),
        ("2^6 / 4 + 3 = 19", 19),
        ("2^3 = 8, 8 + 3 + 4 = 15", 15),
    ],
)
def test_a_die_carries_a_power_that_spends_no_die(text, value):
    assert check(text, [2, 3, 4], free_powers=True) == value
    assert check(text, [2, 3, 4], "+-*/", whole=True, free_powers=True) == value


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("(2 + 3)^2 + 4", "operation_not_allowed"),
        ("(2 + 3)^4", "operation_not_allowed"),
        ("2 + 3 = 5, 5^2 + 4 = 29", "operation_not_allowed"),
        ("(2^2)^2 + 3 + 4", "operation_not_allowed"),
        ("2^2^2 + 3 + 4", "operation_not_allowed"),
        ("2^(1 + 1) + 3 + 4", "operation_not_allowed"),
        ("2^7 + 3 + 4", "operation_not_allowed"),
        ("4^(1/4) + 3 + 2", "operation_not_allowed"),
        ("4^(1/0) + 3 + 2", "operation_not_allowed"),
        ("2^(1/2) + 3 + 4", "not_exact"),
        ("2^3 + 4", "wrong_dice"),
        ("5^0 + 3 + 4", "wrong_dice"),
    ],
)
def test_what_free_powers_do_not_allow(text, code):
    with pytest.raises(DiceMathError) as refused:
        check(text, [2, 3, 4], free_powers=True)
    assert refused.value.code == code


def test_the_line_of_a_root_is_no_division():
    assert check("4^(1/2) + 3 - 2", [2, 3, 4], "+-", free_powers=True) == 3
    root = reachable([4, 4], "+", free_powers=True)[Fraction(3)]
    assert root.typeset in ("4^{1/2} + 4^{0}", "4^{0} + 4^{1/2}")
    assert (root.dice, len(root.steps)) == ((4, 4), 3)


def on_the_board(dice):
    """Every equation is tried. Its last step is in integers, which is ten times as quick."""
    made = set()
    for place, face in enumerate(dice):
        pair = plain.made_freely(dice[:place] + dice[place + 1 :])
        for (a, b), c in product(
            map(Fraction.as_integer_ratio, pair), map(int, plain.carried(face))
        ):
            tops = (a + c * b, a - c * b, c * b - a, a * c)
            for top, bottom in (*((top, b) for top in tops), (a, b * c), (c * b, a)):
                if bottom and not top % bottom:
                    made.add(top // bottom)
    return made


def test_every_roll_of_three_ordinary_dice_makes_what_a_plain_search_does():
    for dice in ORDINARY:
        ways, expected = reachable(dice, free_powers=True), on_the_board(dice)
        for number in range(1, 37):
            assert (number in ways) == (number in expected), (dice, number)
            if number in expected:
                assert check(str(ways[number]), dice, free_powers=True) == number


@pytest.mark.parametrize("seed", range(5))
def test_the_closest_is_a_plain_searchs_and_the_referee_takes_each_way(seed):
    luck = Random(seed)
    dice = luck.choices((0, 1, 2, 3, 4, 5, 8, 9, 27), k=luck.choice((2, 3)))
    ops, use = "".join(luck.sample("+-*/", 2)), luck.choice(("all", "some", "any"))
    rules = {"ops": ops, "use": use, "whole": seed % 2 == 0, "free_powers": True}
    target = Fraction(luck.randint(-50, 900), luck.choice((1, 1, 7)))
    groups = plain.handfuls(dice, use) | {(face,) for face in dice if use == "any"}
    made = set().union(*(plain.made_freely(group, ops, rules["whole"]) for group in groups))

    found, ways = solve(dice, target, **rules), reachable(dice, **rules)
    assert found.distance == min(abs(value - target) for value in made)
    assert len({way.way for way in found.ways}) == len(found.ways)
    assert set(ways) == made
    for way in (*found.ways, *(ways[value] for value in luck.choices(sorted(made), k=20))):
        assert check(str(way), dice, **rules) == check(way.typeset, dice, **rules) == way.value


def test_the_solver_makes_whatever_the_referee_accepts():
    luck, accepted = Random(1), 0
    powers = [
        "",
        "",
        *(f"^{n}" for n in range(9)),
        *(f"^({n}/{d})" for n in (1, 5) for d in (2, 3)),
    ]
    for _ in range(400):
        dice = luck.choices((0, 1, 2, 4, 6, 8), k=3)
        a, b, c = (f"{face}{luck.choice(powers)}" for face in dice)
        shape = luck.choice(("({}{}{}){}{}", "{}{}({}{}{})"))
        text = shape.format(a, luck.choice("+-*/"), b, luck.choice("+-*/"), c)
        try:
            value = check(text, dice, free_powers=True)
        except DiceMathError:
            continue
        accepted += 1
        assert value in reachable(dice, free_powers=True), text
    assert accepted > 100


def test_the_easiest_way_has_no_needless_power():
    ways = reachable([2, 3, 4], free_powers=True)
    assert [str(ways[n]).count("^") for n in (9, 24, 21)] == [0, 0, 1]
    assert "^" not in str(solve([2, 3, 4], 9, free_powers=True).ways[0])


def test_four_dice_are_solved_and_five_are_refused():
    [first, *_] = solve([2, 3, 5, 6], 997, free_powers=True).ways
    assert check(str(first), [2, 3, 5, 6], free_powers=True) == 997
    with pytest.raises(DiceMathError, match="four dice"):
        solve([2, 3, 4, 5, 6], 997, free_powers=True)
