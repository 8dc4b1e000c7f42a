import pickle
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicemath import DiceMathError, check, evaluate
from dicemath.maths.referee import judge, read
from tests.maths.examples import EXPRESSIONS, refusal, seeded

CODES = {case["code"] for case in EXPRESSIONS if "code" in case}
PIECES = [*"2340+-*/^()[]{}=.,x×÷−²³⁻⁽⁾½ !", "**", "1,000", "99", "\n", "\ufeff", "（"]


@pytest.mark.parametrize("case", EXPRESSIONS, ids=lambda case: ascii(case["text"][:30]))
def test_every_case(case):
    arguments = case["text"], case["dice"], case.get("ops", "+-*/^"), case.get("use", "all")
    if "value" in case:
        assert check(*arguments) == Fraction(case["value"])
    else:
        error = refusal(check, *arguments)
        assert error.code == case["code"]
        assert 0 <= error.span[0] <= error.span[1] <= len(case["text"])


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("2²⁺³", "2^{2 + 3}"),
        ("2²ˣ³", "2^{2 × 3}"),
        ("2^3²", "2^{3^{2}}"),
        ("2^{2 × 3} − 1", "2^{2 × 3} − 1"),
        ("2³(4)", "2^{3} × 4"),
        ("2(3+4)²", "2 × (3 + 4)^{2}"),
        ("6/2*3(4)", "6 ÷ 2 × 3 × 4"),
        ("٣+٤", "3 + 4"),
        ("3✖️4➗2", "3 × 4 ÷ 2"),
        ("\u200e3\u00a0+\u20094", "3 + 4"),
        ("1,000-2", "1000 − 2"),
        ("=3+4", "3 + 4"),
        ("-2-3+4", "4 − 2 − 3"),
        ("-(2+3)+4", "4 − (2 + 3)"),
        ("(-2+3)*4", "(3 − 2) × 4"),
        ("4^(-2+3)", "4^{3 − 2}"),
        ("-1 = 2-3", "2 − 3 = −1"),
        ("2 = 4/2", "4 ÷ 2 = 2"),
        ("-1/2 = 3/6", "3 ÷ 6 = −1/2"),
        ("40½ = 3^4/2", "3^{4} ÷ 2 = 40 1/2"),
        ("6^6^6 = 1", "6^{6^{6}} = 1"),
        ("3/(2-2)", "3 ÷ (2 − 2)"),
    ],
)
def test_reading_shows_the_form_and_never_a_value(text, reading):
    assert read(text) == reading


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        ("(3+4]^2", "syntax", "]"),
        ("3+4)^2", "syntax", ")"),
        ("2*(3+4", "syntax", "("),
        ("2+3+", "syntax", ""),
        ("2+3+()", "syntax", ")"),
        ("2.5*3*4", "syntax", "2.5"),
        ("2,3+4", "syntax", "2,3"),
        ("½*3*4", "syntax", "½"),
        ("₂+3+4", "syntax", "₂"),
        ("sqrt(4)+2+3", "syntax", "sqrt"),
        ("2²3", "syntax", "3"),
        ("2⁽³+4)", "syntax", "⁽"),
        ("2+3 = 4+1", "syntax", "4+1"),
        ("2+3+4 = 1/0", "syntax", "1/0"),
        ("4/(2)(3)", "ambiguous", "("),
        ("4/2²(3)", "ambiguous", "("),
        ("2²^3", "ambiguous", "^"),
        ("(2+3) 4", "ambiguous", "4"),
        ("(-2)+3+4", "negation", "-"),
        ("3+-2+4", "negation", "-"),
        ("4⁻²+3", "negation", "⁻"),
        ("-(2+3+4)", "negation", "-"),
        ("\ufeff２＋３＋７", "wrong_dice", "７"),
        ("(2+3)⁵", "wrong_dice", "⁵"),
        ("2^(3^4)", "too_big", "2^(3^4)"),
        ("2+3+4 =  10 ", "wrong_result", "10"),
    ],
)
def test_a_refusal_points_at_its_place(text, code, place):
    error = refusal(check, text, [2, 3, 4])
    assert (error.code, text[slice(*error.span)]) == (code, place)


@pytest.mark.parametrize(
    ("text", "ops", "code"),
    [
        ("!" * 201, "+", "too_long"),
        ("(3+4)2+", "+", "syntax"),
        ("3*-2+(4)2", "+", "ambiguous"),
        ("3*-9", "+", "negation"),
        ("9/0", "+", "wrong_dice"),
        ("6/0+6^6^6", "+", "operation_not_allowed"),
        ("6/0+6^6^6 = 1", "+/^", "undefined"),
        ("6^6^6+6/0 = 1", "+/^", "too_big"),
    ],
)
def test_the_first_rule_broken_wins(text, ops, code):
    assert refusal(check, text, [0, 6, 6, 6, 6], ops).code == code


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("1000^6", 10**18),
        ("1000^6+1", "too_big"),
        ("0-1000^6", -(10**18)),
        ("0-1000^6-1", "too_big"),
        ("1/1000^6", Fraction(1, 10**18)),
        ("1/1000^6/2", "too_big"),
        ("2^59", 2**59),
        ("2^60", "too_big"),
        ("1000000000000000001*0", "too_big"),
        ("1^(9^18)", 1),
        ("(1-2)^(9^18)", -1),
        ("0^(1/9^18)", 0),
        ("1^(1/9^18)", 1),
        ("2^(1/9^18)", "not_exact"),
        ("(8/27)^(0-2/3)", Fraction(9, 4)),
        ("(1-3)^(1-4)", Fraction(-1, 8)),
        ("(999999999^2)^(1/2)", 999999999),
        ("(999999999^2+1)^(1/2)", "not_exact"),
        ("(0-8)^(1/3)", "not_exact"),
        ("2^(999/2)", "not_exact"),
        ("4^(999/2)", "too_big"),
        ("0^(0-1/2)", "undefined"),
    ],
)
def test_steps_at_the_edge_of_the_rules(text, outcome):
    assert (refusal(evaluate, text).code if outcome in CODES else evaluate(text)) == outcome


def test_the_dice_settle_which_side_is_the_equation():
    for text in ("1/2 = 3/6", "3/6 = 1/2"):
        answer = judge(text, [3, 6])
        assert (str(answer.equation), answer.stated.text) == ("3 / 6", "1/2")


@pytest.mark.parametrize("text", ["4^2*3 = 49", "(4+3)^(4*9)", "7^(3/2)", "(5+6)/(3-3)"])
def test_no_refusal_gives_away_a_value(text):
    assert set(re.findall(r"\d+", refusal(evaluate, text).message)) <= set(re.findall(r"\d+", text))


@pytest.mark.parametrize(
    "arguments",
    [
        (None, [2, 3]),
        (b"2+3", [2, 3]),
        ("2+3", "23"),
        ("2+3", 5),
        ("2+3", [2]),
        ("2+3", [2] * 7),
        ("2+3", [2, 3.0]),
        ("2+1", [2, True]),
        ("2+3", [2, -3]),
        ("2+3", [2, 1001]),
        ("2+3", [2, 3], ""),
        ("2+3", [2, 3], "+%-"),
        ("2+3", [2, 3], None),
        ("2+3", [2, 3], "+", "most"),
    ],
)
def test_bad_arguments(arguments):
    assert refusal(check, *arguments).code == "bad_input"


@pytest.mark.parametrize(
    "text", ["(" * 200, "(" * 99 + "2" + ")" * 99, "2^" * 99 + "2", "-" * 199 + "2", "9" * 200]
)
def test_the_deepest_texts_are_refused_like_any_other(text):
    assert refusal(check, text, [2, 3]).code in CODES


@seeded(600)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_value_or_a_typed_refusal(text):
    try:
        assert isinstance(evaluate(text), Fraction)
    except DiceMathError as error:
        assert error.code in CODES
        assert error.message.endswith(".")
        assert 0 <= error.span[0] <= error.span[1] <= len(text)


def test_a_refusal_crosses_between_processes():
    error = refusal(evaluate, "2+")
    copy = pickle.loads(pickle.dumps(error))
    assert (copy.code, str(copy), copy.span) == ("syntax", error.message, (2, 2))
