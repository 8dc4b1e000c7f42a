"""The part of an answer that a refusal points at, and where its result stands."""

import pytest

from dicemath.maths.expression import typeset
from dicemath.maths.parser import parse
from dicemath.maths.rules import Rules
from dicemath.maths.show import listed
from tests.maths.examples import refusal


@pytest.mark.parametrize(
    ("text", "part"),
    [
        *[("2 + 30 45", "30 45"), ("2 + * 3", "*"), ("(2 + 3) 45", "45"), ("6 / 2(1 + 2)", "(")],
        *[("2^3(4)", "("), ("2 * -3", "-"), ("2 + 3 =  4 + 1 ", "4 + 1")],
        *[("2 + 3 = 5; 4 * 6 = 24", "5"), ("2 + 3 = * 4 = 20", "* 4"), ("7 = 7; 7 + 1 = 8", "7")],
        ("1" * 200 + "23", "23"),
    ],
)
def test_a_refusal_points_at_the_part_at_fault(text, part):
    assert text[slice(*refusal(parse, text).span)] == part


def test_a_root_on_a_board_is_pointed_at():
    assert refusal(parse, "2 + sqrt(4)", free_powers=True).span == (4, 8)


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        (" 12 = 3 * 4", [(1, 3)]),
        ("3 * 4 = 12 ", [(8, 10)]),
        ("3*4=12; 12+1=13", [(4, 6), (13, 15)]),
    ],
)
def test_where_each_result_stands(text, spans):
    reading = parse(text)
    assert [part.stated_span for part in (*reading.earlier, reading)] == spans


def test_a_minus_that_subtracts_is_not_an_earlier_negative_result():
    assert typeset(parse("3-5=-2, 6-2+-2=2").expression) == "6 − 2 + (3 − 5)"


@pytest.mark.parametrize("name", ["whole", "free_powers"])
def test_a_rule_that_is_on_or_off_takes_nothing_else(name):
    refused = refusal(Rules, **{name: 1})
    assert (refused.code, refused.message) == ("bad_input", f"`{name}` must be True or False.")


def test_a_list_for_a_terminal():
    assert [listed([2]), listed([2, 3, 4]), listed("ab", " or ")] == ["2", "2, 3 and 4", "a or b"]
