"""Powers that spend no die, such as the ² of 3² + 4 + 5. Only a die may carry one."""

import re
from dataclasses import replace
from fractions import Fraction

from dicemath.maths import mistakes
from dicemath.maths.expression import Expression, Number, Operation
from dicemath.maths.keyboard import fold
from dicemath.words import DiceMathError

HIGHEST = 6
POWERS = tuple(sorted({Fraction(n, d) for d in (2, 3) for n in range(HIGHEST * d + 1)}))
"""The one range of the referee and the solver: 0 to 6, in wholes, halves and thirds."""

_OTHER_ROOT = re.compile(r"[√∛]|sqrt|\^[ ({]*([0-9]*[.,]5|[½⅓⅔])", re.IGNORECASE)


def refuse_other_roots(text: str) -> None:
    """√4, 4^0.5 and 4^½ mean something that is allowed, so say how to write it."""
    if root := _OTHER_ROOT.search(fold(text)):
        raise DiceMathError("syntax", mistakes.ROOT_AS_POWER(), root.span())


def freed(expression: Expression) -> Expression:
    """With each exponent marked as spending no die; or a refusal of one that may not be free."""
    if isinstance(expression, Number):
        return expression
    if expression.op != "^":
        return replace(expression, left=freed(expression.left), right=freed(expression.right))
    if not isinstance(expression.left, Number):
        raise DiceMathError("operation_not_allowed", mistakes.POWER_OF_GROUP(), expression.span)
    power = _written_in(expression.right)
    if power is None or power not in POWERS:
        message = mistakes.POWER_OUT_OF_RANGE(highest=HIGHEST)
        raise DiceMathError("operation_not_allowed", message, expression.right.span)
    return replace(expression, right=exponent(power))


def exponent(power: Fraction) -> Expression:
    top, bottom = (Number(part, free=True) for part in power.as_integer_ratio())
    return top if power.denominator == 1 else Operation("/", top, bottom)


def _written_in(exponent: Expression) -> Fraction | None:
    """A number or a fraction. A sum would do arithmetic with numbers that are on no die."""
    match exponent:
        case Number(face=whole):
            return Fraction(whole)
        case Operation(op="/", left=Number(face=top), right=Number(face=bottom)) if bottom:
            return Fraction(top, bottom)
    return None
