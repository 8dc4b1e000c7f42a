"""The tree of an equation, and how it is written down."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from dicemath.words.errors import Span

OPERATIONS = "+-*/^"
"""Every operation, easiest first."""

SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷", "^": "^"}
BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}


@dataclass(frozen=True, slots=True)
class Number:
    """One die, unless it is `free`. `span` is its place in the text, if it came from one."""

    face: int
    span: Span | None = field(default=None, compare=False, repr=False)
    free: bool = field(default=False, repr=False)  # it is part of a power that spends no die


@dataclass(frozen=True, slots=True)
class Operation:
    """`left op right`, where `op` is one of OPERATIONS. `span` takes in both sides."""

    op: str
    left: "Expression"
    right: "Expression"
    span: Span | None = field(default=None, compare=False, repr=False)
    sign_span: Span | None = field(default=None, compare=False, repr=False)


Expression = Number | Operation


def numbers(expression: Expression) -> Iterator[Number]:
    """The dice, from left to right."""
    if isinstance(expression, Operation):
        yield from numbers(expression.left)
        yield from numbers(expression.right)
    elif not expression.free:
        yield expression


def operations(expression: Expression) -> Iterator[Operation]:
    """The operations, in the order in which they are worked out."""
    if isinstance(expression, Operation) and not is_free_fraction(expression):
        yield from operations(expression.left)
        yield from operations(expression.right)
        yield expression


def binding(expression: Expression) -> int:
    """How tightly the expression holds together: a sum least, a die most."""
    return BINDING[expression.op] if isinstance(expression, Operation) else 4


def plain(expression: Expression) -> str:
    """In ASCII, such as `2^(2 * 3) - 1`."""
    if isinstance(expression, Number):
        return str(expression.face)
    if is_free_fraction(expression):
        return typeset(expression)
    left, right = _bracket(expression, plain(expression.left), plain(expression.right))
    return f"{left}^{right}" if expression.op == "^" else f"{left} {expression.op} {right}"


def typeset(expression: Expression) -> str:
    """As logs store it and pages draw it, such as `2^{2 × 3} − 1`."""
    if isinstance(expression, Number):
        return str(expression.face)
    bare = typeset(expression.right)
    if is_free_fraction(expression):
        return f"{typeset(expression.left)}/{bare}"
    left, right = _bracket(expression, typeset(expression.left), bare)
    return (
        f"{left}^{{{bare}}}" if expression.op == "^" else f"{left} {SIGNS[expression.op]} {right}"
    )


def is_free_fraction(part: Expression) -> bool:
    """The ½ of a root is a number as it stands, and no step."""
    return isinstance(part, Operation) and isinstance(part.left, Number) and part.left.free


def _bracket(operation: Operation, left: str, right: str) -> tuple[str, str]:
    """Add the brackets without which the two sides would read back as another tree."""
    own = BINDING[operation.op]
    groups_right = operation.op == "^"
    return (
        f"({left})" if binding(operation.left) < own + groups_right else left,
        f"({right})" if binding(operation.right) <= own - groups_right else right,
    )
