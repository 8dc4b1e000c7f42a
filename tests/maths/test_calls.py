from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicemath import DiceMathError
from dicemath.maths.calls import parse_call
from dicemath.maths.show import show_number
from tests.maths.examples import refusal, seeded


@pytest.mark.parametrize(
    ("typed", "value", "text"),
    [
        (" 049 ", "49", "49"),
        ("４９", "49", "49"),
        ("49.", "49", "49"),
        ("40.5", "81/2", "40.5"),
        ("40,5", "81/2", "40.5"),
        (".5", "1/2", "0.5"),
        ("21.30", "213/10", "21.30"),
        ("81 / 2", "81/2", "81/2"),
        ("40 1/2", "81/2", "40 1/2"),
        ("40½", "81/2", "40 1/2"),
        ("⅔", "2/3", "2/3"),
        ("1,331", "1331", "1331"),
        ("1,000,000", "1000000", "1000000"),
        ("1,331.5", "2663/2", "1331.5"),
        ("1,331/2", "1331/2", "1331/2"),
        ("0,125", "1/8", "0.125"),
        ("1,25", "5/4", "1.25"),
        ("1,0625", "17/16", "1.0625"),
        ("-3", "-3", "−3"),
        ("− 2 1/2", "-5/2", "−2 1/2"),
        ("-0", "0", "0"),
    ],
)
def test_the_forms_of_a_call(typed, value, text):
    call = parse_call(typed)
    assert (call.value, call.text) == (Fraction(value), text)


@pytest.mark.parametrize(
    "typed",
    ["", "-", ".", "7²", "7^2", "4 9", "1/0", "40 3/2", "½3", "1.2.3", "1e3", "1_0", "--3", "nan"],
)
def test_what_is_not_a_call(typed):
    assert refusal(parse_call, typed).code == "syntax"


@pytest.mark.parametrize("typed", ["1" * 201, "1" * 199 + "½"])
def test_a_call_that_is_too_long(typed):
    assert refusal(parse_call, typed).code == "too_long"


@pytest.mark.parametrize(
    ("typed", "value", "matches"),
    [
        ("21.3", "64/3", True),
        ("21.33", "64/3", True),
        ("-21.33", "-64/3", True),
        ("0.67", "2/3", True),
        ("40.50", "81/2", True),
        ("0.66", "2/3", False),
        ("21.30", "64/3", False),
        ("21", "64/3", False),
        ("213/10", "64/3", False),
        ("0.13", "1/8", False),
        ("0.0", "1/1024", False),
    ],
)
def test_a_rounded_decimal_stands_only_for_a_value_that_never_ends(typed, value, matches):
    assert parse_call(typed).matches(Fraction(value)) is matches


@seeded(400)
@given(st.text("0123456789 ,./-½", max_size=8))
def test_a_tidied_call_reads_back_as_itself(typed):
    try:
        call = parse_call(typed)
    except DiceMathError as error:
        assert error.code == "syntax"
    else:
        assert parse_call(call.text) == call


@pytest.mark.parametrize("text", ["49", "0", "−3", "40.5", "0.025", "−0.125", "21 1/3", "−1/16"])
def test_numbers_as_people_write_them(text):
    assert show_number(parse_call(text).value) == text


@seeded(200)
@given(st.fractions(-(10**18), 10**18, max_denominator=10**6))
def test_a_shown_number_reads_back_exactly(value):
    assert parse_call(show_number(value)).value == value
