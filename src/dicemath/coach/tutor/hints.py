"""Hints in steps, each giving a little more. All are typeset, with exponents as `^{...}`."""

from collections.abc import Sequence

from dicemath.coach.tutor.exponents import power_forms
from dicemath.coach.tutor.slips import spelt_out
from dicemath.games.practice import phrases
from dicemath.maths.equation import Equation, Step, with_result
from dicemath.maths.expression import OPERATIONS, SIGNS, Operation, numbers
from dicemath.maths.show import show_number
from dicemath.solver.difficulty import difficulty
from dicemath.words import Message

Hints = tuple[Message, ...]


def teaching_way(ways: Sequence[Equation]) -> Equation:
    """The easiest; but one that sees the target as a power wins, since that is the trick.

    Where powers play no part, one without brackets wins: the keypad may have none.
    """
    if not any("^" in way.typeset for way in ways):
        ways = [way for way in ways if "(" not in way.typeset] or ways
    return min(
        ways, key=lambda way: (not all(map(_is_plain_power, way.steps[-1:])), difficulty(way))
    )


def closest_hints(way: Equation, target: int, ops: str = OPERATIONS) -> Hints:
    """Whether the target can be hit; how to see it; the first step; the answer."""
    if away := abs(way.value - target):
        reach = phrases.CANNOT_HIT(target=str(target), away=show_number(away))
    else:
        reach = phrases.CAN_HIT(target=str(target))
    return reach, *_leading_to(way, target, ops)


def way_hints(way: Equation, target: int, ops: str = OPERATIONS) -> Hints:
    """For one who knows that the target can be hit, and wants another way."""
    return _operations_used(way), *_leading_to(way, target, ops)


def fact_hints(fact: Equation) -> Hints:
    """What it means; an easier sum for it; the answer."""
    [step] = fact.steps
    leading = {"+": _sum_hints, "*": _product_hints, "^": _power_hints}[step.op]
    return *leading(step), phrases.ANSWER(equation=spelt_out(step))


def _sum_hints(step: Step) -> Hints:
    less, more = sorted((int(step.left), int(step.right)))
    if more < 10 < more + less:
        easier = phrases.MAKE_TEN(ten=f"{more} + {10 - more}", rest=str(more + less - 10))
    else:
        easier = phrases.ONE_MORE(sum=f"{more} + {less - 1}", value=str(more + less - 1))
    return phrases.COUNT_ON(start=str(more), more=str(less)), easier


def _product_hints(step: Step) -> Hints:
    count, number = sorted((int(step.left), int(step.right)))
    return (
        phrases.LOTS_OF(product=step.question, count=str(count), number=str(number)),
        phrases.ADD_ONE_MORE(
            product=f"{count - 1} × {number}", value=str((count - 1) * number), base=str(number)
        ),
    )


def _power_hints(step: Step) -> Hints:
    base, exponent = int(step.left), int(step.right)
    if exponent == 2:
        easier = phrases.ADD_ONE_MORE(
            product=f"{base - 1} × {base}", value=str((base - 1) * base), base=str(base)
        )
    else:
        below = base ** (exponent - 1)
        easier = phrases.TIMES_ONCE_MORE(
            power=f"{base}^{{{exponent - 1}}}", value=str(below), product=f"{below} × {base}"
        )
    meaning = phrases.POWER_MEANS(power=step.question, product=" × ".join([str(base)] * exponent))
    return meaning, easier


def _operations_used(way: Equation) -> Message:
    if not (used := {step.op for step in way.steps}):
        return phrases.CAN_HIT(target=show_number(way.value))
    signs = [SIGNS[op] for op in OPERATIONS if op in used - {"^"}]
    if "^" in used:
        return phrases.USES_POWER(signs=", ".join(signs)) if signs else phrases.USES_ONLY_POWER()
    *most, last = signs
    if most:
        return phrases.USES_SIGNS(signs=", ".join(most), last=last)
    return phrases.USES_ONLY_SIGN(sign=last)


def _leading_to(way: Equation, target: int, ops: str) -> Hints:
    if len(way.steps) == 1:  # to show that step would be to give the answer
        return _with_a_gap(way.steps[0]), phrases.ANSWER(equation=with_result(way))
    return (
        _seen_as(way, target, ops) if way.steps else phrases.ONE_DIE(),
        phrases.START_WITH(step=way.steps[0].typeset if way.steps else way.typeset),
        phrases.ANSWER(equation=with_result(way)),
    )


def _with_a_gap(step: Step) -> Message:
    sought = "^{?}" if step.op == "^" else f" {SIGNS[step.op]} ?"
    return phrases.GAP(equation=f"{show_number(step.left)}{sought} = {show_number(step.value)}")


def _seen_as(way: Equation, target: int, ops: str) -> Message:
    """The last step, with a question about a side of it that takes two dice."""
    last, top = way.steps[-1], way.expression
    assert isinstance(top, Operation)
    args = {"value": show_number(way.value), "step": last.question}
    if way.value != target:
        telling, asking = phrases.AIM, phrases.AIM_AND_MAKE
    elif "^" in ops and not _is_plain_power(last) and (forms := power_forms(target)):
        base, exponent = forms[0]
        args["power"] = f"{base}^{{{exponent}}}"
        telling, asking = phrases.ALSO, phrases.ALSO_AND_MAKE
    else:
        telling, asking = phrases.SEE_AS, phrases.SEE_AS_AND_MAKE
    sides = ((top.left, last.left), (top.right, last.right))
    parts = [value for side, value in sides if len(list(numbers(side))) == 2]
    return asking(**args, part=show_number(max(parts))) if parts else telling(**args)


def _is_plain_power(step: Step) -> bool:
    return step.op == "^" and all(n > 1 and n.denominator == 1 for n in (step.left, step.right))
