import pickle
from fractions import Fraction

import pytest
from hypothesis import given

from dicemath import DiceMathError, Equation
from dicemath.maths.expression import plain, typeset
from dicemath.maths.parser import parse
from dicemath.maths.referee import judge
from dicemath.maths.show import raised, unraised
from tests.maths.examples import seeded, trees


def equation(text):
    return Equation.of(parse(text).expression)


@pytest.mark.parametrize(
    ("text", "ascii_form", "typeset_form", "raised_form"),
    [
        ("((3+4))²", "(3 + 4)^2", "(3 + 4)^{2}", "(3 + 4)²"),
        ("2^(2x3)-1", "2^(2 * 3) - 1", "2^{2 × 3} − 1", "2²ˣ³ − 1"),
        ("2^(3^2)", "2^3^2", "2^{3^{2}}", "2^(3²)"),
        ("(2^3)^2", "(2^3)^2", "(2^{3})^{2}", "(2³)²"),
        ("4^(3/2)", "4^(3 / 2)", "4^{3 ÷ 2}", "4^(3 ÷ 2)"),
        ("4+(3-(2+1))", "4 + 3 - (2 + 1)", "4 + 3 − (2 + 1)", "4 + 3 − (2 + 1)"),
        ("4*(6/(3*2))", "4 * 6 / (3 * 2)", "4 × 6 ÷ (3 × 2)", "4 × 6 ÷ (3 × 2)"),
    ],
)
def test_the_three_written_forms(text, ascii_form, typeset_form, raised_form):
    made = equation(text)
    assert (str(made), made.typeset, raised(made.typeset)) == (
        ascii_form,
        typeset_form,
        raised_form,
    )
    assert unraised(made.typeset).replace("^(3^2)", "^3^2") == ascii_form


def test_brackets_stay_where_they_keep_a_step_within_the_limit():
    assert str(equation("1000^6*(2/4)")) == "1000^6 * (2 / 4)"
    assert str(equation("1000^5*(2/4)")) == "1000^5 * 2 / 4"


def test_the_working_follows_the_players_own_grouping():
    steps = equation("2*((1-3)^3/(3-8/3))").steps
    assert [step.typeset for step in steps] == [
        "1 − 3 = −2",
        "(−2)^{3} = −8",
        "8 ÷ 3 = 2 2/3",
        "3 − (2 2/3) = 1/3",
        "(−8) ÷ (1/3) = −24",
        "2 × (−24) = −48",
    ]


def test_an_equation_crosses_between_processes():
    made = equation("3^4/2")
    copy = pickle.loads(pickle.dumps(made))
    assert (copy, copy.dice, copy.value) == (made, (3, 4, 2), Fraction(81, 2))


@seeded(300)
@given(trees())
def test_printing_and_reading_back_keeps_the_equation(tree):
    for text in (plain(tree), typeset(tree), raised(typeset(tree)), unraised(typeset(tree))):
        assert parse(text).expression == tree
    try:
        made = Equation.of(tree)
    except DiceMathError:
        return
    for text in (str(made), made.typeset):
        again = judge(text, made.dice).equation
        assert (again.value, again.way, again.dice) == (made.value, made.way, made.dice)
