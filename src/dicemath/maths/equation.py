"""An expression that keeps the rules of arithmetic, with its value and its working."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Protocol

from dicemath.maths import expression as tree
from dicemath.maths import mistakes
from dicemath.maths.arithmetic import APPLY, LIMIT, Ratio, fault
from dicemath.maths.expression import BINDING, SIGNS, Expression, Number, Operation
from dicemath.maths.parser import parse
from dicemath.maths.show import show_number
from dicemath.maths.ways import way
from dicemath.words.errors import DiceMathError


@dataclass(frozen=True, slots=True)
class Step:
    """One line of working: `left op right = value`."""

    op: str
    left: Fraction
    right: Fraction
    value: Fraction
    # Its exponent is then shown as it must be written: 1/2, and not 0.5.
    is_free_root: bool = field(default=False, kw_only=True)

    @property
    def question(self) -> str:
        """The typeset step without its answer, such as `7^{2}`."""
        if self.op == "^":
            exponent = self.right if self.is_free_root else show_number(self.right)
            return f"{_operand(self.left)}^{{{exponent}}}"
        return f"{_operand(self.left)} {SIGNS[self.op]} {_operand(self.right)}"

    @property
    def typeset(self) -> str:
        return f"{self.question} = {show_number(self.value)}"


@dataclass(frozen=True, repr=False)
class Equation:
    """`str()` gives it in ASCII. Build one from a tree with `Equation.of`."""

    expression: Expression
    value: Fraction

    @classmethod
    def of(cls, expression: Expression) -> "Equation":
        return cls(expression, value_of(expression))

    @property
    def dice(self) -> tuple[int, ...]:
        """The faces that it spends, from left to right."""
        return tuple(number.face for number in tree.numbers(self.expression))

    @cached_property
    def way(self) -> str:
        """A key that two equations share exactly when they are the same way."""
        return way(self.expression)

    @cached_property
    def typeset(self) -> str:
        """Spaced, with × ÷ −, and each exponent as `^{...}`."""
        return tree.typeset(_ungrouped(self.expression))

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The working, one step for each of `operations(self.expression)`."""
        return tuple(
            Step(
                step.op,
                value_of(step.left),
                value_of(step.right),
                value_of(step),
                is_free_root=tree.is_free_fraction(step.right),
            )
            for step in tree.operations(self.expression)
        )

    @property
    def goes_below_zero(self) -> bool:
        """At any step. The first to do so is always a subtraction."""
        steps = tree.operations(self.expression)
        return any(step.op == "-" and _ratio(step)[0] < 0 for step in steps)

    def __str__(self) -> str:
        return self._plain

    @cached_property
    def _plain(self) -> str:
        return tree.plain(_ungrouped(self.expression))

    def __repr__(self) -> str:
        return f"<Equation {self} = {self.value}>"


class Valued(Protocol):
    """An `Equation`, or one as a log keeps it."""

    @property
    def typeset(self) -> str: ...

    @property
    def value(self) -> Fraction: ...


def equation_in(text: str, dice: Sequence[int] = (), free_powers: bool = False) -> Equation:
    """Without judging it: for text that has been judged, or that we wrote."""
    return _equation_in(text, tuple(dice), free_powers)


@lru_cache(maxsize=16)  # a record reads each answer several times running
def _equation_in(text: str, dice: tuple[int, ...], free_powers: bool) -> Equation:
    return Equation.of(parse(text, dice, free_powers).expression)


def with_result(equation: Valued) -> str:
    """Typeset, such as `(3 + 4)^{2} = 49`."""
    return f"{equation.typeset} = {show_number(equation.value)}"


def value_of(expression: Expression) -> Fraction:
    """The exact value, or a refusal of the first step that fails."""
    return Fraction(*_ratio(expression))


def _ratio(expression: Expression) -> Ratio:
    if isinstance(expression, Number):
        if expression.face > LIMIT:
            raise DiceMathError("too_big", mistakes.NUMBER_TOO_BIG(), expression.span)
        return expression.face, 1
    left, right = _ratio(expression.left), _ratio(expression.right)
    result = APPLY[expression.op](left, right)
    if result is None:
        raise DiceMathError(*fault(expression.op, left, right), expression.span)
    return result


def _ungrouped(expression: Expression) -> Expression:
    """Drop the brackets of 2 + (3 − 4) and 2 × (6 ÷ 3), unless a step would then be too big."""
    if isinstance(expression, Number):
        return expression
    op, left, right = expression.op, _ungrouped(expression.left), _ungrouped(expression.right)
    if op in "+*" and isinstance(right, Operation) and BINDING[right.op] == BINDING[op]:
        regrouped = Operation(right.op, Operation(op, left, right.left), right.right)
        try:
            _ratio(regrouped)
        except DiceMathError:
            return Operation(op, left, right)
        return _ungrouped(regrouped)
    if left is expression.left and right is expression.right:
        return expression
    return Operation(op, left, right)


def _operand(value: Fraction) -> str:
    text = show_number(value)
    return f"({text})" if value < 0 or "/" in text else text
