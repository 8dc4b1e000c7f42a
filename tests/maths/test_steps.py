"""Equations as children write them: in steps, and on any keyboard."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicemath import DiceMathError, check, evaluate, same_way
from dicemath.coach.tutor.explore import Hand, settle
from dicemath.coach.tutor.slips import find_slip
from dicemath.maths.calls import parse_call
from dicemath.maths.referee import judge, read
from tests.maths.examples import refusal, seeded

SQUARED = "(3 + 4)^{2} = 49"


@pytest.mark.parametrize(
    ("text", "dice", "rewritten"),
    [
        ("3+4=7, 7^2=49", (2, 3, 4), SQUARED),
        ("3+4=7,7^2=49", (2, 3, 4), SQUARED),
        ("3+4=7; 7²=49", (2, 3, 4), SQUARED),
        ("3 + 4 = 7\n7 ^ 2 = 49", (2, 3, 4), SQUARED),
        ("3+4=7. 7^2=49.", (2, 3, 4), SQUARED),
        ("3+4=7^2=49", (2, 3, 4), SQUARED),
        ("٣+٤=٧، ٧^٢=٤٩", (2, 3, 4), SQUARED),
        ("3+4=7, 7^2", (2, 3, 4), "(3 + 4)^{2}"),
        ("3+4=7^2=", (2, 3, 4), "(3 + 4)^{2}"),
        ("12x8=96÷4=24", (4, 8, 12), "12 × 8 ÷ 4 = 24"),
        ("2+3=5x4=20", (2, 3, 4), "(2 + 3) × 4 = 20"),
        ("2+3=5, 4^5=1024", (2, 3, 4), "4^{2 + 3} = 1024"),
        ("4-2=2, 3²=9", (2, 3, 4), "3^{4 − 2} = 9"),
        ("2+2=4, 4*4=16", (2, 2, 4), "(2 + 2) × 4 = 16"),
        ("5+1=6*1=6", (1, 1, 5), "(5 + 1) × 1 = 6"),
        ("4/2=2, 2+3=5", (2, 3, 4), "4 ÷ 2 + 3 = 5"),
        ("4/2=2, 2+3", (2, 3, 4), "4 ÷ 2 + 3"),
        ("2+3=5, 4+6=10, 10/5=2", (2, 3, 4, 6), "(4 + 6) ÷ (2 + 3) = 2"),
        ("2+3=5, 4+6=10*5=50", (2, 3, 4, 6), "(4 + 6) × (2 + 3) = 50"),
        ("3/2=1.5, 4^1.5=8", (2, 3, 4), "4^{3 ÷ 2} = 8"),
        ("3/2=1,5*4=6", (2, 3, 4), "3 ÷ 2 × 4 = 6"),
        ("3/2=1,5+1=2,5", (1, 2, 3), "3 ÷ 2 + 1 = 2.5"),
        ("6/2=3,4+3=7", (2, 4, 6), "4 + 6 ÷ 2 = 7"),
        ("2+2=4 4/8=0.5", (2, 2, 8), "(2 + 2) ÷ 8 = 0.5"),
        ("5/2=2 1/2*4=10", (2, 4, 5), "5 ÷ 2 × 4 = 10"),
        ("2/4=1/2, 3/1/2=6", (2, 3, 4), "3 ÷ (2 ÷ 4) = 6"),
        ("2/4=1/2, 3*0.5=1.5", (2, 3, 4), "3 × (2 ÷ 4) = 1.5"),
        ("4/3=1.33, 1.33*6=8", (3, 4, 6), "4 ÷ 3 × 6 = 8"),
        ("2-4=-2, (-2)^3=-8", (2, 3, 4), "(2 − 4)^{3} = −8"),
        ("2-4=-2+3=1", (2, 3, 4), "2 − 4 + 3 = 1"),
        ("12^3=1,728-2=1 726", (2, 3, 12), "12^{3} − 2 = 1726"),
        ("12^3=1 728, 1728-2=1 726", (2, 3, 12), "12^{3} − 2 = 1726"),
        ("(3+4)^2=7^2=49", (2, 3, 4), SQUARED),
        ("2+3*4=2+12=14", (2, 3, 4), "2 + 3 × 4 = 14"),
        ("2*3*4=24*4=96", (2, 3, 4, 4), "2 × 3 × 4 × 4 = 96"),
    ],
)
def test_steps_are_the_equation_that_they_add_up_to(text, dice, rewritten):
    assert read(text, dice) == rewritten
    assert judge(text, dice).equation.way == judge(rewritten, dice).equation.way


def test_the_library_reads_steps_too():
    assert evaluate("12x8=96÷4=24") == 24
    assert same_way("3+4=7, 7^2=49", "(4+3)²")


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        ("3+4=7, 7^2=14", "wrong_result", "14"),
        ("3+4=8, 8^2=64", "wrong_result", "64"),
        ("3+4=8, 8^2=49", "wrong_result", "8"),
        ("3+4=7, 2*3=6", "syntax", "7"),
        ("3+4=7, 7*7=49", "wrong_dice", "7"),
        ("3+4=7, 7*2=14, 14*3=42", "wrong_dice", "3"),
        ("3+4=7=7", "syntax", "7"),
        ("3+4==7", "syntax", ""),
        ("9=2+3+4=9", "syntax", "9"),
        ("3+4=7^2", "syntax", "7^2"),
        ("3+4=7, 7*", "syntax", ""),
        ("3+4=7, 7*0.5=3.5", "syntax", "0.5"),
    ],
)
def test_a_refusal_points_into_the_steps(text, code, place):
    error = refusal(check, text, [2, 3, 4])
    assert (error.code, text[slice(*error.span)]) == (code, place)


def test_steps_are_read_alike_whether_they_are_right_or_wrong():
    assert read("3+4=99, 99^2=1") == "(3 + 4)^{2} = 1"


def test_the_coach_corrects_the_step_that_is_wrong():
    assert find_slip("3+4=7, 7^2=14").kind == "power_as_product"
    verdict = settle(Hand((2, 3, 4)), "12", "3^2=6, 6+4", ())
    assert (verdict.right, verdict.equation.typeset, verdict.stated) == (False, "3^{2}", "6")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("４ー３＋２", 3),
        ("４・２＋３", 5),
        ("「３＋４」＾２", 49),
        ("(3+4)^^2", 49),
        ("(٣+٤)^٢", 49),
    ],
)
def test_signs_from_other_keyboards(text, value):
    assert check(text, [2, 3, 4]) == value


@pytest.mark.parametrize("result", ["1 726", "1\u202f726", "1'726", "1’726", "١٬٧٢٦", "1,726"])
def test_a_result_may_have_its_thousands_grouped(result):
    assert parse_call(result).text == "1726"
    assert check(f"12^3-2={result}", [2, 3, 12]) == 1726


@pytest.mark.parametrize(
    ("text", "value"),
    [("1 726,125", "1726.125"), ("2 345/1000", "2.345"), ("1 726 1/2", "1726.5")],
)
def test_groups_beside_decimals_and_fractions(text, value):
    assert parse_call(text).value == Fraction(value)


@seeded(200)
@given(st.lists(st.sampled_from([*"2377+-*/^()===,; ²½", "1.5", "-2"]), max_size=16).map("".join))
def test_any_steps_give_a_value_or_a_refusal_with_its_place(text):
    for tried in (text, f"3+4={text}", f"3+4=7, {text}"):
        try:
            assert isinstance(evaluate(tried), Fraction)
        except DiceMathError as error:
            assert 0 <= error.span[0] <= error.span[1] <= len(tried)
        slip = find_slip(tried)
        assert slip is None or slip.advice
