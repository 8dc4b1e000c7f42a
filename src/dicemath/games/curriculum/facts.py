"""The facts that are worth knowing by heart, and how they bear on each other."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from dicemath.maths.equation import Step
from dicemath.maths.expression import SIGNS

TABLES = range(2, 13)

# From the quickest to the slowest, as 232 children answered them in Flurrish's 2013 study at
# Caddington Village School, which the Guardian's Datablog published.
_TIMES_BY_SPEED = """
    1*1 1*5 5*1 1*4 9*1 6*1 1*8 8*1 1*9 4*1 7*1 10*8 3*1 1*7 1*3 8*10 1*6 2*1 5*10 10*4 6*10 1*2
    2*2 10*1 10*5 7*10 10*9 10*7 4*10 2*10 1*10 10*3 3*3 10*6 3*10 9*10 11*1 10*2 11*5 1*11 2*4
    10*10 11*7 2*3 3*2 12*1 11*6 4*2 2*5 5*2 11*8 1*12 5*5 11*2 6*11 9*11 2*11 2*7 3*5 8*11 2*6
    11*4 4*11 6*2 7*2 5*11 11*9 3*11 11*3 2*9 5*3 4*5 2*8 5*4 7*11 9*2 8*2 4*4 10*12 3*4 4*3 2*12
    6*5 9*9 5*9 6*6 11*10 12*2 5*6 7*7 8*5 5*7 3*7 12*10 5*8 9*5 10*11 7*3 11*11 7*5 3*6 8*8 6*3
    4*7 8*3 12*12 3*9 7*6 4*9 6*7 5*12 8*7 9*3 6*4 9*7 7*4 12*5 3*12 9*6 6*9 7*8 4*6 3*8 7*9 12*3
    9*4 8*9 4*12 9*8 12*11 12*4 8*6 11*12 4*8 8*4 9*12 6*12 6*8 12*6 7*12 8*12 12*7 12*8 12*9
""".split()  # noqa: SIM905 - as a list, it would take 144 lines


class Fact(NamedTuple):
    left: int
    op: str
    right: int

    @property
    @cache  # noqa: B019 - there are few facts, and every look-up needs this
    def name(self) -> str:
        """Such as `7*8`. Logs and records keep this."""
        return f"{self.left}{self.op}{self.right}"

    @property
    def answer(self) -> int:
        a, b = self.left, self.right
        if self.op in "+-":
            return a + b if self.op == "+" else a - b
        return a * b if self.op == "*" else a // b if self.op == "/" else int(a**b)

    @property
    def question(self) -> str:
        """Typeset, such as `7 × 8` or `7^{2}`."""
        a, op, b = self
        return f"{a}^{{{b}}}" if op == "^" else f"{a} {SIGNS[op]} {b}"

    @property
    def typeset(self) -> str:
        return f"{self.question} = {self.answer}"

    @property
    def parts(self) -> tuple[int, int]:
        """The two numbers that are added or multiplied: 56 ÷ 7 has 7 and 8."""
        return (self.right, self.answer) if self.op in "-/" else (self.left, self.right)

    @property
    @cache  # noqa: B019
    def turned(self) -> "Fact | None":
        """8 × 7 for 7 × 8; and 7² for 7 × 7, which is the same fact too."""
        a, op, b = self
        if op in "+*" and a != b:
            return Fact(b, op, a)
        other = Fact(a, "^", 2) if op == "*" else Fact(a, "*", a) if (op, b) == ("^", 2) else None
        return other if other and other.name in FACTS else None

    @property
    def undone(self) -> "Fact":
        """56 ÷ 7 for 7 × 8, and 7 × 8 for 56 ÷ 7. A power has none."""
        op = {"+": "-", "-": "+", "*": "/", "/": "*"}[self.op]
        return Fact(self.answer, op, self.left) if op in "-/" else Fact(self.right, op, self.answer)

    @property
    @cache  # noqa: B019
    def inverses(self) -> tuple["Fact", ...]:
        """56 ÷ 7 and 56 ÷ 8 for 7 × 8, and the other way about."""
        if self.op == "^":
            return ()
        (a, b), (whole, op, _) = self.parts, self.undone
        if op in "+*":
            return tuple(dict.fromkeys((Fact(a, op, b), Fact(b, op, a))))
        return tuple(dict.fromkeys((Fact(whole, op, a), Fact(whole, op, b))))


class FactQuestion(NamedTuple):
    """Its answer is always the fact's."""

    fact: Fact
    missing: bool = False  # 56 ÷ 7 is asked as 7 × ? = 56, and 15 − 7 as 7 + ? = 15

    @property
    def typeset(self) -> str:
        """With a `?` for the answer."""
        if not self.missing:
            return f"{self.fact.question} = ?"
        return f"{self.fact.right} {SIGNS[self.fact.undone.op]} ? = {self.fact.left}"


# Each kind of fact is in order, the easiest first.
TIMES = tuple(Fact(int(a), "*", int(b)) for a, b in (name.split("*") for name in _TIMES_BY_SPEED))
DIVIDING = tuple(Fact(fact.answer, "/", fact.left) for fact in TIMES)
ADDING = tuple(
    sorted(
        (Fact(a, "+", b) for a in range(1, 11) for b in range(1, 11)),
        key=lambda fact: (fact.answer > 10, min(fact.parts), fact.answer),
    )
)
TAKING_AWAY = tuple(Fact(fact.answer, "-", fact.left) for fact in ADDING)
POWERS = tuple(Fact(base, "^", exponent) for exponent in (2, 3) for base in TABLES)

_KINDS = (ADDING, TAKING_AWAY, TIMES, DIVIDING, POWERS)
FACTS = {fact.name: fact for kind in _KINDS for fact in kind}
HARDNESS = {fact: place / (len(kind) - 1) for kind in _KINDS for place, fact in enumerate(kind)}
"""From 0 to 1, among the facts of its kind."""


def of_tables(tables: Collection[int]) -> list[Fact]:
    """Their times facts, either way round. Times 1 needs no practice."""
    return [fact for fact in TIMES if 1 not in fact.parts and not {*tables}.isdisjoint(fact.parts)]


def fact_in(step: Step) -> Fact | None:
    is_whole = step.left.denominator == step.right.denominator == 1
    return FACTS.get(f"{step.left}{step.op}{step.right}") if is_whole else None
