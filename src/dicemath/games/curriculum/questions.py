"""A quick question, such as 7 × ▢ = 56, and an answer to it. Runs and races share these."""

from fractions import Fraction
from math import inf
from typing import Annotated, Literal, Self

from pydantic import Field

from dicemath.games.curriculum.facts import FACTS, Fact
from dicemath.games.forms.models import FrozenModel
from dicemath.maths.equation import Step
from dicemath.maths.expression import BINDING, SIGNS

Blank = Literal["left", "right", "result"]
Sign = Literal["+", "-", "*", "/", "^"]

MOST_FURTHER_STEPS = 2
LONGEST = 600_000  # milliseconds: whoever took longer had walked away
_UNDONE_BY = {"+": "-", "*": "/"}


def worked_out(left: Fraction, op: str, right: int) -> Fraction:
    if op in "+-":
        return left + right if op == "+" else left - right
    return left * right if op == "*" else left / right if op == "/" else left**right


class Question(FrozenModel):
    left: int
    op: Literal["+", "-", "*", "/", "^", "count"]  # to count is to say how many spots `left` is
    right: int = 0
    # Each works on the value so far: (3 − 8) × 4 + 50. Only the last need be whole and above 0.
    then: Annotated[tuple[tuple[Sign, int], ...], Field(max_length=MOST_FURTHER_STEPS)] = ()
    blank: Blank = "result"
    picture: bool = False  # it is shown with the question, and not only after a wrong answer
    choices: tuple[int, ...] = ()  # in place of the keypad
    # The parts of the fact that help starts from. One is a part of this one: (7, 7) for 7 × 8.
    way_in: tuple[int, int] | None = None

    @classmethod
    def of(cls, fact: Fact, **more: object) -> Self:
        return cls.model_validate({**fact._asdict(), **more})

    @property
    def steps(self) -> list[Step]:
        steps, value = [], Fraction(self.left)
        for op, number in ((self.op, self.right), *self.then):
            steps.append(Step(op, value, Fraction(number), value := worked_out(value, op, number)))
        return steps

    @property
    def result(self) -> int:
        if self.then:
            return int(self.steps[-1].value)
        return self.left if self.op == "count" else Fact(self.left, self.op, self.right).answer

    @property
    def answer(self) -> int:
        return {"left": self.left, "right": self.right, "result": self.result}[self.blank]

    @property
    def fact(self) -> Fact | None:
        """What it takes to answer it, if the record keeps that: 56 ÷ 7 for 7 × ▢ = 56."""
        left, op, right = self.left, self.op, self.right
        if self.then:
            return None
        if self.blank == "result":
            needed = Fact(left, op, right)
        elif op in _UNDONE_BY:
            needed = Fact(self.result, _UNDONE_BY[op], right if self.blank == "left" else left)
        elif op in "-/" and self.blank == "right":
            needed = Fact(left, op, self.result)
        elif op in "-/":
            needed = Fact(right, "+" if op == "-" else "*", self.result)
        else:
            return None
        return FACTS.get(needed.name)

    def typeset(self, filled: int | str) -> str:
        """With this in its blank."""
        numbers = {"left": self.left, "right": self.right, "result": self.result}
        left, right, result = (numbers | {self.blank: filled}).values()
        if self.op == "count":
            return f"{left} = {result}"
        made, holds = str(left), inf
        for op, number in ((self.op, right), *self.then):
            made = f"({made})" if holds < BINDING[op] + (op == "^") else made
            made += f"^{{{number}}}" if op == "^" else f" {SIGNS[op]} {number}"
            holds = BINDING[op]
        return f"{made} = {result}"


class Given(FrozenModel):
    """An answer, as the device timed it. So the network's delay is no part of it."""

    place: Annotated[int, Field(ge=0)]  # of its question, among those dealt
    number: Annotated[int, Field(ge=0, le=99_999)] | None  # None if they gave none
    ms: Annotated[int, Field(ge=0, le=LONGEST)]
