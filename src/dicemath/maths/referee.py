"""Is this equation allowed? No message here gives away what it makes."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicemath.maths import mistakes
from dicemath.maths.calls import Call
from dicemath.maths.equation import Equation, value_of
from dicemath.maths.expression import OPERATIONS, SIGNS, Expression, numbers, operations, typeset
from dicemath.maths.parser import Reading, parse
from dicemath.maths.rules import Rules, checked_roll
from dicemath.words import DiceMathError, Message
from dicemath.words.lists import all_of


@dataclass(frozen=True, slots=True)
class Answer:
    equation: Equation
    stated: Call | None
    """The result written beside an `=`. The equation does make it."""


def judge(text: str, dice: Sequence[int], rules: Rules | str = OPERATIONS) -> Answer:
    """Accept an equation for these dice, or refuse it for the first rule that it breaks."""
    dice, rules = checked_roll(dice, rules)
    reading = parse(text, dice, rules.free_powers)
    ops = rules.ops.rstrip("^") + "^" if rules.free_powers else rules.ops
    _check_dice(reading.expression, dice, rules)
    _check_operations(reading.expression, ops)
    if rules.whole:
        _check_whole(reading.expression)
    return Answer(proved(reading), reading.stated)


def read(text: str, dice: Sequence[int] = ()) -> str:
    """How the text was read, typeset. It is never worked out."""
    reading = parse(text, dice)
    shown = typeset(reading.expression)
    return f"{shown} = {reading.stated.text}" if reading.stated else shown


def proved(reading: Reading) -> Equation:
    """Work the equation out, and hold it to every result that it states."""
    equation = Equation.of(reading.expression)
    if (wrong := misstated(reading)) and wrong.stated:
        message = mistakes.WRONG_RESULT(result=wrong.stated.text)
        raise DiceMathError("wrong_result", message, wrong.stated_span)
    return equation


def misstated(reading: Reading) -> Reading | None:
    """The equation if its result is wrong, or else the first step whose result is.

    In that order, a player who has the last result wrong learns nothing about their steps.
    """
    for part in (reading, *reading.earlier):
        if part.stated and not part.stated.matches(value_of(part.expression)):
            return part
    return None


def at_fault(text: str, dice: Sequence[int] = (), free_powers: bool = False) -> Reading:
    """What there is to correct in an answer: the step that is misstated, or else all of it."""
    reading = parse(text, dice, free_powers)
    return misstated(reading) or reading


def _check_dice(expression: Expression, dice: Sequence[int], rules: Rules) -> None:
    unspent = list(dice)
    for number in sorted(numbers(expression), key=lambda number: number.span or ()):
        if number.face not in unspent:
            raise DiceMathError("wrong_dice", _not_on_the_dice(number.face, dice), number.span)
        unspent.remove(number.face)
    if rules.use == "all" and unspent:
        message = mistakes.DICE_UNUSED(dice=all_of(unspent))
        raise DiceMathError("wrong_dice", message, expression.span)
    if len(dice) - len(unspent) not in rules.sizes(len(dice)):
        raise DiceMathError("wrong_dice", mistakes.TOO_FEW_DICE(), expression.span)


def _not_on_the_dice(face: int, dice: Sequence[int]) -> Message:
    # As text, since a typed number may be longer than a JSON reader's integers.
    if face in dice:
        return mistakes.DIE_REUSED(face=str(face))
    return mistakes.NO_SUCH_DIE(face=str(face), dice=all_of(dice))


def _check_operations(expression: Expression, ops: str) -> None:
    if barred := [step for step in operations(expression) if step.op not in ops]:
        first = min(barred, key=lambda step: step.sign_span or ())
        allowed = all_of(mistakes.POWERS_ALLOWED() if op == "^" else SIGNS[op] for op in ops)
        message = mistakes.NOT_ALLOWED[first.op](allowed=allowed)
        raise DiceMathError("operation_not_allowed", message, first.sign_span)


def _check_whole(expression: Expression) -> None:
    for step in operations(expression):
        if (value := value_of(step)) <= 0 or value.denominator > 1:
            raise DiceMathError("not_whole", mistakes.NOT_WHOLE(), step.span)
