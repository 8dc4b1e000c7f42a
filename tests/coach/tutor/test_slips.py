import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicemath import evaluate
from dicemath.coach.tutor.slips import find_slip, working
from dicemath.maths.equation import Equation
from dicemath.maths.parser import parse


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("4^3 - 2 = 10", "took 4³ as 12"),
        ("10 = 4³ − 2", "took 4³ as 12"),
        ("(3+4)^2 = 14", "took 7² as 14"),
        ("2^2 + 3^2 + 4^3 = 22", "took 3² as 6"),
        ("(2^2)^3 = 12", "took 4³ as 12"),
        ("4^3 - 2 = 79", "took 4³ as 3⁴"),
        ("2 + 3 * 4 = 20", "worked from left to right"),
        ("2 + 3^2 = 25", "worked from left to right"),
        ("2 + 3 * 4^2 = 80", "worked from left to right"),
        ("5 * (2 + 3 * 4) = 100", "worked from left to right"),
        ("3^2^3 = 729", "took 2³ as 6"),
        ("(2 + 3) * 4 = 14", "ignored the brackets"),
        ("2(3 + 4) = 10", "ignored the brackets"),
        ("(3 + 4)² = 19", "ignored the brackets"),
        ("2^(3*2) = 16", "ignored the brackets"),
        ("6 - [3 - 2] = 1", "ignored the brackets"),
        ("(2 + 3) * (4 + 5) = 19", "ignored the brackets"),
        ("6 − 4 + 2 = 0", "added before subtracting"),
        ("6 - 3 + 2 = 1", "added before subtracting"),
        ("6 ÷ 2 × 3 = 1", "multiplied before dividing"),
        ("(3 - 5) * 4 = 8", "did a subtraction backwards"),
        ("2 / 6 * 5 = 15", "did a division backwards"),
        ("6 / 4 + 2 = 2 2/3", "did a division backwards"),
        ("7 * 8 = 15", "added in place of multiplying"),
        ("7 * 8 - 2 = 13", "added in place of multiplying"),
        ("7 * 8 = 49", "gave a neighbouring fact"),
        ("7 * 8 = 54", "gave a neighbouring fact"),
        ("(3 + 4) * 8 = 64", "gave a neighbouring fact"),
        ("56 / 7 = 9", "gave a neighbouring fact"),
        ("7 * 8 = 65", "swapped two digits"),
        ("7 * 8 + 2 = 67", "swapped two digits"),
        ("4^3 - 2 = 26", "swapped two digits"),
    ],
)
def test_a_known_slip_is_named(text, summary):
    assert str(find_slip(text).summary) == summary


@pytest.mark.parametrize(
    "text",
    [
        "4^3 - 2 = 62",  # right
        "4^3 - 2 = 11",  # one off a slip
        "4^3 - 2",
        "7 * 8 = 57",
        "7 + 8 = 14",  # miscounted, which is no slip of the tables
        "5 * 6 = 3",  # nobody writes 03
        "2^2 + 3 = 7",
        "6 / 4 + 2 = 2.67",  # only a rounding of a slip
        "2 + (3 * 4) = 20",  # would take two slips
        "2³⁺¹ = 9",  # no brackets to ignore
        "-2 + 3 + 4 * 5 = 33",  # not what left to right gives, as it was typed
        "6^6^6 = 216",
        "4 / (2 - 2) = 0",
        "4 ^ = 12",
        "",
    ],
)
def test_nothing_else_is_called_a_slip(text):
    assert find_slip(text) is None


def test_advice_on_order_speaks_of_powers_only_where_there_is_one():
    assert str(find_slip("2 + 3 * 4 = 20").advice) == "Do × and ÷ before + and −."
    assert str(find_slip("2 + 3^2 = 25").advice).startswith("Powers come first")


def test_the_right_working_comes_with_it():
    equation = Equation.of(parse("4^3 - 2").expression)
    assert working(equation) == ("4^{3} = 4 × 4 × 4 = 64", "64 − 2 = 62")
    assert "4 × 4 × 4 = 64" in str(find_slip("4^3 - 2 = 10").advice)


def test_a_product_has_just_these_slips():
    found = {n: slip.kind for n in range(200) if (slip := find_slip(f"7 * 8 = {n}"))}
    neighbours = dict.fromkeys((48, 49, 54, 63, 64), "neighbouring_fact")
    assert found == {15: "added_for_times", 65: "digits_swapped", **neighbours}


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.integers(2, 6), min_size=3, max_size=3), st.text("+-*/", min_size=2, max_size=2))
def test_only_the_values_of_slips_are_explained(dice, signs):
    """Python's own reading of each rewritten sum is the oracle."""
    (a, b, c), (p, q) = dice, signs

    def value(text):
        try:
            return eval(re.sub(r"\d", r"F(\g<0>)", text), {"F": Fraction})
        except ZeroDivisionError:
            return None

    text = f"({a}{p}{b}){q}{c}"
    slips = {value(f"{a}{p}{b}{q}{c}"), value(f"({b}{p}{a}){q}{c}"), value(f"{c}{q}({a}{p}{b})")}
    if p == q:
        slips.add(value(f"{c}{q}({b}{p}{a})"))
    of_tables = {None, "added_for_times", "neighbouring_fact", "digits_swapped"}
    for stated in (slips - {None}) | {Fraction(n) for n in range(-3, 20)}:
        slip = find_slip(f"{text} = {stated}")
        explained = (slip and slip.kind) not in of_tables
        assert explained == (stated in slips and stated != evaluate(text)), (text, stated)


def test_a_longer_equation_that_is_one_out_is_not_blamed_on_a_neighbouring_fact():
    assert find_slip("3 × 5 + 6 = 22") is None
    assert find_slip("6 × 8 = 49").kind == "neighbouring_fact"
