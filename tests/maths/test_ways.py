import pytest

from dicemath import same_way
from dicemath.maths.parser import parse
from dicemath.maths.ways import way
from tests.maths.examples import WAYS
from tests.solver import plain

MORE_SAME = [
    ["9+2*(3-3)", "9-2*(3-3)"],
    ["9+(5-3)/2", "9-(3-5)/2"],
    ["1-(2-3)*(4-5)*(6-7)", "1+(3-2)*(5-4)*(7-6)"],
    ["2^((5-3)*(7-4))", "2^((4-7)*(3-5))"],
    ["6/(3/0)", "6*0/3"],
    ["6^6^6+1", "1+6^6^6 = 2"],
]
MORE_DIFFERENT = [
    ["9+(3-5)^3", "9-(5-3)^3"],
    ["2+0", "2-0"],
    ["1+23", "12+3"],
    ["2^3^2", "(2^3)^2"],
]


@pytest.mark.parametrize(("one", "other"), WAYS["same"] + MORE_SAME)
def test_the_same_way(one, other):
    assert same_way(one, other)


@pytest.mark.parametrize(("one", "other"), WAYS["different"] + MORE_DIFFERENT)
def test_different_ways(one, other):
    assert not same_way(one, other)


@pytest.mark.parametrize(
    ("dice", "ops"), [((2, 2, 3), "+-*/^"), ((1, 1, 1, 1), "+-*/^"), ((2, 3, 3, 5), "-*/")]
)
def test_keys_agree_with_algebra(dice, ops):
    pairs = {
        (way(parse(plain.text(tree)).expression), plain.fingerprint(tree))
        for _, tree in plain.equations(dice, ops)
    }
    assert len(pairs) == len({key for key, _ in pairs}) == len({mark for _, mark in pairs})


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("(4+3)^2", "((+3+4)^2)"),
        ("2*(5-3)/7", "-(*(+3-5)*2/7)"),
        ("9-2*(3-3)", "(+9~(*(+3-3)*2))"),
    ],
)
def test_keys_stay_as_saved_games_hold_them(text, key):
    assert way(parse(text).expression) == key
