from collections import Counter
from itertools import combinations_with_replacement, permutations, product

import pytest

from dicemath import Equation, solve
from dicemath.maths.parser import parse
from dicemath.solver import Solution
from dicemath.solver.difficulty import band, difficulty, roll_difficulty


def score(text):
    return difficulty(Equation.of(parse(text).expression))


@pytest.mark.parametrize(
    ("easier", "harder"),
    [
        ("2+3", "2+3+4"),
        ("2+3+4", "2*3+4"),
        ("2*3+4", "2^3+4"),
        ("7^2+3", "(3+4)^2"),
        ("(1+1)^3", "2^(1+2)"),
        ("4^(4/2)", "4^(3/2)"),
        ("6/3", "7/3"),
        ("5-3", "3-5"),
        ("2*3", "12*11"),
    ],
)
def test_what_makes_an_equation_harder(easier, harder):
    assert 0 < score(easier) < score(harder) <= 10


def test_the_scale_ends_at_ten():
    assert 9 < score("(1-9)^(2-7)/(7/3)^9") <= 10


def test_few_ways_make_a_roll_harder():
    found = solve([2, 3, 5], 4)
    assert roll_difficulty(found) < roll_difficulty(Solution(0, found.ways[:1], complete=True))


def test_each_band_holds_about_a_third_of_close_rolls():
    bands = Counter()
    for dice in combinations_with_replacement(range(2, 7), 3):
        for base, exponent in product(range(1, 13), (2, 3)):
            found = solve(dice, base**exponent)
            if found.distance <= 10:
                bands[band(roll_difficulty(found))] += len(set(permutations(dice)))
    assert all(0.3 < bands[name] / bands.total() < 0.37 for name in ("easy", "medium", "hard"))
