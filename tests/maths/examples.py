"""The cases in tests/cases/, and random trees."""

import json
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st

from dicemath import DiceMathError
from dicemath.maths.expression import OPERATIONS, Number, Operation


def _load(name):
    return json.loads((Path(__file__).parents[1] / "cases" / name).read_text(encoding="utf-8"))


EXPRESSIONS = _load("expressions.json")["cases"]
WAYS = _load("ways.json")


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def refusal(function, *arguments, **named):
    with pytest.raises(DiceMathError) as raised:
        function(*arguments, **named)
    return raised.value


@st.composite
def trees(draw, size=None):
    size = size or draw(st.integers(2, 6))
    if size == 1:
        return Number(draw(st.sampled_from([2, 3, 1, 4, 6, 0, 12, 1000])))
    left = draw(st.integers(1, size - 1))
    return Operation(draw(st.sampled_from(OPERATIONS)), draw(trees(left)), draw(trees(size - left)))
